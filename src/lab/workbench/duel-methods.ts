/** How an arena finds the score of a duel: it solves it if it can, and else samples it. */
import type { Game, Ruleset } from '../../core/ruleset.ts';
import type { Scenario, Sheet } from '../../core/scenario.ts';
import { counted } from '../../core/wording.ts';
import { EFFORT } from '../../solve/budgets.ts';
import { unlessUnsolvable } from '../../solve/duel.ts';
import type { OnProgress, SolvedDuel } from '../../solve/solution.ts';
import { scoreDuel, scoreWithin, sizeDuel, solveDuel, solveWithin } from '../../solve/solve.ts';
import { NEAR_CERTAIN, withCertainties } from '../certainty.ts';
import { simulateChecked } from '../simulate.ts';
import type { SimulationOptions } from '../simulation-options.ts';

const SIMULATED_FIGHTS = 2_000;
/** About what those cost, in the unit of `sizeDuel`. */
const SIMULATED_WORK = 2e8;

export const SOME_SIMULATED = `but some duels were too large to solve, and are simulated from ${counted(SIMULATED_FIGHTS, 'fight')} among smart bots`;

export interface DuelMethod {
  /** In the unit of `sizeDuel`. */
  work(ruleset: Ruleset, scenario: Scenario): number;
  /** Undefined for a duel that is too large. */
  solve(ruleset: Ruleset, scenario: Scenario): number | undefined;
  sample(ruleset: Ruleset, scenario: Scenario): { score: number; calledOff: number };
}

/** The score, or just 0 or 1 if it is that near and the odds show it to be a certainty. */
const sharpened = (score: number, solved: () => SolvedDuel): number =>
  Math.min(score, 1 - score) < NEAR_CERTAIN ? withCertainties(solved().odds()).score : score;

function sample(
  ruleset: Ruleset,
  scenario: Scenario,
  options: SimulationOptions = {},
): ReturnType<DuelMethod['sample']> {
  const fights = SIMULATED_FIGHTS;
  const { score, calledOff } = simulateChecked(ruleset, scenario, { ...options, fights });
  return { score, calledOff: calledOff / fights };
}

/** Undefined if a duel with abilities is too large. A plain one is refused, since less HP mends it. */
const ifSolvable = (scenario: Scenario, work: () => number): number | undefined =>
  scenario.abilities ? unlessUnsolvable(work) : work();

/** For loadouts, whose duels are small, and whose tuning turns on a point or two. */
export const IN_FULL: DuelMethod = {
  work: (ruleset, scenario) =>
    ifSolvable(scenario, () => sizeDuel(ruleset, scenario)) ?? SIMULATED_WORK,
  solve: (ruleset, scenario) =>
    ifSolvable(scenario, () =>
      sharpened(scoreDuel(ruleset, scenario), () => solveDuel(ruleset, scenario)),
    ),
  sample,
};

/** Undefined for a duel that would take the solver more than about a second. It heeds no `bot`. */
export const solveQuickly = (ruleset: Ruleset, scenario: Scenario): SolvedDuel | undefined =>
  unlessUnsolvable(() => solveWithin(ruleset, ruleset.start(scenario).state, EFFORT.pick));

/** Smart bots that do not turn to the solver, which would take seconds to refuse them again. */
export function unaidedBots(ruleset: Ruleset, { fighters }: Scenario): SimulationOptions['bots'] {
  const bot = ruleset.tactics.smart?.unaided;
  return bot && Object.fromEntries(fighters.map(({ name }) => [name, bot]));
}

/** For classes, each of whose levels multiplies the size of a duel. */
export const QUICKLY: DuelMethod = {
  work: () => SIMULATED_WORK,
  solve(ruleset, scenario) {
    const solved = solveQuickly(ruleset, scenario);
    return solved && sharpened(solved.score, () => solved);
  },
  sample: (ruleset, scenario) =>
    sample(ruleset, scenario, { bots: unaidedBots(ruleset, scenario) }),
};

/** Such a duel is given several seconds, since the solver would often spend a minute on it and then refuse it. */
function isOfClasses({ fighters }: Scenario): boolean {
  const sheets: readonly Sheet[] = fighters;
  return sheets.some((sheet) => sheet.class) && sheets.every(({ bot = 'best' }) => bot === 'best');
}

/** The score alone, which is quicker than `solveToStudy`. */
export const scoreToStudy = (ruleset: Ruleset, scenario: Scenario): number =>
  isOfClasses(scenario)
    ? scoreWithin(ruleset, ruleset.start(scenario).state, EFFORT.job)
    : scoreDuel(ruleset, scenario);

/** Solves a duel that is to be looked at alone. */
export function solveToStudy<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
  onProgress?: OnProgress,
): SolvedDuel<G> {
  return isOfClasses(scenario)
    ? solveWithin(ruleset, ruleset.start(scenario).state, EFFORT.job, onProgress)
    : solveDuel(ruleset, scenario, onProgress);
}
