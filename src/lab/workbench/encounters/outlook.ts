import { at } from '../../../core/lists.ts';
import type { Sheet } from '../../../core/scenario.ts';
import { counted, uncertain } from '../../../core/wording.ts';
import { unlessUnsolvable } from '../../../solve/duel.ts';
import { solveDuel } from '../../../solve/solve.ts';
import { calledOffNote } from '../../called-off.ts';
import { withCertainties } from '../../certainty.ts';
import { wilsonInterval } from '../../interval.ts';
import { simulateChecked } from '../../simulate.ts';
import { type Fight, parseFight } from '../arena.ts';
import { solveQuickly, unaidedBots } from '../duel-methods.ts';
import type { Sampling } from '../jobs.ts';
import type { Outlook } from '../results.ts';

/** Enough to place a score within about two points. */
const USUAL_FIGHTS = 2_000;

/** Whom the bots attack under each targeting. */
export const TARGETS = {
  focus: 'one foe together',
  spread: 'different foes',
  retaliate: 'whoever attacked them',
  random: 'at random',
};

/** How a scenario turns out: solved if it is a duel within reach, and else simulated. */
export const outlook = (job: Sampling & { readonly scenario: unknown }): Outlook =>
  outlookOf(parseFight(job.scenario), job);

/** For the first fighter's side, unless another is given. */
export function outlookOf(
  { ruleset, scenario }: Fight,
  { fights = USUAL_FIGHTS, seed, targeting, botsOnly, quick }: Sampling,
  side = at<Sheet>(scenario.fighters, 0).side,
): Outlook {
  const { fighters } = scenario;
  const isQuick = quick && fighters.length === 2 && fighters.every(({ bot }) => bot === undefined);
  const solve = isQuick ? solveQuickly : solveDuel;
  const odds = botsOnly ? undefined : unlessUnsolvable(() => solve(ruleset, scenario)?.odds());
  if (odds) {
    const { rounds, errorBound, ...chances } = withCertainties(odds);
    const isFirst = side === at<Sheet>(scenario.fighters, 0).side;
    const [score, win] = isFirst ? [chances.score, chances.win] : [1 - chances.score, chances.lose];
    const interval = [Math.max(0, score - errorBound), Math.min(1, score + errorBound)] as const;
    return { score, win, rounds, calledOff: 0, exact: true, interval };
  }
  const { wins, draws, calledOff, rounds } = simulateChecked(ruleset, scenario, {
    fights,
    seed,
    targeting,
    bots: isQuick ? unaidedBots(ruleset, scenario) : undefined,
  });
  const won = wins[side] ?? 0;
  const score = (won + draws / 2) / fights;
  const [low, high] = wilsonInterval(score, fights);
  return {
    score: uncertain(score),
    win: uncertain(won / fights),
    rounds,
    calledOff: calledOff / fights,
    exact: false,
    interval: [uncertain(low), uncertain(high)],
  };
}

/** How some outlooks were found, as a sentence or two. */
export const methodOf = (outlooks: readonly Outlook[], sampling: Sampling): string =>
  [howFound(outlooks, sampling), ...calledOffNote(...outlooks.map((one) => one.calledOff))].join(
    ' ',
  );

/** As `methodOf`, for a caller that counts the call-offs itself. */
export function howFound(
  outlooks: readonly Pick<Outlook, 'exact'>[],
  { fights = USUAL_FIGHTS, targeting }: Sampling,
): string {
  const bots = 'wherever the scenario names no bot';
  const aim = targeting ? `, which attack ${TARGETS[targeting]}` : '';
  const simulated = `from ${counted(fights, 'fight')} each, with smart bots ${bots}${aim}`;
  if (outlooks.every(({ exact }) => exact)) return `Solved exactly, with best play ${bots}.`;
  if (outlooks.every(({ exact }) => !exact)) return `Simulated, ${simulated}.`;
  return `Duels within the solver's reach are solved exactly. The rest are simulated, ${simulated}.`;
}
