import { numbersIn } from '../../../core/described.ts';
import type { Row } from '../../../core/description.ts';
import { at } from '../../../core/lists.ts';
import { resolveName } from '../../../core/names.ts';
import type { Arena, LabScenario } from '../arena.ts';
import type { Weapon } from '../jobs.ts';
import { type Cell, cellsOf, usualLeast } from '../weapons/cells.ts';

/** The numbers of a table, in the order of its cells. */
export type Values = readonly number[];

/** The tables that a weapon may become. */
export interface SearchSpace {
  readonly cells: readonly Cell[];
  readonly least: Values;
  readonly most: Values;
  /** The value of the cell `above` must exceed that of the cell `below` by `gap` or more. */
  readonly steps: readonly { below: number; above: number; gap: number }[];
}

/** The names of the cells that some locks hold: each lock is a cell or a whole row. */
export function lockedCells(cells: readonly Cell[], locks: readonly string[]): Set<string> {
  const known = [
    ...new Set([...cells.map(({ row }) => row.key), ...cells.map(({ name }) => name)]),
  ];
  const held = locks.map((lock) => resolveName('cell', lock, known));
  return new Set(
    cells.flatMap(({ name, row }) => (held.includes(name) || held.includes(row.key) ? [name] : [])),
  );
}

/**
 * A row keeps its shape: it rises where it rose and falls where it fell, and a level stretch may
 * only follow the row's trend. With `mayLevel`, a rise or a fall may shrink to nothing.
 */
export function searchSpaceOf(
  table: Weapon,
  { description, sample }: Arena,
  { locked, mayLevel }: { readonly locked: ReadonlySet<string>; readonly mayLevel: boolean },
): SearchSpace {
  const cells = cellsOf(description, table);
  const bound = (end: 0 | 1, furthest: typeof Math.min): number[] =>
    cells.map(({ name, row, value }) =>
      locked.has(name) ? value : furthest(value, sensibleRange(row, sample)[end]),
    );
  const steps = cells.flatMap((cell, index) => {
    const before = cells[index - 1];
    if (before?.row !== cell.row) return [];
    const row = numbersIn(table, cell.row.key);
    const rise = cell.value - before.value;
    const rises = rise === 0 ? at(row, row.length - 1) >= at(row, 0) : rise > 0;
    const [below, above] = rises ? [index - 1, index] : [index, index - 1];
    return [{ below, above, gap: rise === 0 || mayLevel ? 0 : 1 }];
  });
  return tighten({ cells, least: bound(0, Math.min), most: bound(1, Math.max), steps });
}

/** Past these, a number is illegal or makes no more difference worth a search. */
function sensibleRange(row: Row, { fighters }: LabScenario): readonly [number, number] {
  const fighter = at(fighters, 0);
  const [reserve] = row.paidFrom === undefined ? [] : numbersIn(fighter, row.paidFrom);
  const most = row.tuned?.most ?? reserve ?? Math.max(20, 2 * fighter.hp);
  return [usualLeast(row), Math.min(row.most, most)];
}

/** Narrows each cell's range to the values that some allowed table really has there. */
function tighten(space: SearchSpace): SearchSpace {
  const least = [...space.least];
  const most = [...space.most];
  // One pass carries a bound at least one cell along its row.
  for (const _pass of space.cells) {
    for (const { below, above, gap } of space.steps) {
      least[above] = Math.max(at(least, above), at(least, below) + gap);
      most[below] = Math.min(at(most, below), at(most, above) - gap);
    }
  }
  return { ...space, least, most };
}

/** The same space, with no cell further from its present value than `reach` allows it. */
export function confine(space: SearchSpace, reach: (cell: Cell) => number): SearchSpace {
  const { cells, least, most } = space;
  return tighten({
    ...space,
    least: cells.map((cell, index) => Math.max(at(least, index), cell.value - reach(cell))),
    most: cells.map((cell, index) => Math.min(at(most, index), cell.value + reach(cell))),
  });
}

export const allows = ({ least, most, steps }: SearchSpace, values: Values): boolean =>
  values.every((value, index) => value >= at(least, index) && value <= at(most, index)) &&
  steps.every(({ below, above, gap }) => at(values, above) - at(values, below) >= gap);

/** Which way a cell moves to make its weapon stronger. */
export const strengthens = ({ row }: Cell): 1 | -1 => (row.paidFrom ? -1 : 1);

/** The strongest table allowed (`way` 1), or the weakest (`way` -1). */
export const extremeOf = ({ cells, least, most }: SearchSpace, way: number): Values =>
  cells.map((cell, index) => at(strengthens(cell) === way ? most : least, index));
