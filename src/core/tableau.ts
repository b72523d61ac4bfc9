/**
 * The simplex method for a matrix game. With payoffs A scaled into [1, 2], the column mix is the
 * y >= 0 with the greatest sum such that Ay <= 1, and the row mix is that program's dual.
 *
 * `cells` holds rows + 1 lines of columns + 1 numbers. Each line but the last is a basic variable,
 * and ends in its value; the last holds what each other variable would add to the sum. A label of
 * 0 or more is a column of the game, and the label ~r is the slack of row r.
 */

const LEAST_GAIN = 1e-14;
const LEAST_PIVOT = 1e-11;
/** How far below 0 a variable may be pushed, for the sake of a larger and so safer pivot. */
const TOLERANCE = 1e-14;
/** Far more pivots for each row and column than any game needs, unless it is cycling. */
const PIVOTS_A_LINE = 50;
/** Its multiples are spread evenly over [0, 1), and no two are alike. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export class Tableau {
  readonly rowMix: Float64Array;
  readonly columnMix: Float64Array;
  private readonly cells: Float64Array;
  private readonly lineLabels: Int32Array;
  private readonly columnLabels: Int32Array;
  private rows = 0;
  private columns = 0;

  constructor(mostRows: number, mostColumns: number) {
    this.rowMix = new Float64Array(mostRows);
    this.columnMix = new Float64Array(mostColumns);
    this.cells = new Float64Array((mostRows + 1) * (mostColumns + 1));
    this.lineLabels = new Int32Array(mostRows);
    this.columnLabels = new Int32Array(mostColumns);
  }

  /** Takes payoffs from `least` to `least + spread`, and moves each bound by up to `shake`. */
  load(
    payoffs: Float64Array,
    rows: number,
    columns: number,
    least: number,
    spread: number,
    shake: number,
  ): void {
    const { cells } = this;
    const scale = 1 / spread;
    this.rows = rows;
    this.columns = columns;
    let cell = 0;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        cells[cell++] = 1 + ((payoffs[row * columns + column] ?? 0) - least) * scale;
      }
      cells[cell++] = shake === 0 ? 1 : 1 + shake * ((row * GOLDEN_RATIO) % 1);
      this.lineLabels[row] = ~row;
    }
    for (let column = 0; column < columns; column++) {
      cells[cell++] = shake === 0 ? 1 : 1 + shake * ((column * GOLDEN_RATIO) % 1);
      this.columnLabels[column] = column;
    }
    cells[cell] = 0;
  }

  /** Finds both mixes, starting from the column that `guess` favours. */
  optimize(guess: Float64Array): void {
    let column = 0;
    for (let other = 1; other < this.columns; other++) {
      if ((guess[other] ?? 0) > (guess[column] ?? 0)) column = other;
    }
    for (let left = PIVOTS_A_LINE * (this.rows + this.columns); left > 0 && column >= 0; left--) {
      const line = this.leavingLine(column);
      if (line < 0) break;
      this.pivot(line, column);
      column = this.enteringColumn();
    }
    this.readMixes();
  }

  private enteringColumn(): number {
    const { cells, columns } = this;
    const gains = this.rows * (columns + 1);
    let best = -1;
    let most = LEAST_GAIN;
    for (let column = 0; column < columns; column++) {
      const gain = cells[gains + column] ?? 0;
      if (gain > most) {
        most = gain;
        best = column;
      }
    }
    return best;
  }

  /** Harris's ratio test: of the lines that run out about first, the one with the largest pivot. */
  private leavingLine(column: number): number {
    const { cells, rows, columns } = this;
    const width = columns + 1;
    let step = Infinity;
    for (let start = 0; start < rows * width; start += width) {
      const rate = cells[start + column] ?? 0;
      const room = Math.max(0, cells[start + columns] ?? 0) + TOLERANCE;
      if (rate > LEAST_PIVOT && room < step * rate) step = room / rate;
    }
    let best = -1;
    let largest = LEAST_PIVOT;
    for (let line = 0; line < rows; line++) {
      const rate = cells[line * width + column] ?? 0;
      if (rate > largest && (cells[line * width + columns] ?? 0) <= step * rate) {
        largest = rate;
        best = line;
      }
    }
    return best;
  }

  private pivot(line: number, column: number): void {
    const { cells, rows, columns, lineLabels, columnLabels } = this;
    const width = columns + 1;
    const source = line * width;
    const inverse = 1 / (cells[source + column] ?? 0);
    cells[source + column] = 1;
    cells[source + columns] = Math.max(0, cells[source + columns] ?? 0);
    for (let cell = source; cell < source + width; cell++) {
      cells[cell] = (cells[cell] ?? 0) * inverse;
    }
    for (let start = 0; start <= rows * width; start += width) {
      if (start === source) continue;
      const factor = cells[start + column] ?? 0;
      cells[start + column] = 0;
      for (let offset = 0; offset < width; offset++) {
        cells[start + offset] =
          (cells[start + offset] ?? 0) - factor * (cells[source + offset] ?? 0);
      }
    }
    const leaving = lineLabels[line] ?? 0;
    lineLabels[line] = columnLabels[column] ?? 0;
    columnLabels[column] = leaving;
  }

  private readMixes(): void {
    const { cells, rows, columns, rowMix, columnMix } = this;
    const width = columns + 1;
    for (let row = 0; row < rows; row++) rowMix[row] = 0;
    for (let column = 0; column < columns; column++) {
      const label = this.columnLabels[column] ?? 0;
      if (label < 0) rowMix[~label] = -(cells[rows * width + column] ?? 0);
      columnMix[column] = 0;
    }
    for (let line = 0; line < rows; line++) {
      const label = this.lineLabels[line] ?? 0;
      if (label >= 0) columnMix[label] = cells[line * width + columns] ?? 0;
    }
    normalize(rowMix, rows);
    normalize(columnMix, columns);
  }
}

/** Turns weights into chances. A weight that is only rounding becomes 0. */
function normalize(mix: Float64Array, length: number): void {
  let total = 0;
  for (let index = 0; index < length; index++) {
    const weight = mix[index] ?? 0;
    if (weight > TOLERANCE) total += weight;
    else mix[index] = 0;
  }
  for (let index = 0; index < length; index++) mix[index] = (mix[index] ?? 0) / total;
}
