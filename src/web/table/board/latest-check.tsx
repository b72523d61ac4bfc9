import type { JSX } from 'preact';
import { parseCheck } from '../../../core/check.ts';
import type { LogEntry } from '../../../match/log.ts';
import { Dice } from './dice.tsx';

/** A check stays on show through the pick that it belongs to, and a little after. */
const STEPS_ON_SHOW = 3;

export function LatestCheck({ log }: { log: readonly LogEntry[] }): JSX.Element | null {
  const check = log
    .slice(-STEPS_ON_SHOW)
    .flatMap(({ revision, undone, lines }) =>
      lines.flatMap(({ source, event }) =>
        source === 'table' && event.kind === 'check' && !undone ? [{ revision, ...event }] : [],
      ),
    )
    .at(-1);
  if (check === undefined) return null;
  const outcome = check.passed === null ? 'in all' : check.passed ? 'success' : 'failure';
  return (
    <section key={check.revision} class="felt stage" aria-label="Latest check">
      <div class="deed">
        <Dice sides={parseCheck(check.check).dice.sides} faces={check.faces} />
        <p>
          <strong>{check.fighter ?? 'A check'}</strong>
          <span>{check.check}</span>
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
