/**
 * A Markov chain that play leaves sooner or later, or never.
 *
 * Row i of `rows` holds `size` chances to go next to each state, then the chance to leave the
 * chain, then the mean gain on the way (what leaving pays included).
 * Elimination adds and multiplies chances but never subtracts them, so a chain that is left once in
 * a million steps is solved as precisely as any other, and one that is never left is told exactly.
 */
export class Chain {
  readonly size: number;
  readonly width: number;
  readonly rows: Float64Array;
  /** After `solve`, the mean total gain from each state. */
  readonly totals: Float64Array;
  /** The columns of one row that are not 0. Most are. */
  private readonly filled: Int32Array;

  constructor(size: number) {
    this.size = size;
    this.width = size + 2;
    this.rows = new Float64Array(size * this.width);
    this.totals = new Float64Array(size);
    this.filled = new Int32Array(this.width);
  }

  /** Uses up `rows`. Play that never leaves gains nothing. */
  solve(): void {
    const { size, width, rows, totals } = this;
    for (let state = 0; state < size; state++) this.eliminate(state);
    for (let state = size - 1; state >= 0; state--) {
      const row = state * width;
      let total = rows[row + size + 1] ?? 0;
      for (let later = state + 1; later < size; later++) {
        total += (rows[row + later] ?? 0) * (totals[later] ?? 0);
      }
      totals[state] = total;
    }
  }

  /**
   * After `solve`, turns the chance to enter the chain at each state into the mean number of visits
   * to it. Returns the chance never to leave; the counts are then finite, and too low.
   */
  countVisits(visits: number[]): number {
    const { size, width, rows } = this;
    for (let state = 0; state < size; state++) {
      for (let later = state + 1; later < size; later++) {
        const share = rows[state * width + later] ?? 0;
        visits[later] = (visits[later] ?? 0) + (visits[state] ?? 0) * share;
      }
    }
    let endless = 0;
    for (let state = size - 1; state >= 0; state--) {
      let arrivals = visits[state] ?? 0;
      for (let later = state + 1; later < size; later++) {
        arrivals += (visits[later] ?? 0) * (rows[later * width + state] ?? 0);
      }
      const onward = rows[state * width + state] ?? 0;
      if (onward === 0) endless += arrivals;
      visits[state] = onward === 0 ? 0 : arrivals / onward;
    }
    return endless;
  }

  /** Sends every later state that leads here straight on to where this one leads. */
  private eliminate(state: number): void {
    const { size, width, rows, filled } = this;
    const row = state * width;
    let onward = 0;
    for (let column = state + 1; column <= size; column++) onward += rows[row + column] ?? 0;
    // The chance to stay put is needed no more, so its cell keeps this for `countVisits`.
    rows[row + state] = onward;
    if (onward === 0) {
      rows[row + size] = 1;
      rows[row + size + 1] = 0;
    }
    let count = 0;
    for (let column = state + 1; column < width; column++) {
      if (rows[row + column] === 0) continue;
      rows[row + column] = (rows[row + column] ?? 0) / (onward || 1);
      filled[count++] = column;
    }
    for (let other = row + width; other < rows.length; other += width) {
      const chance = rows[other + state] ?? 0;
      if (chance === 0) continue;
      for (let index = 0; index < count; index++) {
        const column = filled[index] ?? 0;
        rows[other + column] = (rows[other + column] ?? 0) + chance * (rows[row + column] ?? 0);
      }
    }
  }
}
