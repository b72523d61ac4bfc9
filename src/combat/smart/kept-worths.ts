/**
 * In a crowd, what a tree is worth depends only on those whom it touches. So it is weighed once for
 * each way that they stand.
 */
import { RowTable } from '../../core/row-table.ts';
import type { Fight } from '../fight.ts';
import { sure } from '../tasks.ts';
import type { Tree } from './trees.ts';

const MOST_TOUCHED = 3;
/** A smaller tree is quicker to weigh than to look up. */
const LEAST_SIZE = 8;
/** Past this many, all are forgotten, which costs time but changes no pick. */
const MOST_KEPT = 1_000_000;

export const isWorthKeeping = ({ size, touched }: Tree): boolean =>
  size >= LEAST_SIZE && touched.length <= MOST_TOUCHED;

export class KeptWorths {
  readonly #fight: Fight;
  readonly #offsets: readonly number[];
  /** Numbers the ways that a fighter can stand: its HP and the cells at `offsets`. */
  #standings: RowTable;
  /** Each fighter's number there; -1 until it is needed. */
  readonly #now: Int32Array;
  #cases = new RowTable(2 + MOST_TOUCHED);
  #worths: number[] = [];
  #side = 0;

  constructor(fight: Fight, offsets: readonly number[]) {
    this.#fight = fight;
    this.#offsets = offsets;
    this.#standings = new RowTable(2 + offsets.length);
    this.#now = new Int32Array(fight.fighters.length);
  }

  /** The fight has moved on, and is judged for the side whose first fighter has this place. */
  sitWith(side: number): void {
    this.#side = side;
    for (let place = 0; place < this.#now.length; place++) this.#now[place] = -1;
    if (this.#worths.length < MOST_KEPT) return;
    this.#standings = new RowTable(this.#standings.row.length);
    this.#cases = new RowTable(this.#cases.row.length);
    this.#worths = [];
  }

  /** If this finds nothing, `add` must come next. */
  find({ id, touched }: Tree): number | undefined {
    const { row } = this.#cases;
    row[0] = id;
    row[1] = this.#side;
    for (let place = 0; place < MOST_TOUCHED; place++) {
      row[2 + place] = place < touched.length ? this.#standingOf(touched[place] ?? 0) : 0;
    }
    const number = this.#cases.number();
    return number < this.#worths.length ? this.#worths[number] : undefined;
  }

  add(worth: number): number {
    this.#worths.push(worth);
    return worth;
  }

  #standingOf(place: number): number {
    if (this.#now[place] === -1) {
      const { isStanding, hpLeft, maxHp, cells, base } = sure(this.#fight.fighters[place]);
      const { row } = this.#standings;
      const offsets = this.#offsets;
      row[0] = isStanding ? hpLeft : 0;
      row[1] = maxHp;
      for (let term = 0; term < offsets.length; term++)
        row[2 + term] = cells.values[base + (offsets[term] ?? 0)] ?? 0;
      this.#now[place] = this.#standings.number();
    }
    return this.#now[place] ?? 0;
  }
}
