import { Chain } from '../chain.ts';
import type { Table } from './table.ts';

/** Room to work on one pair of HP values at a time, once the pairs below it are solved. */
export class Pair {
  readonly table: Table;
  /** The payoff of each station, and of each move, for the picks as they were last evaluated. */
  readonly payoffs: Float64Array;
  readonly worth: Float64Array;
  /** For each station, the chance that its turn costs somebody HP. */
  readonly bloodshed: Float64Array;
  /** Where this pair's picks begin in the table. */
  firstPick = 0;
  private readonly chain: Chain;
  private readonly chances: Float64Array;
  private readonly staying: Int32Array;
  private readonly leaving: Int32Array;

  constructor(table: Table) {
    const { stations, moves } = table.layout;
    const numbers = moves.map((_, move) => move);
    this.table = table;
    this.chain = new Chain(stations.length);
    this.payoffs = this.chain.totals;
    this.worth = new Float64Array(moves.length);
    this.bloodshed = new Float64Array(stations.length);
    this.chances = table.newChances();
    this.staying = new Int32Array(numbers.filter((move) => table.stays[move] === 1));
    this.leaving = new Int32Array(numbers.filter((move) => table.stays[move] === 0));
  }

  /** Takes up a pair, with a guess that its payoffs go on from its neighbours'. */
  open(hp0: number, hp1: number): void {
    const { table, worth, leaving, payoffs } = this;
    const solved = table.payoffs;
    this.firstPick = table.picksOf(hp0, hp1);
    for (let index = 0; index < leaving.length; index++) {
      const move = leaving[index] ?? 0;
      worth[move] = solved[table.destination(move, hp0, hp1)] ?? 0;
    }
    const above = table.cellOf(hp0 - 1, hp1);
    const beside = table.cellOf(hp0, hp1 - 1);
    const corner = table.cellOf(hp0 - 1, hp1 - 1);
    for (let station = 0; station < payoffs.length; station++) {
      const slope = (solved[beside + station] ?? 0) - (solved[corner + station] ?? 0);
      payoffs[station] = (solved[above + station] ?? 0) + slope;
    }
    this.priceStaying();
  }

  /** Works out the payoffs, exactly, for the picks as they stand. An endless fight is a draw. */
  evaluate(): void {
    const { table, chances, worth, chain } = this;
    const { rows, size, width } = chain;
    const { stays, next } = table;
    rows.fill(0);
    for (const station of table.layout.stations) {
      table.weigh(station, this.firstPick, chances);
      const row = station.number * width;
      const actions = station.menu.sure.length;
      let leave = 0;
      let gain = 0;
      for (let action = 0, move = station.firstMove; action < actions; action++, move++) {
        const chance = chances[action] ?? 0;
        if (stays[move] === 1) {
          const cell = row + (next[move] ?? 0);
          rows[cell] = (rows[cell] ?? 0) + chance;
        } else {
          leave += chance;
          gain += chance * (worth[move] ?? 0);
        }
      }
      this.bloodshed[station.number] = leave;
      rows[row + size] = leave;
      rows[row + size + 1] = gain;
    }
    chain.solve(0);
    this.priceStaying();
  }

  private priceStaying(): void {
    const { staying, worth, payoffs } = this;
    const { next } = this.table;
    for (let index = 0; index < staying.length; index++) {
      const move = staying[index] ?? 0;
      worth[move] = payoffs[next[move] ?? 0] ?? 0;
    }
  }
}
