/** Positions in which best play has nothing to choose between its options. */
import type { Game, Ruleset } from '../core/ruleset.ts';
import type { SolvedDuel } from '../solve/solution.ts';

/** Scores that are this near are as good as one another. */
export const TIE = 1e-7;

/**
 * Whether it makes any difference which of these options of an open pick is taken. Where it makes
 * none the solver still takes one, and that says nothing of the option.
 */
export function matters<G extends Game>(
  ruleset: Ruleset<G>,
  solved: SolvedDuel<G>,
  state: G['state'],
  options: readonly G['pick'][],
): boolean {
  const scores = options.map((pick) =>
    solved.scoreAt(ruleset.apply(state, { picks: [pick] }).state),
  );
  return Math.max(...scores) - Math.min(...scores) > TIE;
}
