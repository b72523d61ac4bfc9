import { Tableau } from './tableau.ts';

/** Best play in a zero-sum game where the row player wants a high payoff. */
export interface MatrixSolution {
  readonly value: number;
  /** The chance with which to pick each row. */
  readonly rowMix: number[];
  readonly columnMix: number[];
  /** How much the best replies to the two mixes differ: 0 but for rounding. It bounds the error. */
  readonly gap: number;
}

/** Solves the game whose payoff to the row player is `payoffs[row][column]`. */
export function solveMatrixGame(payoffs: readonly (readonly number[])[]): MatrixSolution {
  const rows = payoffs.length;
  const columns = payoffs[0]?.length ?? 0;
  const isWhole = (row: readonly number[]): boolean =>
    row.length === columns && row.every(Number.isFinite);
  if (columns === 0 || !payoffs.every(isWhole)) {
    throw new RangeError('A matrix game needs a finite payoff for every row and column.');
  }
  const game = new MatrixGame(rows, columns);
  for (const [index, row] of payoffs.entries()) game.payoffs.set(row, index * columns);
  const value = game.solve(rows, columns);
  return { value, rowMix: [...game.rowMix], columnMix: [...game.columnMix], gap: game.gap };
}

/** A gap below this share of the payoffs' spread is rounding. */
const CLOSE_ENOUGH = 1e-13;

/** Nearly equal rows can force a pivot on rounding noise. Each try shakes the ties apart more. */
const SHAKES = [0, 1e-12, 1e-10, 1e-8, 1e-6];

/**
 * Room to solve many games without allocating. Fill `payoffs` row by row, with no space between
 * rows, call `solve`, and read the mixes.
 */
export class MatrixGame {
  readonly payoffs: Float64Array;
  readonly rowMix: Float64Array;
  readonly columnMix: Float64Array;
  /** What the row mix is sure to get, and the most that the column mix can lose. */
  private floor = 0;
  private ceiling = 0;
  private readonly tableau: Tableau;

  constructor(mostRows: number, mostColumns: number) {
    this.payoffs = new Float64Array(mostRows * mostColumns);
    this.rowMix = new Float64Array(mostRows);
    this.columnMix = new Float64Array(mostColumns);
    this.tableau = new Tableau(mostRows, mostColumns);
  }

  /** How much the best replies to the two mixes differ. */
  get gap(): number {
    return Math.max(0, this.ceiling - this.floor);
  }

  /** Returns the value. Where one row and one column are best, it picks the first such. */
  solve(rows: number, columns: number): number {
    const least = this.pickSafestRow(rows, columns);
    const most = this.pickSafestColumn(rows, columns);
    const spread = most - least;
    const rounding = CLOSE_ENOUGH * spread + 4 * Number.EPSILON * Math.max(most, -least);
    for (let index = 0; index < SHAKES.length && this.gap > rounding; index++) {
      this.tableau.load(this.payoffs, rows, columns, least, spread, SHAKES[index] ?? 0);
      this.tableau.optimize(this.columnMix);
      this.keepBetterMixes(rows, columns);
    }
    return (this.floor + this.ceiling) / 2;
  }

  /** Returns the least payoff of all. */
  private pickSafestRow(rows: number, columns: number): number {
    const { payoffs, rowMix } = this;
    let least = Infinity;
    let floor = -Infinity;
    let safest = 0;
    for (let row = 0; row < rows; row++) {
      let worst = Infinity;
      for (let cell = row * columns; cell < (row + 1) * columns; cell++) {
        const payoff = payoffs[cell] ?? 0;
        if (payoff < worst) worst = payoff;
      }
      if (worst < least) least = worst;
      if (worst > floor) {
        floor = worst;
        safest = row;
      }
      rowMix[row] = 0;
    }
    rowMix[safest] = 1;
    this.floor = floor;
    return least;
  }

  /** Returns the greatest payoff of all. */
  private pickSafestColumn(rows: number, columns: number): number {
    const { payoffs, columnMix } = this;
    let most = -Infinity;
    let ceiling = Infinity;
    let safest = 0;
    for (let column = 0; column < columns; column++) {
      let worst = -Infinity;
      for (let cell = column; cell < rows * columns; cell += columns) {
        const payoff = payoffs[cell] ?? 0;
        if (payoff > worst) worst = payoff;
      }
      if (worst > most) most = worst;
      if (worst < ceiling) {
        ceiling = worst;
        safest = column;
      }
      columnMix[column] = 0;
    }
    columnMix[safest] = 1;
    this.ceiling = ceiling;
    return most;
  }

  /** Judges the tableau's mixes by the true payoffs, so that no rounding in it can mislead. */
  private keepBetterMixes(rows: number, columns: number): void {
    const { payoffs } = this;
    const { rowMix, columnMix } = this.tableau;
    let floor = Infinity;
    for (let column = 0; column < columns; column++) {
      let payoff = 0;
      for (let row = 0; row < rows; row++) {
        payoff += (rowMix[row] ?? 0) * (payoffs[row * columns + column] ?? 0);
      }
      floor = Math.min(floor, payoff);
    }
    let ceiling = -Infinity;
    for (let row = 0; row < rows; row++) {
      let payoff = 0;
      for (let column = 0; column < columns; column++) {
        payoff += (columnMix[column] ?? 0) * (payoffs[row * columns + column] ?? 0);
      }
      ceiling = Math.max(ceiling, payoff);
    }
    if (floor > this.floor) {
      this.floor = floor;
      for (let row = 0; row < rows; row++) this.rowMix[row] = rowMix[row] ?? 0;
    }
    if (ceiling < this.ceiling) {
      this.ceiling = ceiling;
      for (let column = 0; column < columns; column++) {
        this.columnMix[column] = columnMix[column] ?? 0;
      }
    }
  }
}
