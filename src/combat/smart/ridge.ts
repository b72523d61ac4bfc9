/** Weighted least squares, drawn toward a prior. */

export class Ridge {
  readonly #size: number;
  /** The normal equations: the lower triangle of their matrix, and their right side. */
  readonly #products: Float64Array;
  readonly #targets: Float64Array;

  constructor(size: number) {
    this.#size = size;
    this.#products = new Float64Array(size * size);
    this.#targets = new Float64Array(size);
  }

  /** Lets what has been added so far count for less. */
  fade(share: number): void {
    for (const sums of [this.#products, this.#targets]) {
      for (let cell = 0; cell < sums.length; cell++) sums[cell] = share * (sums[cell] ?? 0);
    }
  }

  /** A row has `values` in its `columns`, which rise. `weighted` is its target times its `weight`. */
  add(
    columns: readonly number[],
    values: readonly number[],
    weight: number,
    weighted: number,
  ): void {
    const [products, targets] = [this.#products, this.#targets];
    for (let place = 0; place < columns.length; place++) {
      const [column, value] = [columns[place] ?? 0, values[place] ?? 0];
      const row = column * this.#size;
      targets[column] = (targets[column] ?? 0) + weighted * value;
      for (let other = 0; other <= place; other++) {
        const cell = row + (columns[other] ?? 0);
        products[cell] = (products[cell] ?? 0) + weight * value * (values[other] ?? 0);
      }
    }
  }

  /** Solves for the columns that `prior` has. `precision` gives the inverse of its covariance. */
  solve(prior: Float64Array, precision: (row: number, column: number) => number): Float64Array {
    const size = prior.length;
    const lower = new Float64Array(size * size);
    const solution = this.#targets.slice(0, size);
    const cell = (row: number, column: number): number => lower[row * size + column] ?? 0;
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        const pull = precision(row, column);
        solution[row] = (solution[row] ?? 0) + pull * (prior[column] ?? 0);
        lower[row * size + column] = (this.#products[row * this.#size + column] ?? 0) + pull;
      }
    }
    // Cholesky's factor, with the forward substitution done row by row.
    for (let row = 0; row < size; row++) {
      for (let column = 0; column <= row; column++) {
        let rest = cell(row, column);
        for (let inner = 0; inner < column; inner++) rest -= cell(row, inner) * cell(column, inner);
        lower[row * size + column] = column === row ? Math.sqrt(rest) : rest / cell(column, column);
        if (column < row)
          solution[row] = (solution[row] ?? 0) - cell(row, column) * (solution[column] ?? 0);
      }
      solution[row] = (solution[row] ?? 0) / cell(row, row);
    }
    for (let row = size - 1; row >= 0; row--) {
      solution[row] = (solution[row] ?? 0) / cell(row, row);
      for (let column = 0; column < row; column++) {
        solution[column] = (solution[column] ?? 0) - cell(row, column) * (solution[row] ?? 0);
      }
    }
    return solution;
  }
}
