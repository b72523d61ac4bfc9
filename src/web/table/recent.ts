import type { Game } from '../../core/ruleset.ts';
import type { LogEntry } from '../../match/log.ts';

/** An event under the rules, with the step in which it happened. */
export interface Moment<G extends Game> {
  readonly revision: number;
  readonly event: G['event'];
}

/** The events of the steps that stand, oldest first. */
export const momentsOf = <G extends Game>(log: readonly LogEntry<G>[]): Moment<G>[] =>
  log.flatMap(({ revision, undone, lines }) =>
    lines.flatMap((line) =>
      line.source === 'rules' && !undone ? [{ revision, event: line.event }] : [],
    ),
  );

export const isUndo = (entry: LogEntry | undefined): boolean =>
  entry?.lines.some((line) => line.source === 'table' && line.event.kind === 'undo') ?? false;
