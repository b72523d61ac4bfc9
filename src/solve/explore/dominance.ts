/**
 * Finds the picks that are no better than another at any HP, so that the sweep can leave them out.
 * It knows no rule: one node is at least as good as another if the two lead, link for link, to nodes
 * that are, with no more HP lost and no less dealt. That more HP is never worse holds only where the
 * rules ask nothing of HP and no bot heeds it.
 */
import { at } from '../../core/lists.ts';
import { type Seat, signOf } from '../duel.ts';
import { BOTH_PICK, CHANCE, END, type Graph, HP_CHANGE } from './graph.ts';
import type { HpChange } from './hp.ts';

/** Where each outcome or reading of a roll leads, before those that lead alike are merged. */
export interface Rolled {
  /** The same for rolls whose `targets` stand for the same outcomes, read by the same seat. */
  readonly kind: unknown;
  readonly seat: Seat | undefined;
  readonly targets: readonly number[];
}

/** A proof that needs more pairs of nodes than this is given up. */
const MOST_PAIRS = 300;
const NO_CHANGES: readonly HpChange[] = [];

export class Dominance {
  readonly #graph: Graph;
  readonly #rolls: ReadonlyMap<number, Rolled>;
  readonly #known = new Map<number, boolean>();
  /** The pairs that the proof in hand relies on. It may go round in a cycle, as play does. */
  readonly #assumed = new Set<number>();

  constructor(graph: Graph, rolls: ReadonlyMap<number, Rolled>) {
    this.#graph = graph;
    this.#rolls = rolls;
  }

  /** Whether `node` is at least as good for a seat as `other`. */
  holds(seat: Seat, node: number, other: number): boolean {
    const holds = seat === 0 ? this.#atLeast(node, other) : this.#atLeast(other, node);
    if (this.#assumed.size === 0) return holds;
    if (holds) for (const pair of this.#assumed) this.#known.set(pair, true);
    this.#assumed.clear();
    return holds;
  }

  /** For the first seat. */
  #atLeast(node: number, other: number): boolean {
    if (node === other) return true;
    if (this.#isSureWin(0, node) || this.#isSureWin(1, other)) return true;
    const [next, otherNext] = [this.#past(node), this.#past(other)];
    if (!this.#losesNoMore(node, other)) return false;
    if (next === otherNext) return true;
    const pair = next * 2 ** 26 + otherNext;
    const known = this.#known.get(pair) ?? (this.#assumed.has(pair) || undefined);
    if (known !== undefined || this.#assumed.size > MOST_PAIRS) return known === true;
    this.#assumed.add(pair);
    const holds = this.#linkForLink(next, otherNext);
    if (!holds) this.#known.set(pair, false);
    return holds;
  }

  /** A step is tried at full HP. If its winner is hurt on the way, with less it might fall first. */
  #isSureWin(seat: Seat, node: number): boolean {
    const { kinds, details } = this.#graph;
    const end = this.#past(node);
    if (kinds[end] !== END || details[end] !== signOf(seat)) return false;
    return this.#changesOf(node).every((change) => change.seat !== seat || change.amount >= 0);
  }

  #changesOf(node: number): readonly HpChange[] {
    const { kinds, details, hpChanges } = this.#graph;
    return kinds[node] === HP_CHANGE ? at(hpChanges, at(details, node)).changes : NO_CHANGES;
  }

  /** The state that a step leads to, past its change of HP or its new round. */
  #past(node: number): number {
    const { kinds, details, links, firstLinks } = this.#graph;
    const isStep = kinds[node] === HP_CHANGE || (kinds[node] === CHANCE && details[node] !== 0);
    return isStep ? at(links, at(firstLinks, node)) : node;
  }

  #losesNoMore(node: number, other: number): boolean {
    const [own, others] = [this.#changesOf(node), this.#changesOf(other)];
    if (own === others) return true;
    // Of several changes, the order would say who falls first.
    if (own.length > 1 || others.length > 1) return false;
    const amount = ([change]: typeof own, seat: Seat): number =>
      change?.seat === seat ? change.amount : 0;
    return amount(own, 0) >= amount(others, 0) && amount(own, 1) <= amount(others, 1);
  }

  #linkForLink(node: number, other: number): boolean {
    const graph = this.#graph;
    const [roll, otherRoll] = [this.#rolls.get(node), this.#rolls.get(other)];
    const kind = at(graph.kinds, node);
    const isAlike =
      roll || otherRoll
        ? roll?.kind === otherRoll?.kind && roll?.seat === otherRoll?.seat
        : kind > CHANCE && kind < BOTH_PICK && kind === graph.kinds[other];
    if (!isAlike) return false;
    const targets = roll?.targets ?? graph.targetsOf(node);
    const otherTargets = otherRoll?.targets ?? graph.targetsOf(other);
    return (
      targets.length === otherTargets.length &&
      targets.every((target, link) => this.#atLeast(target, at(otherTargets, link)))
    );
  }
}
