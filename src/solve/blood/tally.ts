import { Chain } from '../chain.ts';
import type { Station } from './layout.ts';
import type { Table } from './table.ts';

/** What a tally holds for each cell of a table: three chances, then each seat's mean turns. */
export const ENDLESS = 0;
export const WIN = 1;
export const LOSE = 2;
export const TURNS = 3;
export const FIGURES = 5;

/** How the fight turns out from every cell of a solved table, by its picks. */
export function tally(table: Table): Float64Array {
  const { stations } = table.layout;
  const { stays, next, hp } = table;
  const figures = new Float64Array(table.payoffs.length * FIGURES);
  figures[table.cellOf(1, 0) * FIGURES + WIN] = 1;
  figures[table.cellOf(0, 1) * FIGURES + LOSE] = 1;
  const chain = new Chain(stations.length, FIGURES);
  const { rows, size, width, totals } = chain;
  const chances = table.newChances();

  function addStation(station: Station, hp0: number, hp1: number): void {
    const row = station.number * width;
    const gains = row + size + 1;
    table.weigh(station, table.picksOf(hp0, hp1), chances);
    rows[gains + TURNS + station.seat] = 1;
    const actions = station.menu.sure.length;
    for (let action = 0, move = station.firstMove; action < actions; action++, move++) {
      const chance = chances[action] ?? 0;
      if (chance === 0) continue;
      const column = row + (stays[move] === 1 ? (next[move] ?? 0) : size);
      rows[column] = (rows[column] ?? 0) + chance;
      if (stays[move] === 1) continue;
      const beyond = table.destination(move, hp0, hp1) * FIGURES;
      for (let figure = 0; figure < FIGURES; figure++) {
        const gain = chance * (figures[beyond + figure] ?? 0);
        rows[gains + figure] = (rows[gains + figure] ?? 0) + gain;
      }
    }
  }

  for (let hp0 = 1; hp0 <= hp[0]; hp0++) {
    for (let hp1 = 1; hp1 <= hp[1]; hp1++) {
      rows.fill(0);
      for (const station of stations) addStation(station, hp0, hp1);
      chain.solve(1);
      let cell = table.cellOf(hp0, hp1) * FIGURES;
      for (let number = 0; number < size; number++) {
        for (let figure = 0; figure < FIGURES; figure++) {
          figures[cell++] = totals[figure * size + number] ?? 0;
        }
      }
    }
  }
  return figures;
}
