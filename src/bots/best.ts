import { at, sum } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import type { Ask, Bot, Game, Ruleset } from '../core/ruleset.ts';
import { isDuel, UnsolvableError } from '../solve/duel.ts';
import type { OnProgress, SolvedDuel } from '../solve/solution.ts';
import { solveFrom } from '../solve/solve.ts';

/** How many solved duels a bot keeps, and the memory that they may take unless there is just one. */
const REMEMBERED = { duels: 8, bytes: 250e6 };

interface SolvedBot<G extends Game> extends Bot<G> {
  readonly solved: SolvedDuel<G>;
}

export const isSolvedBot = <G extends Game>(bot: Bot<G>): bot is SolvedBot<G> => 'solved' in bot;

/** Plays one solved duel. It must be asked only about that duel. */
export const solvedBot = <G extends Game>(
  ruleset: Ruleset<G>,
  duel: SolvedDuel<G>,
): SolvedBot<G> => ({
  fixed: true,
  solved: duel,
  choose: (view, ask, random) => play(ruleset, duel, ruleset.imagine(view, random), ask, random),
});

/**
 * Plays any duel as well as it can be played against a perfect foe, solving it when first asked.
 * In a larger fight, or a duel too large to solve, `standIn` plays instead.
 */
export function bestBot<G extends Game>(
  ruleset: Ruleset<G>,
  standIn: Bot<G>,
  onProgress?: OnProgress,
): Bot<G> {
  let solved: SolvedDuel<G>[] = [];

  function solutionAt(state: G['state']): SolvedDuel<G> | undefined {
    const known = solved.find((duel) => duel.covers(state));
    if (known !== undefined && known === solved[0]) return known;
    const duel = known ?? trySolving(ruleset, state, onProgress);
    if (duel?.covers(state)) {
      solved = [duel, ...solved.filter((other) => other !== duel)].slice(0, REMEMBERED.duels);
      while (solved.length > 1 && sum(solved.map(({ bytes }) => bytes)) > REMEMBERED.bytes)
        solved.pop();
    }
    return duel;
  }

  return {
    choose(view, ask, random) {
      if (ask.options.length === 1) return 0;
      const state = ruleset.imagine(view, random);
      const duel = isDuel(state) ? solutionAt(state) : undefined;
      return duel ? play(ruleset, duel, state, ask, random) : standIn.choose(view, ask, random);
    },
  };
}

function trySolving<G extends Game>(
  ruleset: Ruleset<G>,
  state: G['state'],
  onProgress: OnProgress | undefined,
): SolvedDuel<G> | undefined {
  try {
    return solveFrom(ruleset, state, undefined, onProgress);
  } catch (error) {
    if (error instanceof UnsolvableError) return undefined;
    throw error;
  }
}

function play<G extends Game>(
  ruleset: Ruleset<G>,
  duel: SolvedDuel<G>,
  state: G['state'],
  ask: Ask<G['pick']>,
  random: Random,
): number {
  const mixes = duel.mixesAt(state);
  if (mixes.length === 1) return drawFrom(at(mixes, 0), random);
  const node = ruleset.node(state);
  const asks = 'asks' in node ? node.asks : [];
  const own = asks.findIndex(({ fighter }) => fighter === ask.fighter);
  return drawFrom(at(mixes, own), random);
}

/** Draws on chance only if the mix leaves something to it. */
function drawFrom(mix: readonly number[], random: Random): number {
  const sure = mix.indexOf(1);
  if (sure >= 0) return sure;
  let left = random.fraction();
  for (const [option, chance] of mix.entries()) {
    left -= chance;
    if (left < 0) return option;
  }
  return mix.findLastIndex((chance) => chance > 0);
}
