import type { Answer, Change, Fighter, Game, Node } from './game.ts';

interface Rules<G extends Game> {
  node(state: G['state']): Node<G['pick']>;
  apply(state: G['state'], answer: Answer<G['pick']>): Change<G>;
}

/**
 * What a ruleset may tell the solver to make it faster. A hint states no rule: it says which calls
 * to the rules would only repeat one another. `checkConformance` holds each to the rules.
 * Hints name the `node` and `apply` that they are true of: a copy of a ruleset with others has none.
 */
export interface Hints<G extends Game = Game> extends Rules<G> {
  /** For the duel that goes on from a state in which two fighters stand, if any hold there. */
  forDuel(state: G['state']): DuelHints<G> | undefined;
}

/**
 * To give these is to declare how the rules use HP, so that one graph serves every pair of values:
 *
 * - The first duelist to reach 0 loses at once. Healing stops at `maxHp`.
 * - Otherwise the rules ask only on which side of a threshold HP is.
 * - Each change is an event about `target`, or else `fighter`, with its whole amount in `damage` or
 *   `healing`. If a step can begin a round and then change HP, a `round` event comes between.
 */
export interface DuelHints<G extends Game = Game> {
  /** Rising. A threshold of 5 parts 5 HP or less from 6 or more. By default there are none. */
  thresholds?(fighter: Fighter): readonly number[];
  /** A cheaper or coarser `Ruleset.key` that leaves HP out; undefined where it has none. */
  key?(state: G['state']): number | string | undefined;
  /** All that keys leave out as never changing. With it, a solution can outlast an edit. */
  terms?(): string;
  /** About how many pairs of picks the graph holds, so that too many are refused at once. */
  readonly size?: number;
  /** At a roll. `mayDrop` lets it drop picks that are no better than another against best play. */
  shortcut?(state: G['state'], mayDrop: boolean): Shortcut<G> | undefined;
  /** At a decision within a shortcut: the options that its roll lists, in the same order. */
  shortlist?(state: G['state'], mayDrop: boolean): readonly number[] | undefined;
}

/** Several steps as one: a roll, and the further rolls or the roller's pick that follow at once. */
export interface Shortcut<G extends Game = Game> {
  /** One way to reach each different result. */
  readonly results: readonly { readonly id: number; readonly answers: Answers<G> }[];
  /** The places in `results` among which each roll lets the roller choose. A tie goes to the first. */
  readonly rolls: readonly { readonly weight: number; readonly results: readonly number[] }[];
  /** Shortcuts of one group lead to the same state by results with the same id. */
  readonly group?: number | string | undefined;
}

export type Answers<G extends Game = Game> = readonly Answer<G['pick']>[];

/** The hints for a duel, unless the rules have been changed since they were written. */
export function hintsFor<G extends Game>(
  { hints, node, apply }: Rules<G> & { readonly hints?: Hints<G> | undefined },
  state: G['state'],
): DuelHints<G> | undefined {
  return hints?.apply === apply && hints.node === node ? hints.forDuel(state) : undefined;
}

/** Whether a shortcut takes in a pick, and not just dice. */
export const hasPicks = ({ results }: Shortcut): boolean =>
  results[0]?.answers.some((answer) => 'picks' in answer) === true;
