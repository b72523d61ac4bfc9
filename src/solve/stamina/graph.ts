import type { Seat } from '../duel.ts';

/**
 * Everything that can happen in a Stamina duel between one wound and the next. HP has no say in
 * that, so one graph serves every pair of HP values: only what its leaves are worth differs.
 *
 * A node's links lead to nodes with lower ids, since stamina only falls within a round.
 * - A choice is a matrix of `rows` by `columns` links. The first duelist picks the row and the
 *   second the column; whoever has no say has one option. From `firstChance`, an array of mixes
 *   holds the chance of each row and then of each column.
 * - A roll has `rows` links and no columns. From `firstChance`, `chances` holds theirs.
 *   All but its last two links are wounds.
 * - A leaf has no links. It is a wound, a lull (which leads on to a round), or a dead end.
 */
export interface Graph {
  readonly size: number;
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly firstLink: Int32Array;
  readonly firstChance: Int32Array;
  readonly links: Int32Array;
  readonly chances: Float64Array;
  /** The mixes of two fighters who pick at random. */
  readonly evenMixes: Float64Array;
  readonly wounds: readonly Wound[];
  /** The nodes at which play goes on after a wound. */
  readonly entries: Int32Array;
  /** Each lull's leaf, and the node at which its next round begins. */
  readonly lulls: Int32Array;
  readonly rounds: Int32Array;
  /** The leaf at which both are spent for good, and the fight is drawn. */
  readonly deadEnd: number;
}

/** Play on one rung: the mixes at every choice, and what every node is worth. */
export interface Plan {
  readonly mixes: Float64Array;
  readonly values: Float64Array;
}

export const newPlan = (graph: Graph): Plan => ({
  mixes: graph.evenMixes.slice(),
  values: new Float64Array(graph.size),
});

/** The leaves at which one duelist takes one amount of damage. */
export interface Wound {
  readonly victim: Seat;
  readonly damage: number;
  readonly leaves: number[];
  /** For each leaf, the index in `Graph.entries` of the node at which play goes on. */
  readonly entries: number[];
}

/** Nodes, and the chance to go on to each. */
export interface Branches {
  readonly nodes: number[];
  readonly chances: number[];
}

export class OutOfReach extends RangeError {
  constructor() {
    super('Play cannot reach this state from the one that was solved.');
  }
}

export class GraphBuilder {
  private readonly rows: number[] = [];
  private readonly columns: number[] = [];
  private readonly firstLink: number[] = [];
  private readonly firstChance: number[] = [];
  private readonly links: number[] = [];
  private readonly chances: number[] = [];
  private readonly evenMixes: number[] = [];
  private readonly wounds = new Map<number, Wound & { readonly byEntry: number[] }>();
  private readonly entries = new Map<number, number>();
  private readonly lulls: { readonly leaf: number; readonly round: () => number }[] = [];
  private finished = false;
  readonly deadEnd = this.add(0, 0, []);

  /** `links` runs row by row. Where nobody has a choice, no node is needed. */
  choice(rows: number, columns: number, links: readonly number[]): number {
    if (links.length === 1) return links[0] ?? 0;
    const node = this.add(rows, columns, links);
    for (let row = 0; row < rows; row++) this.evenMixes.push(1 / rows);
    for (let column = 0; column < columns; column++) this.evenMixes.push(1 / columns);
    return node;
  }

  roll({ nodes, chances }: Branches): number {
    const node = this.add(nodes.length, 0, nodes);
    for (const chance of chances) this.chances.push(chance);
    return node;
  }

  /** The leaf for a wound after which play, if the victim still stands, goes on at `next`. */
  wound(victim: Seat, damage: number, next: number): number {
    let wound = this.wounds.get(2 * damage + victim);
    if (wound === undefined) {
      wound = { victim, damage, leaves: [], entries: [], byEntry: [] };
      this.wounds.set(2 * damage + victim, wound);
    }
    const entry = this.entries.get(next) ?? this.entries.size;
    let leaf = wound.byEntry[entry];
    if (leaf === undefined) {
      leaf = this.add(0, 0, []);
      this.entries.set(next, entry);
      wound.byEntry[entry] = leaf;
      wound.leaves.push(leaf);
      wound.entries.push(entry);
    }
    return leaf;
  }

  /** A lull's round is built later, since it may lead back to this very lull. */
  lull(round: () => number): number {
    const leaf = this.add(0, 0, []);
    this.lulls.push({ leaf, round });
    return leaf;
  }

  finish(): Graph {
    const rounds: number[] = [];
    for (const { round } of this.lulls) rounds.push(round());
    this.finished = true;
    return {
      size: this.rows.length,
      rows: new Int32Array(this.rows.splice(0)),
      columns: new Int32Array(this.columns.splice(0)),
      firstLink: new Int32Array(this.firstLink.splice(0)),
      firstChance: new Int32Array(this.firstChance.splice(0)),
      links: new Int32Array(this.links.splice(0)),
      chances: new Float64Array(this.chances.splice(0)),
      evenMixes: new Float64Array(this.evenMixes.splice(0)),
      wounds: [...this.wounds.values()],
      entries: new Int32Array(this.entries.keys()),
      lulls: new Int32Array(this.lulls.map(({ leaf }) => leaf)),
      rounds: new Int32Array(rounds),
      deadEnd: this.deadEnd,
    };
  }

  private add(rows: number, columns: number, links: readonly number[]): number {
    if (this.finished) throw new OutOfReach();
    this.columns.push(columns);
    this.firstLink.push(this.links.length);
    this.firstChance.push((columns === 0 ? this.chances : this.evenMixes).length);
    for (const link of links) this.links.push(link);
    return this.rows.push(rows) - 1;
  }
}
