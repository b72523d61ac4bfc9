import type { Game, Ruleset } from '../../core/ruleset.ts';
import type { Advice } from './advice.ts';
import { duelInSight, ExactDuel } from './exact.ts';
import { sample } from './sampled.ts';

export interface AdviceOptions<G extends Game = Game> {
  /** Whose options to weigh. */
  readonly fighter?: string | undefined;
  /** Where the fight is sampled, the most fights behind each figure: 2,000 by default. */
  readonly mostFights?: number | undefined;
  readonly onProgress?: ((fraction: number, soFar: () => Advice<G['pick']>) => void) | undefined;
}

/**
 * Gives the chance to win, and what each option does to it. It is told nothing but a view, so it
 * can give away no sealed pick, no hidden fighter and no hidden HP.
 */
export class Coach<G extends Game = Game> {
  readonly #ruleset: Ruleset<G>;
  /** Kept so that the rest of a duel needs no more solving. */
  #duel: ExactDuel<G> | null = null;

  constructor(ruleset: Ruleset<G>) {
    this.#ruleset = ruleset;
  }

  /** Exact in a duel that is in full sight and small enough to solve; otherwise sampled. */
  advise(view: G['view'], options: AdviceOptions<G> = {}): Advice<G['pick']> {
    const { fighter, mostFights = 2000, onProgress } = options;
    const standing = view.fighters.filter(({ down, fled }) => !down && !fled);
    const sides = [...new Set(standing.map(({ side }) => side))];
    const state = duelInSight(this.#ruleset, view);
    const duel = state && this.#solve(state);
    if (!state || !duel) {
      return sample(this.#ruleset, view, { sides, fighter, mostFights, onProgress });
    }
    return {
      sampled: null,
      sides: sides.map((side) => ({ side, score: duel.scoreOf(side, state) })),
      options: fighter === undefined ? [] : duel.optionsOf(fighter, state),
    };
  }

  #solve(state: G['state']): ExactDuel<G> | null {
    if (!this.#duel?.covers(state)) this.#duel = ExactDuel.from(this.#ruleset, state);
    return this.#duel;
  }
}
