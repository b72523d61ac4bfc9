import { MatrixGame } from '../../core/matrix-game.ts';
import { type Seat, signOf } from '../duel.ts';
import type { Part } from './layout.ts';
import { type Plan, rowsAt } from './plan.ts';

/** Added to every value, so that a game worth 0 still has an inverse. */
const LIFT = 2;
/** A pick that does better than a mix by less than this does so by rounding. */
const ROUNDING = 2e-14;

/**
 * Solves the nodes at which both seats pick in secret. From one sweep to the next, the picks
 * worth making seldom change, only their chances do: so it first tries the square of those picks.
 */
export class SecretPicks {
  private readonly part: Part;
  private readonly game: MatrixGame;
  private readonly usedRows: Int32Array;
  private readonly usedColumns: Int32Array;
  /** The payoffs among the used picks, and then their inverse. */
  private readonly square: Float64Array;
  private readonly rowChances: Float64Array;
  private readonly columnChances: Float64Array;

  constructor(part: Part) {
    const most = part.widest;
    this.part = part;
    this.game = new MatrixGame(most, most);
    this.usedRows = new Int32Array(most);
    this.usedColumns = new Int32Array(most);
    this.square = new Float64Array(most * most);
    this.rowChances = new Float64Array(most);
    this.columnChances = new Float64Array(most);
  }

  solve(plan: Plan, node: number): void {
    if (!this.reweigh(plan, node)) this.solveAfresh(plan, node);
  }

  /**
   * One seat meets the other's mix as it stands, and changes its own for a gain above `margin`.
   * Returns whether it did.
   */
  reply({ mixes, values }: Plan, node: number, seat: Seat, margin: number): boolean {
    const { part, usedRows: used } = this;
    const { links } = part;
    const rows = rowsAt(part, node);
    const columns = part.details[node] ?? 0;
    const link = part.firstLinks[node] ?? 0;
    const slot = part.slots[node] ?? 0;
    const options = seat === 0 ? rows : columns;
    const step = seat === 0 ? columns : 1;
    const mix = seat === 0 ? slot : slot + rows;
    const otherMix = seat === 0 ? slot + rows : slot;
    const otherStep = seat === 0 ? 1 : columns;
    const sign = signOf(seat);
    const count = listUsed(mixes, otherMix, rows + columns - options, used);
    let asItStands = 0;
    let best = 0;
    let most = -Infinity;
    for (let option = 0; option < options; option++) {
      let value = 0;
      for (let index = 0; index < count; index++) {
        const other = used[index] ?? 0;
        const next = links[link + option * step + other * otherStep] ?? 0;
        value += sign * (mixes[otherMix + other] ?? 0) * (values[next] ?? 0);
      }
      asItStands += value * (mixes[mix + option] ?? 0);
      if (value > most) {
        most = value;
        best = option;
      }
    }
    const changes = most > asItStands + margin;
    values[node] = sign * (changes ? most : asItStands);
    if (changes) mixes.fill(0, mix, mix + options)[mix + best] = 1;
    return changes;
  }

  private solveAfresh({ mixes, values }: Plan, node: number): void {
    const { part, game } = this;
    const rows = rowsAt(part, node);
    const columns = part.details[node] ?? 0;
    const link = part.firstLinks[node] ?? 0;
    const mix = part.slots[node] ?? 0;
    for (let cell = 0; cell < rows * columns; cell++) {
      game.payoffs[cell] = values[part.links[link + cell] ?? 0] ?? 0;
    }
    values[node] = game.solve(rows, columns);
    for (let row = 0; row < rows; row++) mixes[mix + row] = game.rowMix[row] ?? 0;
    for (let column = 0; column < columns; column++) {
      mixes[mix + rows + column] = game.columnMix[column] ?? 0;
    }
  }

