/** The slots of a table at first, and at most. */
const SLOTS = { first: 2 ** 6, most: 2 ** 17 };

/**
 * What has been worked out, by a key of four whole numbers whose first is never 0. Each key has one
 * slot, and takes it from any other: to lose an entry costs time, but changes no pick.
 */
export class Kept<Value> {
  #keys = new Int32Array(4 * SLOTS.first);
  #values: Value[] = [];
  #misses = 0;
  #slot = 0;
  readonly #blank: Value;

  constructor(blank: Value) {
    this.#blank = blank;
    this.#grow(SLOTS.first);
  }

  /** If this finds nothing, `add` must come next. */
  find(first: number, second: number, third: number, fourth: number): Value | undefined {
    const slots = this.#values.length;
    if (this.#misses > slots && slots < SLOTS.most) this.#grow(Math.min(SLOTS.most, 8 * slots));
    const keys = this.#keys;
    const mixed = Math.imul(first, 0x2c1b3c6d) + Math.imul(third, 0x51ed270b) + second;
    const hash = Math.imul(mixed + (fourth << 12), 0x297a2d39);
    this.#slot = (hash ^ (hash >>> 15)) & (this.#values.length - 1);
    const cell = 4 * this.#slot;
    if (
      keys[cell] === first &&
      keys[cell + 1] === second &&
      keys[cell + 2] === third &&
      keys[cell + 3] === fourth
    )
      return this.#values[this.#slot];
    keys[cell] = first;
    keys[cell + 1] = second;
    keys[cell + 2] = third;
    keys[cell + 3] = fourth;
    this.#misses++;
    return undefined;
  }

  add(value: Value): Value {
    this.#values[this.#slot] = value;
    return value;
  }

  #grow(slots: number): void {
    this.#keys = new Int32Array(4 * slots);
    this.#values = new Array<Value>(slots).fill(this.#blank);
    this.#misses = 0;
  }
}
