import { at } from '../../core/lists.ts';
import type { Seat } from '../duel.ts';
import { type Graph, OutOfReach, type Wound } from './graph.ts';
import type { Terms } from './terms.ts';

/** The HP that a duelist can be left with while it stands, lowest first. */
function hpLevels({ fighters, moves }: Terms, seat: Seat): number[] {
  const hits = new Set(moves.flatMap((move) => (move.attacker === seat ? [] : move.damage)));
  const reached = new Uint8Array(fighters[seat].hp + 1).fill(1, -1);
  const levels: number[] = [];
  for (let hp = fighters[seat].hp; hp > 0; hp--) {
    if (reached[hp] === 0) continue;
    levels.push(hp);
    for (const damage of hits) if (damage < hp) reached[hp - damage] = 1;
  }
  return levels.reverse();
}

/** The pairs of HP values that a duel can reach, numbered so that a wound leads to a lower rung. */
export class Ladder {
  readonly rungs: number;
  /** The rungs from one HP level of the first duelist to its next. */
  readonly stride: number;
  private readonly levels: readonly [number[], number[]];
  private readonly places: readonly [Map<number, number>, Map<number, number>];

  constructor(terms: Terms) {
    const placesOf = (levels: number[]): Map<number, number> =>
      new Map(levels.map((hp, place) => [hp, place]));
    this.levels = [hpLevels(terms, 0), hpLevels(terms, 1)];
    this.places = [placesOf(this.levels[0]), placesOf(this.levels[1])];
    this.stride = this.levels[1].length;
    this.rungs = this.levels[0].length * this.stride;
  }

  rungOf(firstHp: number, secondHp: number): number {
    const first = this.places[0].get(firstHp);
    const second = this.places[1].get(secondHp);
    if (first === undefined || second === undefined) {
      throw new OutOfReach();
    }
    return first * this.stride + second;
  }

  /** The rung that a wound leads to; null if it fells its victim. */
  after(rung: number, { victim, damage }: Wound): number | null {
    const first = at(this.levels[0], Math.floor(rung / this.stride)) - (victim === 0 ? damage : 0);
    const second = at(this.levels[1], rung % this.stride) - (victim === 1 ? damage : 0);
    return first > 0 && second > 0 ? this.rungOf(first, second) : null;
  }
}

/** What the entries of each rung are worth: 1 is a sure win, -1 a sure loss and 0 a draw. */
export class EntryValues {
  private readonly graph: Graph;
  private readonly ladder: Ladder;
  private readonly table: Float64Array;

  constructor(graph: Graph, ladder: Ladder) {
    this.graph = graph;
    this.ladder = ladder;
    this.table = new Float64Array(ladder.rungs * graph.entries.length);
  }

  /** Keeps what later rungs need of one rung's `values`. */
  keep(rung: number, values: Float64Array): void {
    const { entries } = this.graph;
    for (let entry = 0; entry < entries.length; entry++) {
      this.table[rung * entries.length + entry] = values[entries[entry] ?? 0] ?? 0;
    }
  }

  /** Writes into `values` what each wound is worth on a rung. */
  priceWounds(rung: number, values: Float64Array): void {
    const { table, graph } = this;
    for (const wound of graph.wounds) {
      const { leaves, entries } = wound;
      const next = this.ladder.after(rung, wound);
      const start = (next ?? 0) * graph.entries.length;
      const fall = wound.victim === 0 ? -1 : 1;
      for (let index = 0; index < leaves.length; index++) {
        values[leaves[index] ?? 0] =
          next === null ? fall : (table[start + (entries[index] ?? 0)] ?? 0);
      }
    }
  }
}
