/**
 * Finds the picks that are no better than another at any HP, so that the sweep can leave them out.
 * It knows no rule: one node is at least as good as another if the two lead, link for link, to nodes
 * that are, with no more HP lost and no less dealt. That more HP is never worse holds only where the
 * rules ask nothing of HP and no bot heeds it.
 */
import { at } from '../../core/lists.ts';
import { SEATS, type Seat, signOf } from '../duel.ts';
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

/** The step that a node stands for: what it does to HP, and the state that it then leads to. */
interface Step {
  readonly next: number;
  /** The same for steps that change HP alike. */
  readonly changes: unknown;
  /** By seat. NaN where there are several changes, since their order would say who falls first. */
  readonly gains: readonly [number, number];
  /** The seat that is sure to win by it, if either is. */
  readonly winner: Seat | undefined;
}

export class Dominance {
  readonly #graph: Graph;
  readonly #rolls: ReadonlyMap<number, Rolled>;
  readonly #steps: (Step | undefined)[];
  readonly #known = new Map<number, boolean>();
  /** The pairs that the proof in hand relies on. It may go round in a cycle, as play does. */
  readonly #assumed = new Set<number>();

  constructor(graph: Graph, rolls: ReadonlyMap<number, Rolled>) {
    this.#graph = graph;
    this.#rolls = rolls;
    this.#steps = new Array(graph.size).fill(undefined);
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
    const own = this.#steps[node] ?? this.#stepAt(node);
    const others = this.#steps[other] ?? this.#stepAt(other);
    if (own.winner === 0 || others.winner === 1) return true;
    const losesNoMore = own.gains[0] >= others.gains[0] && own.gains[1] <= others.gains[1];
    if (!losesNoMore && own.changes !== others.changes) return false;
    const { next } = own;
    const otherNext = others.next;
    if (next === otherNext) return true;
    const pair = next * this.#steps.length + otherNext;
    const known = this.#known.get(pair) ?? (this.#assumed.has(pair) || undefined);
    if (known !== undefined || this.#assumed.size > MOST_PAIRS) return known === true;
    this.#assumed.add(pair);
    const holds = this.#linkForLink(next, otherNext);
    if (!holds) this.#known.set(pair, false);
    return holds;
  }

  #stepAt(node: number): Step {
    const { kinds, details, links, firstLinks, hpChanges } = this.#graph;
    const changesHp = kinds[node] === HP_CHANGE;
    const changes = changesHp ? at(hpChanges, at(details, node)).changes : NO_CHANGES;
    const beginsRound = kinds[node] === CHANCE && details[node] !== 0;
    const next = changesHp || beginsRound ? at(links, at(firstLinks, node)) : node;
    const gainOf = (seat: Seat): number =>
      changes.length > 1 ? Number.NaN : changes[0]?.seat === seat ? changes[0].amount : 0;
    // A step is tried at full HP. If its winner is hurt on the way, with less it might fall first.
    const wins = (seat: Seat): boolean =>
      kinds[next] === END &&
      details[next] === signOf(seat) &&
      changes.every((change) => change.seat !== seat || change.amount >= 0);
    const step: Step = { next, changes, gains: [gainOf(0), gainOf(1)], winner: SEATS.find(wins) };
    this.#steps[node] = step;
    return step;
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
