import { at } from '../core/lists.ts';
import { checkNew } from '../core/new-input.ts';
import { type Game, type Ruleset, resolveBot } from '../core/ruleset.ts';
import type { Scenario } from '../core/scenario.ts';
import { EFFORT } from './budgets.ts';
import { duelists, scoreOf, unlessUnsolvable } from './duel.ts';
import { DuelModel } from './model.ts';
import type { FixedBots, Odds, OnProgress, SolvedDuel } from './solution.ts';
import { Solution } from './solved.ts';
import { Strategy } from './sweep/strategy.ts';

/**
 * The odds of a duel, written as in a scenario file. A fighter with a `bot` plays that way, and
 * any other plays its best. Throws an InputError for a fight that is not a duel, or is too large.
 */
export function solve<G extends Game>(ruleset: Ruleset<G>, scenario: unknown): Odds {
  const checked = ruleset.schema.parse(scenario);
  checkNew(ruleset, checked);
  return solveDuel(ruleset, checked).odds();
}

/** As `solve`, with the score and the best play at every state. */
export const solveDuel = <G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
  onProgress?: OnProgress,
): SolvedDuel<G> => solveFrom(ruleset, ruleset.start(scenario).state, botsOf(scenario), onProgress);

/** Solves the rest of any fight in which two fighters are left standing. */
export const solveFrom = <G extends Game>(
  ruleset: Ruleset<G>,
  state: G['state'],
  bots: FixedBots = new Map(),
  onProgress?: OnProgress,
): SolvedDuel<G> => new Solution(modelFrom(ruleset, state, bots, true), onProgress);

/** The rest of a duel under best play. It is refused if it takes more than a share of the budgets. */
export const solveWithin = <G extends Game>(
  ruleset: Ruleset<G>,
  from: G['state'],
  effort: number,
  onProgress?: OnProgress,
): SolvedDuel<G> =>
  new Solution(
    new DuelModel({ ruleset, from, bots: new Map(), thorough: true, effort }),
    onProgress,
  );

const scoreIn = <G extends Game>({ grid, rootCell }: DuelModel<G>): number =>
  scoreOf(at(new Strategy(grid, false).table, rootCell));

/** The first fighter's score alone, which is quicker than `solveDuel`. */
export const scoreDuel = <G extends Game>(ruleset: Ruleset<G>, scenario: G['scenario']): number =>
  scoreIn(modelOf(ruleset, scenario));

/** The score alone, which is quicker than `solveWithin`. */
export const scoreWithin = <G extends Game>(
  ruleset: Ruleset<G>,
  from: G['state'],
  effort: number,
): number => scoreIn(new DuelModel({ ruleset, from, bots: new Map(), thorough: false, effort }));

/**
 * About how much work a duel is to solve, in the unit of `BUDGETS.work`, without solving it.
 * Throws for one that would be refused.
 */
export const sizeDuel = <G extends Game>(ruleset: Ruleset<G>, scenario: G['scenario']): number =>
  modelOf(ruleset, scenario).work;

const modelOf = <G extends Game>(ruleset: Ruleset<G>, scenario: G['scenario']): DuelModel<G> =>
  modelFrom(ruleset, ruleset.start(scenario).state, botsOf(scenario), false);

function modelFrom<G extends Game>(
  ruleset: Ruleset<G>,
  from: G['state'],
  named: FixedBots,
  thorough: boolean,
): DuelModel<G> {
  const bots = new Map<string, string>();
  for (const { name } of duelists(from.fighters)) {
    const bot = resolveBot(ruleset, named.get(name) ?? 'best');
    if (bot !== 'best') bots.set(name, bot);
  }
  const duel = { ruleset, from, bots, thorough };
  // Bots that would turn to the solver themselves play their best, and need not be asked.
  const areAided = [...bots.values()].every((bot) => ruleset.tactics[bot]?.unaided);
  const aided =
    areAided && bots.size > 0 && from.fighters.length === 2
      ? unlessUnsolvable(() => new DuelModel({ ...duel, bots: new Map(), effort: EFFORT.job }))
      : undefined;
  return aided ?? new DuelModel(duel);
}

function botsOf({ fighters }: Scenario): FixedBots {
  return new Map(fighters.map(({ name, bot }) => [name, bot ?? 'best']));
}
