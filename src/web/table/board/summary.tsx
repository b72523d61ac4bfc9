import './summary.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../core/wording.ts';
import type { Deeds } from '../../../match/summary.ts';
import type { Result } from '../../../match/view.ts';
import { Emblem } from '../../kit/emblem.tsx';
import { attempt } from '../../kit/notices.tsx';
import { verdictOf } from '../captions.ts';
import type { TableSession } from '../session.ts';

const COLUMNS = [
  ['attacks', 'Attacks'],
  ['dealt', 'Dealt'],
  ['taken', 'Taken'],
  ['bestBlow', 'Best'],
  ['felled', 'Felled'],
] as const;

export function Summary({
  session,
  result,
}: {
  session: TableSession;
  result: Result;
}): JSX.Element {
  const { revision } = session.snapshot.value.view;
  const [deeds, setDeeds] = useState<readonly Deeds[]>([]);
  const summary = useRef<HTMLElement>(null);
  useEffect(() => {
    attempt(async () => setDeeds(await session.deeds()));
  }, [session, revision, result.fighters.length]);
  useEffect(() => {
    summary.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section ref={summary} class="card summary" aria-label="Summary">
      <div class="summary-head">
        <Emblem />
        <h2>{verdictOf(result)}</h2>
        <p class="muted small">after {counted(result.rounds, 'round')}</p>
      </div>
      {/* A ruleset need not tell of attacks and blows, and then there is nothing to add up. */}
      <table class="figures" hidden={!deeds.some(({ attacks, dealt }) => attacks + dealt > 0)}>
        <thead>
          <tr>
            <th scope="col">Fighter</th>
            {COLUMNS.map(([key, label]) => (
              <th key={key} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {deeds.map((row) => (
            <tr key={row.name}>
              <th scope="row">{row.name}</th>
              {COLUMNS.map(([key, label]) => (
                <td key={key} data-label={label}>
                  {row[key]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
