import { at } from '../../core/lists.ts';
import { counted, uncertain } from '../../core/wording.ts';
import { UnsolvableError } from '../../solve/duel.ts';
import { solve } from '../../solve/solve.ts';
import { withCertainties } from '../certainty.ts';
import { simulate } from '../simulate.ts';
import { type Fight, parseFight } from './arena.ts';
import type { Sampling } from './jobs.ts';
import type { Outlook } from './results.ts';

/** Enough to place a score within about two points. */
const USUAL_FIGHTS = 2_000;

/** How a scenario turns out: solved if it is a duel within reach, and else simulated. */
export const outlook = (job: Sampling & { readonly scenario: unknown }): Outlook =>
  outlookOf(parseFight(job.scenario), job);

export function outlookOf(
  { ruleset, scenario }: Fight,
  { fights = USUAL_FIGHTS, seed }: Sampling,
): Outlook {
  try {
    const { score, win, rounds, errorBound } = withCertainties(solve(ruleset, scenario));
    const interval = [Math.max(0, score - errorBound), Math.min(1, score + errorBound)] as const;
    return { score, win, rounds, exact: true, interval };
  } catch (error) {
    if (!(error instanceof UnsolvableError)) throw error;
  }
  const { score, sides, rounds, interval } = simulate(ruleset, scenario, { fights, seed });
  return {
    score: uncertain(score),
    win: uncertain(at(sides, 0).winRate),
    rounds,
    exact: false,
    interval: [uncertain(interval[0]), uncertain(interval[1])],
  };
}

/** How some outlooks were found, as a sentence or two. */
export function methodOf(
  outlooks: readonly Pick<Outlook, 'exact'>[],
  { fights = USUAL_FIGHTS }: Sampling,
): string {
  const bots = 'wherever the scenario names no bot';
  const simulated = `from ${counted(fights, 'fight')} each, with smart bots ${bots}`;
  if (outlooks.every(({ exact }) => exact)) return `Solved exactly, with best play ${bots}.`;
  if (outlooks.every(({ exact }) => !exact)) return `Simulated, ${simulated}.`;
  return `Duels within the solver's reach are solved exactly. The rest are simulated, ${simulated}.`;
}
