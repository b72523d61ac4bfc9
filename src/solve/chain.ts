/**
 * A small Markov chain that play leaves sooner or later, or never.
 *
 * Row i of `rows` holds `size` chances to go next to each state, then the chance to leave the
 * chain, then the mean gain on the way (what leaving pays included), or several kinds of gain.
 * Elimination adds and multiplies chances but never subtracts them, so a chain that is left once in
 * a million steps is solved as precisely as any other, and one that is never left is told exactly.
 */
export class Chain {
  readonly size: number;
  readonly width: number;
  readonly rows: Float64Array;
  /** After `solve`, the mean total gain from each state: all states for one kind, then the next. */
  readonly totals: Float64Array;

  constructor(size: number, kindsOfGain = 1) {
    this.size = size;
    this.width = size + 1 + kindsOfGain;
    this.rows = new Float64Array(size * this.width);
    this.totals = new Float64Array(size * kindsOfGain);
  }

  /** Uses up `rows`. Play that never leaves is worth `endless` of the first kind of gain. */
  solve(endless: number): void {
    const { size, width, rows, totals } = this;
    for (let state = 0; state < size; state++) this.eliminate(state, endless);
    for (let gain = size + 1, first = 0; gain < width; gain++, first += size) {
      for (let state = size - 1; state >= 0; state--) {
        const row = state * width;
        let total = rows[row + gain] ?? 0;
        for (let later = state + 1; later < size; later++) {
          total += (rows[row + later] ?? 0) * (totals[first + later] ?? 0);
        }
        totals[first + state] = total;
      }
    }
  }

  /**
   * After `solve`, turns the chance to enter the chain at each state into the mean number of visits
   * to it. Returns the chance never to leave; the counts are then finite, and too low.
   */
  countVisits(visits: Float64Array): number {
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
  private eliminate(state: number, endless: number): void {
    const { size, width, rows } = this;
    const row = state * width;
    let onward = 0;
    for (let column = state + 1; column <= size; column++) onward += rows[row + column] ?? 0;
    // The chance to stay put is needed no more, so its cell keeps this for `countVisits`.
    rows[row + state] = onward;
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
