/** Numbers rows of whole numbers, all of one width, from 0 up in the order that they are first met. */
export class RowTable {
  /** Fill this, and then ask for its `number`. */
  readonly row: Int32Array;
  #rows: Int32Array;
  #count = 0;
  /** Open addressing, two cells a slot: a row's hash, and its number plus 1. */
  #slots = new Int32Array(256);

  constructor(width: number) {
    this.row = new Int32Array(width);
    this.#rows = new Int32Array(64 * width);
  }

  number(): number {
    const { row } = this;
    const [rows, slots] = [this.#rows, this.#slots];
    const width = row.length;
    let hash = 0;
    for (let cell = 0; cell < width; cell++)
      hash = Math.imul(hash + (row[cell] ?? 0), 0x2c1b3c6d) ^ (hash >>> 15);
    for (let slot = this.#slotOf(hash); ; slot = (slot + 2) & (slots.length - 1)) {
      const number = (slots[slot + 1] ?? 0) - 1;
      if (number < 0) return this.#add(slot, hash);
      if (slots[slot] !== hash) continue;
      let cell = 0;
      while (cell < width && rows[number * width + cell] === row[cell]) cell++;
      if (cell === width) return number;
    }
  }

  #slotOf(hash: number): number {
    return ((hash ^ (hash >>> 13)) << 1) & (this.#slots.length - 1);
  }

  #add(slot: number, hash: number): number {
    const { row } = this;
    const number = this.#count++;
    if (this.#count * row.length > this.#rows.length) {
      const grown = new Int32Array(2 * this.#rows.length);
      grown.set(this.#rows);
      this.#rows = grown;
    }
    this.#rows.set(row, number * row.length);
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = number + 1;
    if (4 * this.#count > this.#slots.length) this.#spread();
    return number;
  }

  #spread(): void {
    const old = this.#slots;
    const slots = new Int32Array(4 * old.length);
    this.#slots = slots;
    for (let from = 0; from < old.length; from += 2) {
      const [hash = 0, held = 0] = [old[from], old[from + 1]];
      if (held === 0) continue;
      let slot = this.#slotOf(hash);
      while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = hash;
      slots[slot + 1] = held;
    }
  }
}
