import { fighterNamed, scoreOfEnding } from '../../core/fighters.ts';
import { at, range, sum } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import type { Game, Ruleset } from '../../core/ruleset.ts';
import { uncertain } from '../../core/wording.ts';
import { duelists, isDuel } from '../../solve/duel.ts';
import type { SolvedDuel } from '../../solve/solution.ts';
import { solveWithin } from '../../solve/solve.ts';
import { NEAR_CERTAIN } from '../certainty.ts';
import type { OptionScore } from './advice.ts';
import { isForced } from './forced.ts';

/** So many guesses at anything that a view leaves out will not all be the same. */
const GUESSES = 24;

/** The state of a duel, if a view shows one and leaves out nothing that matters. */
export function duelInSight<G extends Game>(
  ruleset: Ruleset<G>,
  view: G['view'],
): G['state'] | null {
  const random = seededRandom(0);
  const state = ruleset.imagine(view, random);
  if (!isDuel(state) || ruleset.node(state).kind === 'end') return null;
  const key = ruleset.key(state);
  const agrees = (): boolean => ruleset.key(ruleset.imagine(view, random)) === key;
  return range(1, GUESSES).every(agrees) ? state : null;
}

/** A solved duel, read from either side. */
export class ExactDuel<G extends Game> {
  readonly #ruleset: Ruleset<G>;
  readonly #solved: SolvedDuel<G>;
  readonly #firstSide: string;

  /** Throws an UnsolvableError for a duel that is too large, as a reading of it also may. */
  constructor(ruleset: Ruleset<G>, state: G['state'], effort = 1) {
    this.#ruleset = ruleset;
    this.#solved = solveWithin(ruleset, state, effort);
    this.#firstSide = duelists(state.fighters)[0].side;
  }

  /** Undefined if the solver cannot tell. */
  covers(state: G['state']): boolean | undefined {
    return this.#solved.covers(state);
  }

  /** It is 0 or 1 only for a certainty. */
  scoreOf(side: string, state: G['state']): number {
    const score = this.#roughScore(side, state);
    if (Math.min(score, 1 - score) > NEAR_CERTAIN) return score;
    const wins = score > 0.5;
    const isAhead = (fighter: string): boolean =>
      (fighterNamed(state.fighters, fighter).side === side) === wins;
    const forced = isForced(this.#ruleset, state, {
      isWinning: (next) => Math.abs(this.#roughScore(side, next) - Number(wins)) <= NEAR_CERTAIN,
      picksAt: (next, { fighter, options }, place) => {
        const mix = isAhead(fighter) && at(this.#solved.mixesAt(next), place);
        return options.filter((_, option) => !mix || at(mix, option) > 0);
      },
    });
    return forced ? Number(wins) : uncertain(score);
  }

  #roughScore(side: string, state: G['state']): number {
    const node = this.#ruleset.node(state);
    if (node.kind === 'end') return scoreOfEnding(side, node.winner);
    const score = this.#solved.scoreAt(state);
    return side === this.#firstSide ? score : 1 - score;
  }

  /** A sealed pick is weighed against the mix that best play gives the foe, never its real pick. */
  optionsOf(fighter: string, state: G['state']): OptionScore<G['pick']>[] {
    const node = this.#ruleset.node(state);
    const asks = 'asks' in node ? node.asks : [];
    const own = asks.findIndex((ask) => ask.fighter === fighter);
    const side = state.fighters.find(({ name }) => name === fighter)?.side;
    if (own < 0 || side === undefined) return [];
    const mixes = this.#solved.mixesAt(state);
    const meanScore = (pick: G['pick'], picks: readonly G['pick'][]): number => {
      const place = picks.length;
      if (place === asks.length)
        return this.scoreOf(side, this.#ruleset.apply(state, { picks }).state);
      if (place === own) return meanScore(pick, [...picks, pick]);
      const replies = at(mixes, place).flatMap((share, option) => {
        const reply = at(at(asks, place).options, option);
        return share === 0 ? [] : { share, score: meanScore(pick, [...picks, reply]) };
      });
      const { score: first } = at(replies, 0);
      if (replies.every(({ score }) => score === first)) return first;
      return uncertain(sum(replies.map(({ share, score }) => share * score)));
    };
    return at(asks, own).options.map((pick, option) => ({
      pick,
      score: meanScore(pick, []),
      share: at(at(mixes, own), option),
    }));
  }
}
