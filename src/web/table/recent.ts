import type { Event, Game } from '../../core/ruleset.ts';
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

/** Long enough to read what a blow did, or a bid. */
export const AFTER_NEWS_MS = 1400;

const NEWS = new Set(['blow', 'shot', 'bid', 'harmed', 'healed']);

/** Whether bots wait after an event, so that people can take it in. */
export const isNews = ({ kind }: Event): boolean => NEWS.has(kind);

export const isUndo = (entry: LogEntry | undefined): boolean =>
  entry?.lines.some((line) => line.source === 'table' && line.event.kind === 'undo') ?? false;
