import type { Game, Ruleset } from '../../core/ruleset.ts';
import { Attempts } from '../../solve/attempts.ts';
import type { Advice } from './advice.ts';
import { duelInSight, ExactDuel } from './exact.ts';
import { type Sampling, sample } from './sampled.ts';

export type AdviceOptions<G extends Game = Game> = Partial<Omit<Sampling<G>, 'sides'>>;

const sidesIn = ({ fighters }: Game['view']): string[] => [
  ...new Set(fighters.filter(({ down, fled }) => !down && !fled).map(({ side }) => side)),
];

/**
 * Gives the chance to win, and what each option does to it. It is told nothing but a view, so it
 * can give away no sealed pick, no hidden fighter and no hidden HP.
 */
export class Coach<G extends Game = Game> {
  readonly #ruleset: Ruleset<G>;
  readonly #effort: number;
  /** Kept so that the rest of a duel needs no more solving. */
  #duel: ExactDuel<G> | null = null;
  readonly #attempts: Attempts<G>;

  /** `effort` is the share of the solver's budgets that a duel may take. */
  constructor(ruleset: Ruleset<G>, effort = 1) {
    this.#ruleset = ruleset;
    this.#effort = effort;
    this.#attempts = new Attempts(ruleset);
  }

  /** Exact in a duel that is in full sight and small enough to solve; otherwise sampled. */
  advise(view: G['view'], options: AdviceOptions<G> = {}): Advice<G['pick']> {
    return this.solved(view, options.fighter) ?? this.sampled(view, options);
  }

  sampled(view: G['view'], options: AdviceOptions<G> = {}): Advice<G['pick']> {
    const { mostFights = 2000 } = options;
    return sample(this.#ruleset, view, { ...options, sides: sidesIn(view), mostFights });
  }

  /** Null unless the view shows the whole of a duel that is small enough to solve. */
  solved(view: G['view'], fighter?: string): Advice<G['pick']> | null {
    const ruleset = this.#ruleset;
    const state = duelInSight(ruleset, view);
    if (state === null) return null;
    const advice = this.#attempts.make(state, () => {
      const duel = this.#duel?.covers(state)
        ? this.#duel
        : new ExactDuel(ruleset, state, this.#effort);
      this.#duel = duel;
      return {
        sampled: null,
        sides: sidesIn(view).map((side) => ({ side, score: duel.scoreOf(side, state) })),
        options: fighter === undefined ? [] : duel.optionsOf(fighter, state),
      };
    });
    return advice ?? null;
  }
}
