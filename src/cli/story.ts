import type { LogEntry } from '../match/log.ts';
import { summarize } from '../match/summary.ts';
import type { Result } from '../match/view.ts';
import { columns } from './output.ts';

/** A log as lines of text, with a heading for each round. */
export const tell = (log: readonly LogEntry[]): string[] =>
  log.flatMap(({ lines }) =>
    lines.map(({ event, text }) => (event.kind === 'round' ? `\n${text}` : `  ${text}`)),
  );

/** The outcome, and what each fighter did. */
export function epilogue(log: readonly LogEntry[], result: Result | null): string {
  if (result === null) return '\nThe fight is not over.';
  const { winner, rounds, fighters } = result;
  const deeds = summarize(
    log,
    fighters.map(({ name }) => name),
  );
  const rows = deeds.map(({ name, attacks, dealt, taken }, index) => [
    name,
    fighters[index]?.hp ?? '?',
    attacks,
    dealt,
    taken,
  ]);
  const outcome = winner === null ? 'A draw' : `Winner: ${winner},`;
  const table = columns([['Fighter', 'HP', 'Attacks', 'Dealt', 'Taken'], ...rows]);
  return `\n${outcome} after ${rounds} round${rounds === 1 ? '' : 's'}.\n\n${table}`;
}
