import { sum } from '../../core/lists.ts';
import { mostRecovered } from '../../rulesets/stamina/bid.ts';
import { checkBudget } from '../duel.ts';
import { otherSeat } from './graph.ts';
import type { Terms } from './terms.ts';

/** The most pairs of picks in one round, which sets the memory that the graph takes. */
const ROUND_BUDGET = 4_000_000;
/** The most steps in all, which sets the time. */
const DUEL_BUDGET = 250_000_000;

/** Refuses a duel that is too large, by counting alone. */
export function checkSize(terms: Terms, rungs: number): void {
  const { options, fighters, moves, mostStamina } = terms;
  const triangle = (most: number): number => ((most + 1) * (most + 2)) / 2;
  const amounts = moves.map(({ attacker, cost }) => {
    const own = Math.max(0, mostStamina[attacker] - cost);
    return triangle(own) * triangle(mostStamina[otherSeat(attacker)]);
  });
  const [first, second] = fighters.map(({ build }) => ({
    bids: mostRecovered(build) + build.initiative + 1,
    starts: options.breath === 'full' ? 1 : Math.max(0, build.reserve - options.breath) + 1,
  }));
  const starts = (first?.starts ?? 1) * (second?.starts ?? 1);
  const bids = (first?.bids ?? 1) * (second?.bids ?? 1);
  const picks = options.bidding === 'once' ? 2 * sum(amounts) + bids : sum(amounts) + starts * bids;
  checkBudget(picks, ROUND_BUDGET, 'pairs of picks in a round');
  // Each way for a round to start is followed through the graph, and then the chain of them solved.
  const chain = (starts * picks) / 40 + starts ** 3 / 400;
  checkBudget(rungs * (picks + chain), DUEL_BUDGET, 'steps');
}
