import type { Fight, Roster } from '../fight.ts';
import { newFight } from '../records.ts';
import { FLED, STATUS } from '../state.ts';
import { JUDGED, KEYED, questionOf, TracedCells } from '../tracing/traced-cells.ts';
import { CELL, FLIGHT, Forest, HP, type Tree } from './trees.ts';

/** A fight on which things are tried and then taken back. What they change is kept as a tree. */
export class Rehearsal {
  readonly cells: TracedCells;
  readonly fight: Fight;
  forest = new Forest();
  /** For each change of HP in the spans in hand: whose, by how much, and by whom. */
  readonly #hpChanges: number[] = [];

  /** `judged` gives the offsets of the cells, among each fighter's own, whose changes are kept. */
  constructor(roster: Roster, judged: readonly number[]) {
    const { size, keyed, firstFighter, stride } = roster.layout;
    const roles = new Uint8Array(size);
    for (const cell of keyed) roles[cell] = KEYED;
    for (let base = firstFighter; base < size; base += stride) {
      roles[base] = KEYED;
      for (const offset of [STATUS, ...judged]) roles[base + offset] = JUDGED;
    }
    this.cells = new TracedCells(roles);
    this.fight = newFight(roster, this.cells);
    this.fight.watcher = {
      changesHp: (fighter, amount, by) => this.#hpChanges.push(fighter, amount, by),
      asksHp: (fighter, limit) =>
        limit !== null && this.cells.note(questionOf(firstFighter + fighter * stride, limit)),
    };
  }

  standAt({ cells, queue, waiting, request }: Fight): void {
    const { fight } = this;
    this.cells.values.set(cells.values);
    fight.idleRounds = 0;
    fight.queue = queue;
    fight.waiting = waiting;
    fight.request = request;
  }

  /** The tree that `work` makes, after whatever it changes on the way. What it read is added to `probes`. */
  tentatively(work: () => Tree, probes?: number[]): Tree {
    const { fight } = this;
    const { queue, waiting, request, shaken } = fight;
    const firstChange = this.#hpChanges.length;
    fight.queue = queue.slice();
    const tree = this.cells.tentatively(() => this.#after(firstChange, work()), probes);
    fight.queue = queue;
    fight.waiting = waiting;
    fight.request = request;
    fight.shaken = shaken;
    fight.faces = null;
    return tree;
  }

  /** A tree with the changes of the span in hand before it: to cells, then to HP, and then flight. */
  #after(firstChange: number, next: Tree): Tree {
    const { cells, forest } = this;
    const hpChanges = this.#hpChanges;
    const changes = cells.changes();
    let tree = next;
    for (const { cell, before } of changes) {
      const hasFled = this.#offsetOf(cell) === STATUS && (cells.get(cell) & ~before & FLED) !== 0;
      if (hasFled) tree = forest.change(HP, this.#ownerOf(cell), FLIGHT, -1, tree);
    }
    while (hpChanges.length > firstChange) {
      const [by = 0, amount = 0, fighter = 0] = [hpChanges.pop(), hpChanges.pop(), hpChanges.pop()];
      this.#noteStatus(by);
      tree = forest.change(HP, fighter, amount, by, tree);
    }
    for (const { cell, before } of changes) {
      const [owner, offset] = [this.#ownerOf(cell), this.#offsetOf(cell)];
      if (offset === STATUS) continue;
      this.#noteStatus(owner);
      tree = forest.change(CELL, owner, cells.get(cell) - before, offset, tree);
    }
    return tree;
  }

  /** What a change is worth depends on whether those concerned stand. */
  #noteStatus(fighter: number): void {
    const { firstFighter, stride } = this.fight.roster.layout;
    this.cells.note(firstFighter + fighter * stride + STATUS);
  }

  #ownerOf(cell: number): number {
    const { firstFighter, stride } = this.fight.roster.layout;
    return Math.floor((cell - firstFighter) / stride);
  }

  #offsetOf(cell: number): number {
    const { firstFighter, stride } = this.fight.roster.layout;
    return (cell - firstFighter) % stride;
  }
}
