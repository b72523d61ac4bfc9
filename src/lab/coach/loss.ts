/** What one pick cost, by the coach's advice on the view in which it was made. */
import { at, indexOfBest } from '../../core/lists.ts';
import { indexOfPick, type Pick } from '../../core/ruleset.ts';
import { differenceInterval, type Interval } from '../interval.ts';
import type { Advice } from './advice.ts';

/** Less than this would be shown as no cost at all. */
const LEAST_COST = 0.005;
/** At a first look, a pick must seem to cost this much to get a second. */
export const SUSPECT_COST = 0.08;

export interface Loss<P extends Pick = Pick> {
  readonly picked: P;
  readonly better: P;
  /** The score that it gave up, whatever the dice then did. */
  readonly cost: number;
  /** Where the true cost lies, 95 times in 100. Null if it is solved. */
  readonly interval: Interval | null;
}

/** Null if the advice has no score for the pick. */
export function lossOf<P extends Pick>({ options, sampled }: Advice<P>, pick: P): Loss<P> | null {
  const picks = options.map((option) => option.pick);
  const made = options[indexOfPick(picks, pick)];
  if (made === undefined) return null;
  const best = at(
    options,
    indexOfBest(options, ({ share, score }) => share ?? score),
  );
  return {
    picked: made.pick,
    better: best.pick,
    cost: Math.max(0, best.score - made.score),
    interval: sampled && differenceInterval(best.score, made.score, sampled.fightsAnOption),
  };
}

/** Whether a pick surely cost something. */
export const isSlip = ({ cost, interval }: Omit<Loss, 'picked' | 'better'>): boolean =>
  (interval?.[0] ?? cost) >= LEAST_COST;
