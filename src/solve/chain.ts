/**
 * A small Markov chain that play leaves sooner or later, or never.
 *
 * Row i of `rows` holds `size` chances to go next to each state, then the chance to leave the
 * chain, then the mean gain on the way (what leaving pays included). Elimination adds and
 * multiplies chances but never subtracts them, so a chain that is left once in a million steps is
 * solved as precisely as any other, and one that is never left is told exactly.
 */
export class Chain {
  readonly size: number;
  readonly width: number;
  readonly rows: Float64Array;
  /** After `solve`, the mean total gain from each state. */
  readonly totals: Float64Array;

  constructor(size: number) {
    this.size = size;
    this.width = size + 2;
    this.rows = new Float64Array(size * this.width);
    this.totals = new Float64Array(size);
  }

  /** Uses up `rows`. Play that never leaves is worth `endless`. */
  solve(endless: number): void {
    const { size, width, rows, totals } = this;
    for (let state = 0; state < size; state++) this.eliminate(state, endless);
    for (let state = size - 1; state >= 0; state--) {
      const row = state * width;
      let total = rows[row + size + 1] ?? 0;
      for (let later = state + 1; later < size; later++) {
        total += (rows[row + later] ?? 0) * (totals[later] ?? 0);
      }
      totals[state] = total;
    }
  }

  /** Sends every later state that leads here straight on to where this one leads. */
  private eliminate(state: number, endless: number): void {
    const { size, width, rows } = this;
    const row = state * width;
    let onward = 0;
    for (let column = state + 1; column <= size; column++) onward += rows[row + column] ?? 0;
    if (onward === 0) {
      rows[row + size] = 1;
      rows[row + size + 1] = endless;
    } else {
      for (let cell = row + state + 1; cell < row + width; cell++) {
        rows[cell] = (rows[cell] ?? 0) / onward;
      }
    }
    for (let other = row + width; other < rows.length; other += width) {
      const chance = rows[other + state] ?? 0;
      if (chance === 0) continue;
      for (let column = state + 1; column < width; column++) {
        rows[other + column] = (rows[other + column] ?? 0) + chance * (rows[row + column] ?? 0);
      }
    }
  }
}
