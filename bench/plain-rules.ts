import type { Game, Ruleset } from '../src/core/ruleset.ts';

/**
 * The same rules as the solver and the simulator meet a ruleset that is written by hand, with no
 * hints: every step is a call to `apply`, and HP is part of every state.
 */
export const plainly = <G extends Game>(ruleset: Ruleset<G>): Ruleset<G> => ({
  ...ruleset,
  apply: (state, answer) => ruleset.apply(state, answer),
});
