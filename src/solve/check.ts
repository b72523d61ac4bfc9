import { rollDice } from '../core/dice.ts';
import { at, sum } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import { type Answer, type Game, outcomesAt, type Ruleset } from '../core/ruleset.ts';
import { duelists } from './duel.ts';
import type { SolvedDuel } from './solution.ts';
import { solveFrom } from './solve.ts';

/** A solution is tried at this many states, in fights of at most so many steps. */
const STATES = 400;
const LONGEST_FIGHT = 100;
/** The discount, and nothing else, may part a solved score from the next step's by this much. */
const TOLERANCE = 1e-6;

/**
 * Solves a duel by the quick route, and plays it at random. Each score on the way must be what the
 * rules themselves make of the scores one step later: at the true HP, for every roll and every pick.
 */
export function checkSolution<G extends Game>(
  ruleset: Ruleset<G>,
  from: G['state'],
  random: Random,
): void {
  const solved = solveFrom(ruleset, from);
  const { side } = duelists(from.fighters)[0];
  let state = from;
  for (let checked = 0, steps = 0; checked < STATES; checked++) {
    const node = ruleset.node(state);
    if (node.kind === 'end' || ++steps > LONGEST_FIGHT) {
      [state, steps] = [from, 0];
      continue;
    }
    const [hinted, ruled] = [solved.scoreAt(state), scoreByRules(ruleset, solved, state, side)];
    if (!(Math.abs(hinted - ruled) <= TOLERANCE)) {
      const fault = ruleset.engine
        ? `A rule of ${ruleset.id} reads a field that is only for show, or HP other than by \`hp\` or \`hasAtMost\``
        : `The hints of ${ruleset.id} are false`;
      throw new Error(
        `${fault}: by the solver the score is ${hinted}, and by the rules ` +
          `${ruled}, at the state whose key is ${ruleset.key(state)}.`,
      );
    }
    const answer =
      node.kind === 'roll'
        ? { faces: rollDice(node.dice, random) }
        : { picks: node.asks.map(({ options }) => at(options, random.below(options.length))) };
    state = ruleset.apply(state, answer).state;
  }
}

function scoreByRules<G extends Game>(
  ruleset: Ruleset<G>,
  solved: SolvedDuel<G>,
  state: G['state'],
  side: string,
): number {
  const node = ruleset.node(state);
  const after = (answer: Answer<G['pick']>): number =>
    solved.scoreAt(ruleset.apply(state, answer).state);
  if (node.kind === 'end') return solved.scoreAt(state);
  if (node.kind === 'roll') {
    const outcomes = outcomesAt(ruleset, state, node.dice);
    return sum(outcomes.map(({ faces, weight }) => weight * after({ faces })));
  }
  // The first ask's best reply to the solved mix of any other.
  const [ask, other] = [at(node.asks, 0), node.asks[1]];
  const mix = other && at(solved.mixesAt(state), 1);
  const scores = ask.options.map((pick) =>
    other && mix
      ? sum(
          mix.map(
            (chance, option) =>
              chance && chance * after({ picks: [pick, at(other.options, option)] }),
          ),
        )
      : after({ picks: [pick] }),
  );
  const isFirst = state.fighters.some(
    (fighter) => fighter.name === ask.fighter && fighter.side === side,
  );
  return isFirst ? Math.max(...scores) : Math.min(...scores);
}
