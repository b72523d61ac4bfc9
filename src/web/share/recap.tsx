import type { JSX } from 'preact';
import type { LogEntry } from '../../match/log.ts';
import type { MatchView } from '../../match/view.ts';
import { momentsOf } from '../table/recent.ts';

const MOST_BLOWS = 6;

interface RecapProps {
  readonly log: readonly LogEntry[];
  readonly bots: MatchView['bots'];
}

/**
 * The stage shows only the latest attack. For whoever skipped the bots' moves or looked away, these
 * are the blows before it, back to the last attack that a person made.
 */
export function Recap({ log, bots }: RecapProps): JSX.Element | null {
  const events = momentsOf(log).map(({ event }) => event);
  const from = events.findLastIndex(
    ({ kind, fighter }) => kind === 'attack' && !bots.some((bot) => bot.fighter === fighter),
  );
  const to = events.findLastIndex(({ kind }) => kind === 'attack');
  const blows = events
    .slice(from + 1, to + 1)
    .flatMap((event) =>
      event.kind === 'blow' && event.fighter && event.target && 'damage' in event
        ? `${event.fighter} dealt ${event.damage || 'nothing'} to ${event.target}.`
        : [],
    )
    .slice(-MOST_BLOWS);
  if (blows.length === 0) return null;
  return (
    <p class="recap">
      <span class="eyebrow">Just before</span> {blows.join(' ')}
    </p>
  );
}