  /** Returns false, and changes nothing, if the picks used so far are no longer the best. */
  private reweigh({ mixes, values }: Plan, node: number): boolean {
    const { part, usedRows, usedColumns, square, rowChances, columnChances } = this;
    const { links } = part;
    const rows = rowsAt(part, node);
    const columns = part.details[node] ?? 0;
    const link = part.firstLinks[node] ?? 0;
    const mix = part.slots[node] ?? 0;
    const size = listUsed(mixes, mix, rows, usedRows);
    if (listUsed(mixes, mix + rows, columns, usedColumns) !== size) return false;
    for (let row = 0; row < size; row++) {
      const start = link + (usedRows[row] ?? 0) * columns;
      for (let column = 0; column < size; column++) {
        const next = links[start + (usedColumns[column] ?? 0)] ?? 0;
        square[row * size + column] = LIFT + (values[next] ?? 0);
      }
    }
    if (!this.equalize(size)) return false;

    let floor = Infinity;
    for (let column = 0; column < columns; column++) {
      let value = 0;
      for (let row = 0; row < size; row++) {
        const next = links[link + (usedRows[row] ?? 0) * columns + column] ?? 0;
        value += (rowChances[row] ?? 0) * (values[next] ?? 0);
      }
      if (value < floor) floor = value;
    }
    for (let row = 0; row < rows; row++) {
      let value = 0;
      for (let column = 0; column < size; column++) {
        const next = links[link + row * columns + (usedColumns[column] ?? 0)] ?? 0;
        value += (columnChances[column] ?? 0) * (values[next] ?? 0);
      }
      if (value > floor + ROUNDING) return false;
    }

    values[node] = floor;
    for (let used = 0; used < size; used++) {
      mixes[mix + (usedRows[used] ?? 0)] = rowChances[used] ?? 0;
      mixes[mix + rows + (usedColumns[used] ?? 0)] = columnChances[used] ?? 0;
    }
    return true;
  }

  /**
   * Finds the chances that make all of the other's used picks equally good: in proportion, the sums
   * of the columns and of the rows of the inverse. Returns false unless all are clearly above 0.
   */
  private equalize(size: number): boolean {
    const { square, rowChances, columnChances } = this;
    invert(square, size);
    let total = 0;
    for (let used = 0; used < size; used++) {
      let down = 0;
      let across = 0;
      for (let other = 0; other < size; other++) {
        down += square[other * size + used] ?? 0;
        across += square[used * size + other] ?? 0;
      }
      if (!(down > ROUNDING && across > ROUNDING && down + across < 2 * LIFT)) return false;
      rowChances[used] = down;
      columnChances[used] = across;
      total += down;
    }
    let columnTotal = 0;
    for (let used = 0; used < size; used++) columnTotal += columnChances[used] ?? 0;
    for (let used = 0; used < size; used++) {
      rowChances[used] = (rowChances[used] ?? 0) / total;
      columnChances[used] = (columnChances[used] ?? 0) / columnTotal;
    }
    return true;
  }
}

/** Writes into `used` the options that a mix takes at all, and returns how many there are. */
function listUsed(mixes: Float64Array, start: number, options: number, used: Int32Array): number {
  let count = 0;
  for (let option = 0; option < options; option++) {
    if (mixes[start + option] !== 0) used[count++] = option;
  }
  return count;
}

/** Gauss-Jordan in place. It takes no care over small pivots, since the result is checked. */
function invert(square: Float64Array, size: number): void {
  for (let step = 0; step < size; step++) {
    const source = step * size;
    const inverse = 1 / (square[source + step] ?? 0);
    square[source + step] = 1;
    for (let cell = source; cell < source + size; cell++)
      square[cell] = (square[cell] ?? 0) * inverse;
    for (let start = 0; start < size * size; start += size) {
      if (start === source) continue;
      const factor = square[start + step] ?? 0;
      square[start + step] = 0;
      for (let offset = 0; offset < size; offset++) {
        square[start + offset] =
          (square[start + offset] ?? 0) - factor * (square[source + offset] ?? 0);
      }
    }
  }
}
