import { type Game, type Ruleset, resolveBot } from '../core/ruleset.ts';
import type { Scenario } from '../core/scenario.ts';
import { bloodSolver } from './blood/index.ts';
import { duelists } from './duel.ts';
import { solveGeneric } from './generic/index.ts';
import type { FixedBots, Odds, SolvedDuel, TunedSolver } from './solution.ts';
import { staminaSolver } from './stamina/index.ts';

const tunedSolvers: readonly TunedSolver[] = [bloodSolver, staminaSolver];

/**
 * The odds of a duel, written as in a scenario file. A fighter with a `bot` plays that way, and
 * any other plays its best. Throws an InputError for a fight that is not a duel, or is too large.
 */
export const solve = <G extends Game>(ruleset: Ruleset<G>, scenario: unknown): Odds =>
  solveDuel(ruleset, ruleset.schema.parse(scenario)).odds();

/** As `solve`, with the score and the best play at every state. */
export const solveDuel = <G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
): SolvedDuel<G> => solveFrom(ruleset, ruleset.start(scenario).state, botsOf(scenario));

/** Solves the rest of any fight in which two fighters are left standing. */
export function solveFrom<G extends Game>(
  ruleset: Ruleset<G>,
  state: G['state'],
  bots: FixedBots = new Map(),
): SolvedDuel<G> {
  const fixed = new Map<string, string>();
  for (const { name } of duelists(state.fighters)) {
    const bot = resolveBot(ruleset, bots.get(name) ?? 'best');
    if (bot !== 'best') fixed.set(name, bot);
  }
  const tuned = tunedSolvers.find((solver) => solver.ruleset === ruleset);
  return tuned ? tuned.solve(state, fixed) : solveGeneric(ruleset, state, fixed);
}

function botsOf({ fighters }: Scenario): FixedBots {
  return new Map(fighters.map(({ name, bot }) => [name, bot ?? 'best']));
}
