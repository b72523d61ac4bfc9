import type { JSX } from 'preact';
import { parseCheck } from '../../../core/check.ts';
import type { LogEntry } from '../../../match/log.ts';
import { Dice } from './dice.tsx';

/** A check stays on show through the pick that it belongs to, and a little after. */
const STEPS_ON_SHOW = 3;

const MOST_LINES = 8;

const SHOWN = ['check', 'harmed', 'healed'];

/** The latest check, or what a quick tool has just done to each fighter. */
export function LatestCheck({ log }: { log: readonly LogEntry[] }): JSX.Element | null {
  const { revision, lines = [] } =
    log
      .slice(-STEPS_ON_SHOW)
      .filter(({ undone }) => !undone)
      .map((entry) => ({
        ...entry,
        lines: entry.lines.flatMap((line) =>
          line.source === 'table' && SHOWN.includes(line.event.kind) ? [line] : [],
        ),
      }))
      .findLast((entry) => entry.lines.length > 0) ?? {};
  const check = lines[0]?.event;
  if (check === undefined) return null;
  if (check.kind !== 'check' || lines.length > 1) {
    // A save is told by the harm that follows it.
    const outcomes = lines.filter(({ event }) => event.kind === lines.at(-1)?.event.kind);
    return (
      <ul key={revision} class="latest-rules" aria-label="Latest outcomes">
        {outcomes.slice(0, MOST_LINES).map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
        {outcomes.length > MOST_LINES && <li>The log has {outcomes.length - MOST_LINES} more.</li>}
      </ul>
    );
  }
  const failure = check.flees ? 'flight' : 'failure';
  const outcome = check.passed === null ? 'in all' : check.passed ? 'success' : failure;
  return (
    <section key={revision} class="felt stage" aria-label="Latest check">
      <div class="deed">
        <Dice sides={parseCheck(check.check).dice.sides} faces={check.faces} />
        <p>
          <strong>
            {(check.group ?? 1) > 1 ? `A group of ${check.group}` : (check.fighter ?? 'A check')}
          </strong>
          <span>{[check.name, check.check].filter(Boolean).join(': ')}</span>
        </p>
        <p
          class={check.passed ? 'outcome good' : check.passed === null ? 'outcome' : 'outcome hurt'}
        >
          <b>{check.total}</b> {outcome}
        </p>
      </div>
    </section>
  );
}
