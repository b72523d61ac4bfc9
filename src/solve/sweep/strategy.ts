import { at, sum } from '../../core/lists.ts';
import type { OnProgress } from '../solution.ts';
import { cellOf, type Grid, keepEntries, type PartGrid } from './grid.ts';
import { solveContested } from './newton.ts';
import { PlanStore } from './plan.ts';
import { PolicyIteration } from './policy-iteration.ts';
import { BOTH_AFRESH, NOBODY } from './sweep.ts';

/** The most values, of whole parts at one pair each, to keep for `valuesAt`. */
const CACHED_VALUES = 4e6;

/** Both seats' best play in every part, at every pair of HP values. */
export class Strategy {
  readonly grid: Grid;
  /** What every entry is worth. */
  readonly table: Float64Array;
  /** By part. There are no stores unless plans are kept. */
  readonly solvers: readonly PolicyIteration[];
  readonly stores: readonly PlanStore[];
  /** Of the table and the stores. */
  readonly bytes: number;
  private readonly cache = new Map<number, Float64Array>();
  private cached = 0;

  constructor(grid: Grid, keepsPlans: boolean, onProgress?: OnProgress) {
    const { partGrids } = grid;
    this.grid = grid;
    this.table = grid.newTable();
    this.solvers = partGrids.map(({ part }) => new PolicyIteration(part));
    this.stores = keepsPlans ? partGrids.map(({ part, pairs }) => new PlanStore(part, pairs)) : [];
    const total = sum(partGrids.map(({ pairs }) => pairs));
    let done = 0;
    this.bytes = this.table.byteLength;
    for (const [index, partGrid] of partGrids.entries()) {
      const [solver, store] = [at(this.solvers, index), this.stores[index]];
      for (let pair = 0; pair < partGrid.pairs; pair++) {
        this.solvePair(partGrid, solver, pair);
        this.bytes += store?.save(pair, solver.plan) ?? 0;
        onProgress?.(++done / total, this.bytes);
      }
    }
  }

  /** What every place of a part is worth at a pair. */
  valuesAt(index: number, pair: number): Float64Array {
    const key = pair * this.solvers.length + index;
    const known = this.cache.get(key);
    if (known) return known;
    const { plan, sweeper } = this.load(index, pair, this.table);
    for (const component of plan.part.components) sweeper.sweep(component, NOBODY, false);
    this.cached += plan.values.length;
    if (this.cached > CACHED_VALUES) {
      this.cache.clear();
      this.cached = 0;
    }
    const values = plan.values.slice();
    this.cache.set(key, values);
    return values;
  }

  /** Takes up the plan of a part at a pair: exits are priced by `exits`, and returns as solved. */
  load(index: number, pair: number, exits: Float64Array): PolicyIteration {
    const { grid, table } = this;
    const partGrid = at(grid.partGrids, index);
    const solver = at(this.solvers, index);
    const { values } = solver.plan;
    at(this.stores, index).load(pair, solver.plan);
    grid.route(partGrid, pair);
    grid.priceExits(partGrid.part, exits, values);
    let cell = cellOf(partGrid, pair);
    for (const { firstReturn, firstNode } of partGrid.part.components) {
      for (let place = firstReturn; place < firstNode; place++) values[place] = table[cell++] ?? 0;
    }
    return solver;
  }

  private solvePair(partGrid: PartGrid, solver: PolicyIteration, pair: number): void {
    const { grid, table } = this;
    const { part, hp } = partGrid;
    const { values, picks } = solver.plan;
    const [row, column] = [(pair / hp[1].length) | 0, pair % hp[1].length];
    grid.route(partGrid, pair);
    grid.priceExits(part, table, values);
    for (const { slot, script } of part.scripts)
      picks[slot] = script(at(hp[0], row), at(hp[1], column));
    // One more HP for one duelist is worth about the same, whatever the other has.
    const left = column > 0 ? part.entries.length : 0;
    const up = row > 0 ? part.entries.length * hp[1].length : 0;
    let cell = cellOf(partGrid, pair);
    for (const component of part.components) {
      for (let place = component.firstReturn; place < component.firstNode; place++, cell++) {
        const slope =
          left > 0 && up > 0 ? (table[cell - left] ?? 0) - (table[cell - left - up] ?? 0) : 0;
        values[place] = (table[cell - (up || left)] ?? 0) + slope;
      }
      if (component.cuts.length === 0) solver.sweeper.sweep(component, BOTH_AFRESH, false);
      else if (component.contested) solveContested(solver, component);
      else solver.solve(component);
    }
    keepEntries(partGrid, pair, values, table);
  }
}
