/** All the numbers of one fight. Each field is a cell, or a run of them, and 0 is its blank. */
export class Cells {
  declare readonly values: Int32Array;

  constructor(size: number) {
    this.values = new Int32Array(size);
  }

  get(cell: number): number {
    return this.values[cell] ?? 0;
  }

  set(cell: number, value: number): void {
    this.values[cell] = value;
  }

  /** Makes so many cells blank. For so few, a loop is quicker than `fill`. */
  clear(first: number, count: number): void {
    const { values } = this;
    for (let cell = first; cell < first + count; cell++) values[cell] = 0;
  }

  /** Copies so many cells, the first first. */
  copy(from: number, to: number, count: number): void {
    const { values } = this;
    for (let cell = 0; cell < count; cell++) values[to + cell] = values[from + cell] ?? 0;
  }

  /** Each cell that is not blank, followed by its value. */
  save(): number[] {
    const { values } = this;
    const saved: number[] = [];
    for (let cell = 0; cell < values.length; cell++) {
      const value = values[cell] ?? 0;
      if (value !== 0) saved.push(cell, value);
    }
    return saved;
  }

  load(saved: readonly number[]): void {
    const { values } = this;
    values.fill(0);
    for (let place = 0; place < saved.length; place += 2) {
      values[saved[place] ?? 0] = saved[place + 1] ?? 0;
    }
  }
}

/** Gives each distinct value a number from 1 up, so that a cell can hold it. */
export class Interned {
  readonly #values: unknown[] = [undefined];
  readonly #byText = new Map<string, number>();
  readonly #byObject = new WeakMap<object, number>();

  numberOf(value: unknown): number {
    if (typeof value === 'string') return this.#numbered(value, value);
    const key = Object(value);
    const known = this.#byObject.get(key);
    if (known !== undefined) return known;
    const number = this.#numbered(`\n${JSON.stringify(value)}`, value);
    this.#byObject.set(key, number);
    return number;
  }

  #numbered(text: string, value: unknown): number {
    const known = this.#byText.get(text);
    if (known !== undefined) return known;
    this.#byText.set(text, this.#values.length);
    return this.#values.push(value) - 1;
  }

  valueOf(number: number): unknown {
    return this.#values[number];
  }
}
