import { at } from '../../core/lists.ts';
import type { HpChanges } from './hp.ts';

// The kinds of node, each with what its `detail` is.
/** Takes a link by its weight. Detail: the rounds that begin here. */
export const CHANCE = 0;
/** Seat 0, or seat 1, takes a link. */
export const FIRST_PICKS = 1;
export const SECOND_PICKS = 2;
/** Seat 0 takes a row and seat 1 a column, in secret. Links go row by row. Detail: the columns. */
export const BOTH_PICK = 3;
/** HP settles which link is taken. Detail: a place in `scripts`. */
export const SCRIPTED = 4;
/** HP changes on the way to its one link. Detail: a place in `hpChanges`. */
export const HP_CHANGE = 5;
/** Detail: the payoff. */
export const END = 6;

/** The link to take at a pair of HP values. */
export type Script = (firstHp: number, secondHp: number) => number;

/** What can happen in a duel. A node is a number, and its links lie together in `links`. */
export class Graph {
  readonly kinds: number[] = [];
  readonly details: number[] = [];
  /** The HP at which a node can occur: see `HpRanges`. */
  readonly ranges: number[] = [];
  readonly firstLinks: number[] = [];
  readonly linkCounts: number[] = [];
  readonly links: number[] = [];
  /** A link of weight 0 is never taken. It keeps in the graph a state that a coach may ask about. */
  readonly weights: number[] = [];
  readonly scripts: Script[] = [];
  readonly hpChanges: HpChanges[] = [];

  get size(): number {
    return this.kinds.length;
  }

  /** A node that `define` will fill in. */
  reserve(range: number): number {
    this.details.push(0);
    this.ranges.push(range);
    this.firstLinks.push(0);
    this.linkCounts.push(0);
    return this.kinds.push(END) - 1;
  }

  define(
    node: number,
    kind: number,
    detail: number,
    targets: readonly number[],
    weights?: readonly number[],
  ): number {
    this.kinds[node] = kind;
    this.details[node] = detail;
    this.firstLinks[node] = this.links.length;
    this.linkCounts[node] = targets.length;
    for (let link = 0; link < targets.length; link++) {
      this.links.push(targets[link] ?? 0);
      this.weights.push(weights?.[link] ?? 1);
    }
    return node;
  }

  /** Links to the same target become one. */
  defineChance(node: number, targets: readonly number[], weights: readonly number[]): number {
    const merged = new Map<number, number>();
    for (let link = 0; link < targets.length; link++) {
      const target = targets[link] ?? 0;
      merged.set(target, (merged.get(target) ?? 0) + (weights[link] ?? 0));
    }
    return this.define(node, CHANCE, 0, [...merged.keys()], [...merged.values()]);
  }

  addScripted(range: number, targets: readonly number[], script: Script): number {
    return this.define(this.reserve(range), SCRIPTED, this.scripts.push(script) - 1, targets);
  }

  /** A node at which so many rounds begin on the way to another. */
  addRounds(rounds: number, target: number): number {
    return this.define(this.reserve(at(this.ranges, target)), CHANCE, rounds, [target]);
  }

  targetsOf(node: number): number[] {
    const first = at(this.firstLinks, node);
    return this.links.slice(first, first + at(this.linkCounts, node));
  }
}
