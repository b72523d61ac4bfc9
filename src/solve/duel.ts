import { InputError } from '../core/errors.ts';
import { isStanding } from '../core/fighters.ts';
import type { Fighter } from '../core/ruleset.ts';

/** 0 is the first duelist, who wants a high payoff: 1 for its win, -1 for its loss, 0 for a draw. */
export type Seat = 0 | 1;

export const SEATS = [0, 1] as const;
export const signOf = (seat: Seat): number => (seat === 0 ? 1 : -1);

/** A fight that has no exact solution within reach. It can still be simulated. */
export class UnsolvableError extends InputError {
  override readonly name: string = 'UnsolvableError';

  constructor(cause: string) {
    super(`${cause} To estimate the odds, use "quillon simulate" with the smart bot.`);
  }
}

/** Undefined for a duel that is too large. */
export function unlessUnsolvable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof UnsolvableError) return undefined;
    throw error;
  }
}

/** Whether just two fighters stand, on different sides. Any number may be down or fled. */
export function isDuel({ fighters }: { readonly fighters: readonly Fighter[] }): boolean {
  const [first, second, third] = fighters.filter(isStanding);
  return second !== undefined && third === undefined && first?.side !== second.side;
}

/**
 * The two who stand in a duel. Figures are for the first: the one on the first fighter's side, or
 * if that side is out of the fight, the one listed earlier.
 */
export function duelists<F extends Fighter>(fighters: readonly F[]): readonly [F, F] {
  const standing = fighters.filter(isStanding);
  const [first, second] = standing;
  if (first === undefined || second === undefined || !isDuel({ fighters })) {
    throw new UnsolvableError(
      'Only a duel, one fighter against one, can be solved or played by the best bot, ' +
        `and this fight has ${standing.length} standing.`,
    );
  }
  return second.side === fighters[0]?.side ? [second, first] : [first, second];
}

/** The mix that always takes one option. */
export function pureMix(options: number, taken: number): number[] {
  const mix = new Array<number>(options).fill(0);
  mix[taken] = 1;
  return mix;
}

/** Rounding can take a sum of chances just past 0 or 1. */
export const asChance = (sum: number): number => Math.min(1, Math.max(0, sum));

export const scoreOf = (payoff: number): number => asChance((1 + payoff) / 2);
