/**
 * Where a duel's values are kept: one cell for each entry of each part at each pair of HP values.
 * A table begins with three runs of cells that stand for a loss, a draw and a win, so that an exit
 * is read alike whether or not it ends the fight.
 */
import { at, sum } from '../../core/lists.ts';
import type { Seat } from '../duel.ts';
import { type HpChanges, type HpPair, type HpRanges, HpWalk, reachableHp } from '../explore/hp.ts';
import type { Part } from './layout.ts';
import { OPENING } from './stages.ts';

/** One part, and the HP values at which it is solved. Its pairs are numbered row by row. */
export interface PartGrid {
  readonly part: Part;
  /** Each seat's, rising. */
  readonly hp: readonly [readonly number[], readonly number[]];
  /** The place of each HP value in those lists, or -1. */
  readonly places: readonly [Int32Array, Int32Array];
  readonly pairs: number;
  readonly firstCell: number;
}

/** Rough costs, in links swept: of following a link from a cut, and of a sum in the chain. */
const FOLLOWING = 1 / 40;
const ELIMINATING = 1 / 400;
/** And of asking a script for its pick. */
const ASKING = 80;

export class Grid {
  readonly partGrids: readonly PartGrid[];
  readonly cells: number;
  /** About how many links solving sweeps. */
  readonly work: number;
  /** The length of each of the three opening runs. */
  readonly run: number;
  /** After `route`: the first cell that each route leads to, and the rounds that begin on it. */
  readonly routeCells: Int32Array;
  readonly routeRounds: Int32Array;
  private readonly walk: HpWalk;

  constructor(parts: readonly Part[], steps: readonly HpChanges[], from: HpPair, ranges: HpRanges) {
    const reachable = ([0, 1] as const).map((seat) =>
      reachableHp(seat, from[seat], ranges.most[seat], steps),
    );
    this.run = parts.reduce((most, { entries }) => Math.max(most, entries.length), 1);
    let cells = 3 * this.run;
    this.partGrids = parts.map((part) => {
      const [lowest, highest] = [ranges.lowest(part.range), ranges.highest(part.range)];
      const valuesOf = (seat: Seat): number[] =>
        part.stage === OPENING
          ? [from[seat]]
          : at(reachable, seat).filter((hp) => hp >= lowest[seat] && hp <= highest[seat]);
      const hp = [valuesOf(0), valuesOf(1)] as const;
      const pairs = hp[0].length * hp[1].length;
      const firstCell = cells;
      cells += pairs * part.entries.length;
      return { part, hp, places: [placesOf(hp[0]), placesOf(hp[1])], pairs, firstCell };
    });
    this.cells = cells;
    this.work = sum(this.partGrids.map(({ part, pairs }) => pairs * workOf(part)));
    const mostRoutes = parts.reduce((most, { routes }) => Math.max(most, routes.length), 0);
    this.routeCells = new Int32Array(mostRoutes);
    this.routeRounds = new Int32Array(mostRoutes);
    this.walk = new HpWalk(ranges.most);
  }

  /** A table of payoffs, in which only the ends of the fight are known yet. */
  newTable(): Float64Array {
    const { run } = this;
    return new Float64Array(this.cells).fill(-1, 0, run).fill(1, 2 * run, 3 * run);
  }

  /** Works out where each route of a part leads from one of its pairs. */
  route({ part, hp }: PartGrid, pair: number): void {
    const { walk, run, routeCells, routeRounds } = this;
    const first = hp[0][(pair / hp[1].length) | 0] ?? 0;
    const second = hp[1][pair % hp[1].length] ?? 0;
    let index = 0;
    for (const route of part.routes) {
      const fall = walk.follow(route.hp, first, second);
      const partGrid = fall === 0 && route.part !== null ? this.partGrids[route.part] : undefined;
      const next = partGrid === undefined ? -1 : pairOf(partGrid, walk.first, walk.second);
      // A route that leads to no pair is one that a script does not take at this HP.
      routeCells[index] =
        partGrid !== undefined && next >= 0
          ? cellOf(partGrid, next)
          : run * (1 + (fall || route.payoff));
      routeRounds[index++] = walk.rounds;
    }
  }

  /** After `route`, writes what each exit is worth by a table. */
  priceExits({ exitRoutes, exitEntries }: Part, table: Float64Array, values: Float64Array): void {
    const { routeCells } = this;
    for (let exit = 0; exit < exitRoutes.length; exit++) {
      values[exit] =
        table[(routeCells[exitRoutes[exit] ?? 0] ?? 0) + (exitEntries[exit] ?? 0)] ?? 0;
    }
  }
}

/** The number of a pair of HP values, or -1 if the part is not solved there. */
export function pairOf({ places, hp }: PartGrid, first: number, second: number): number {
  if (first >= places[0].length || second >= places[1].length) return -1;
  const row = places[0][first] ?? -1;
  const column = places[1][second] ?? -1;
  return row < 0 || column < 0 ? -1 : row * hp[1].length + column;
}

export const cellOf = ({ firstCell, part }: PartGrid, pair: number): number =>
  firstCell + pair * part.entries.length;

/** Keeps in a table what other pairs need of one pair's values. */
export function keepEntries(
  partGrid: PartGrid,
  pair: number,
  values: Float64Array,
  table: Float64Array,
): void {
  const { entries } = partGrid.part;
  const cell = cellOf(partGrid, pair);
  for (let entry = 0; entry < entries.length; entry++)
    table[cell + entry] = values[entries[entry] ?? 0] ?? 0;
}

function placesOf(hp: readonly number[]): Int32Array {
  const places = new Int32Array((hp.at(-1) ?? 0) + 1).fill(-1);
  for (const [place, value] of hp.entries()) places[value] = place;
  return places;
}

function workOf({ links, components, firstLinks, scripts }: Part): number {
  let work = links.length + ASKING * scripts.length;
  for (const { cuts, firstNode, end } of components) {
    const inside = at(firstLinks, end) - at(firstLinks, firstNode);
    work += cuts.length * inside * FOLLOWING + cuts.length ** 3 * ELIMINATING;
  }
  return work;
}
