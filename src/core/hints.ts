import type { Answer, Change, Fighter, Game, Node } from './game.ts';
import type { Machine } from './machine.ts';

interface Rules<G extends Game> {
  node(state: G['state']): Node<G['pick']>;
  apply(state: G['state'], answer: Answer<G['pick']>): Change<G>;
}

/**
 * What a ruleset that is written by hand may tell the solver, to make it faster. A game on the
 * kernel needs none. `checkConformance` holds hints to the rules.
 *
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
  thresholds?(fighter: G['state']['fighters'][number] & Fighter): readonly number[];
}

/** The kernel's own machine, which likewise names the rules that it runs. */
export interface Engine<G extends Game = Game> extends Rules<G> {
  machineAt(state: G['state']): Machine<G>;
}

/** Hints or an engine, unless the ruleset's rules have been changed since. */
export const ifTrueOf = <G extends Game, Given extends Rules<G>>(
  { node, apply }: Rules<G>,
  given: Given | undefined,
): Given | undefined => (given?.apply === apply && given.node === node ? given : undefined);
