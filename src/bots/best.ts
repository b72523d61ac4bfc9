import type { Bot, Game, Ruleset } from '../core/ruleset.ts';
import { Solutions } from '../solve/play.ts';
import type { OnProgress } from '../solve/solution.ts';
import { searchingBot } from './search.ts';

/**
 * Plays any duel as well as it can be played against a perfect foe, solving it when first asked. In a
 * larger fight, or a duel too large to solve, it searches by rollouts of `standIn`.
 */
export function bestBot<G extends Game>(
  ruleset: Ruleset<G>,
  standIn: Bot<G>,
  onProgress?: OnProgress,
): Bot<G> {
  const solutions = new Solutions(ruleset, 1, onProgress);
  const searching = searchingBot(ruleset, standIn);
  return {
    choose(view, ask, random) {
      if (ask.options.length === 1) return 0;
      return (
        solutions.pick(ruleset.imagine(view, random), ask, random) ??
        searching.choose(view, ask, random)
      );
    },
  };
}
