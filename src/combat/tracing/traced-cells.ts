import { Cells } from '../cells.ts';

/** What a cell is to a trial. One that is only for show is neither, and is not followed. */
export const KEYED = 1;
export const JUDGED = 2;

const LIMIT_BITS = 14;
const HIGHEST_LIMIT = 2 ** LIMIT_BITS - 1;

/** A question about HP, as a number below 0: whether the value in `cell` is at most `limit`. */
export const questionOf = (cell: number, limit: number): number =>
  ~((cell << LIMIT_BITS) | Math.min(Math.max(0, limit), HIGHEST_LIMIT));

/** What a probe finds. It is a cell, or a question about one. */
export function probe(values: Int32Array, probed: number): number {
  if (probed >= 0) return values[probed] ?? 0;
  return Number((values[~probed >> LIMIT_BITS] ?? 0) <= (~probed & HIGHEST_LIMIT));
}

/**
 * Cells that note which of them the rules read, and can take back what the rules write. Work on them
 * is done in *spans*, one within another.
 */
export class TracedCells extends Cells {
  /** For each cell that a span has read or written: the cell, its value then, and its mark then. */
  readonly #journal: number[] = [];
  #entries = 0;
  /** What the span in hand has been found to depend on, in the order that it was first read. */
  #probes: number[] = [];
  readonly #roles: Uint8Array;
  /** The latest span to have read or written each cell. */
  readonly #marks: Int32Array;
  #span = 0;
  #spans = 0;
  /** Where the entries of the span in hand begin. */
  #first = 0;

  constructor(roles: Uint8Array) {
    super(roles.length);
    this.#roles = roles;
    this.#marks = new Int32Array(roles.length);
  }

  override get(cell: number): number {
    if (this.#marks[cell] !== this.#span) this.#meet(cell, KEYED);
    return this.values[cell] ?? 0;
  }

  /** By how much a judged cell changes depends on what was there before, so to write it is to read it. */
  override set(cell: number, value: number): void {
    if (this.#marks[cell] !== this.#span) this.#meet(cell, JUDGED);
    this.values[cell] = value;
  }

  override clear(first: number, count: number): void {
    for (let cell = first; cell < first + count; cell++) this.set(cell, 0);
  }

  override copy(from: number, to: number, count: number): void {
    for (let cell = 0; cell < count; cell++) this.set(to + cell, this.get(from + cell));
  }

  /** The span in hand depends on this probe, unless it has written that cell itself. */
  note(probed: number): void {
    if (probed >= 0) this.get(probed);
    else if (!this.#probes.includes(probed)) this.#probes.push(probed);
  }

  /** Runs `work` as a span, and takes back all that it wrote. What it read is added to `probes`. */
  tentatively<Result>(work: () => Result, probes: number[] = []): Result {
    const [outer, outerFirst, outerProbes] = [this.#span, this.#first, this.#probes];
    const journal = this.#journal;
    const first = this.#entries;
    this.#span = ++this.#spans;
    this.#first = first;
    this.#probes = probes;
    const result = work();
    for (let entry = first; entry < this.#entries; entry += 3) {
      const cell = journal[entry] ?? 0;
      this.values[cell] = journal[entry + 1] ?? 0;
      this.#marks[cell] = journal[entry + 2] ?? 0;
    }
    this.#entries = first;
    this.#span = outer;
    this.#first = outerFirst;
    this.#probes = outerProbes;
    if (outer !== 0) for (const probed of probes) this.note(probed);
    return result;
  }

  /** The number of the span in hand. Those within it have higher ones. */
  get span(): number {
    return this.#span;
  }

  /** Whether a span in hand, or one that is in hand within it, has read or written a cell. */
  hasMet(cell: number, span: number): boolean {
    return (this.#marks[cell] ?? 0) >= span;
  }

  /** The judged cells that the span in hand has changed. */
  changes(): { cell: number; before: number }[] {
    const journal = this.#journal;
    const changes = [];
    for (let entry = this.#first; entry < this.#entries; entry += 3) {
      const cell = journal[entry] ?? 0;
      const before = journal[entry + 1] ?? 0;
      if (this.#roles[cell] === JUDGED && this.values[cell] !== before)
        changes.push({ cell, before });
    }
    return changes;
  }

  /** A span's first use of a cell. It is a probe if the cell's role is at least `least`. */
  #meet(cell: number, least: number): void {
    const journal = this.#journal;
    journal[this.#entries++] = cell;
    journal[this.#entries++] = this.values[cell] ?? 0;
    journal[this.#entries++] = this.#marks[cell] ?? 0;
    this.#marks[cell] = this.#span;
    if ((this.#roles[cell] ?? 0) >= least) this.#probes.push(cell);
  }
}
