/**
 * When bots are called off. A long fight is played to its end, so long as it is going somewhere: that
 * is, while some side's standing HP keeps reaching a new low. HP is read as each round begins.
 */
import { STALLED_ROUNDS } from './limits.ts';

export interface Headway {
  /** The latest round at whose beginning HP was read. */
  readonly round: number;
  /** The least HP that each side has had standing. */
  readonly lows: ReadonlyMap<string, number>;
  /** The latest round in which a side reached a new low. */
  readonly lastLow: number;
}

/** Starts the count with the round after this one. */
export const headwayFrom = (round = 0): Headway => ({ round, lows: new Map(), lastLow: round });

/** As much of a state as headway is read from. */
export interface Standing {
  readonly round: number;
  readonly fighters: readonly {
    readonly side: string;
    readonly hp: number;
    readonly fled: boolean;
  }[];
}

/** It may be told of every state, and does work only for the first of each round. */
export function headwayAt(before: Headway, { round, fighters }: Standing): Headway {
  if (round <= before.round) return before;
  const totals = new Map<string, number>();
  for (const { side, hp, fled } of fighters)
    totals.set(side, (totals.get(side) ?? 0) + (fled ? 0 : hp));
  let { lastLow } = before;
  for (const [side, total] of totals) {
    const low = before.lows.get(side) ?? Infinity;
    if (total < low) lastLow = round - 1;
    else totals.set(side, low);
  }
  return { round, lows: totals, lastLow };
}

export const isGoingNowhere = ({ round, lastLow }: Omit<Headway, 'lows'>): boolean =>
  round > lastLow + STALLED_ROUNDS;
