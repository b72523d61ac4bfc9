import type { Bot, Game, Ruleset } from '../core/ruleset.ts';
import { UnsolvableError } from '../solve/duel.ts';
import { solvedBot } from '../solve/play.ts';
import type { SolvedDuel } from '../solve/solution.ts';
import { solveDuel, solveFrom } from '../solve/solve.ts';
import { botNamed } from './named.ts';

/**
 * The bots for a scenario that is played out with no edits, by fighter; one with no `bot` has
 * none. Here `best` plays just what `solve` finds, which against a fixed bot is the best reply.
 * Throws an UnsolvableError if `best` is asked for and the fight cannot be solved.
 */
export function lineUp<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
): Map<string, Bot<G>> {
  const bots = new Map<string, Bot<G>>();
  let best: Bot<G> | undefined;
  for (const { name, bot } of scenario.fighters) {
    if (bot === 'best') {
      best ??= solvedBot(ruleset, solveForPlay(ruleset, scenario));
      bots.set(name, best);
    } else if (bot !== undefined) bots.set(name, botNamed(ruleset, bot));
  }
  return bots;
}

/** A foe whose strategy the solver cannot read is met as if it played its best. */
function solveForPlay<G extends Game>(ruleset: Ruleset<G>, scenario: G['scenario']): SolvedDuel<G> {
  try {
    return solveDuel(ruleset, scenario);
  } catch (error) {
    const hasFixedBot = scenario.fighters.some(({ bot = 'best' }) => bot !== 'best');
    if (!(error instanceof UnsolvableError && hasFixedBot)) throw error;
    return solveFrom(ruleset, ruleset.start(scenario).state);
  }
}
