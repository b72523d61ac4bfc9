import { sum } from '../../core/lists.ts';
import { mostRecovered } from '../../rulesets/stamina/bid.ts';
import type { Build } from '../../rulesets/stamina/state.ts';
import { checkBudget, otherSeat } from '../duel.ts';
import type { Terms } from './terms.ts';

/** The most pairs of picks in one round, which sets the memory that the graph takes. */
const ROUND_BUDGET = 1_000_000;
/** The most steps in all, which sets the time. */
const DUEL_BUDGET = 250_000_000;

/** Rough costs in steps: of a pair of picks on the way to a lull, and of a sum in the chain. */
const FOLLOWING = 1 / 40;
const ELIMINATING = 1 / 400;

/** Refuses a duel that is too large, by counting alone. */
export function checkSize(terms: Terms, rungs: number): void {
  const { options, fighters, moves, mostStamina } = terms;
  const triangle = (most: number): number => ((most + 1) * (most + 2)) / 2;
  const amounts = moves.map(({ attacker, cost }) => {
    const own = Math.max(0, mostStamina[attacker] - cost);
    return triangle(own) * triangle(mostStamina[otherSeat(attacker)]);
  });
  const forBoth = (count: (build: Build) => number): number =>
    count(fighters[0].build) * count(fighters[1].build);
  const { breath } = options;
  const starts = forBoth(({ reserve }) =>
    breath === 'full' ? 1 : Math.max(0, reserve - breath) + 1,
  );
  const bids = forBoth((build) => mostRecovered(build) + build.initiative + 1);
  const picks = options.bidding === 'once' ? 2 * sum(amounts) + bids : sum(amounts) + starts * bids;
  checkBudget(picks, ROUND_BUDGET, 'pairs of picks in a round');
  // Each way for a round to start is followed through the graph, and then the chain of them solved.
  const chain = starts * picks * FOLLOWING + starts ** 3 * ELIMINATING;
  checkBudget(rungs * (picks + chain), DUEL_BUDGET, 'steps');
}
