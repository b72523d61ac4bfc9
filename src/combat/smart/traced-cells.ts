import { Cells } from '../cells.ts';

/** What a cell is to a trial. One that is only for show is neither, and is not followed. */
export const KEYED = 1;
export const JUDGED = 2;

/** A question about HP, as a number below 0: whether the value in `cell` is at most `limit`. */
export const questionOf = (cell: number, limit: number): number =>
  -1 - (cell * 2 ** 14 + Math.min(Math.max(0, limit), 2 ** 14 - 1));

/** What a probe finds. It is a cell, or a question about one. */
export function probe(values: Int32Array, probed: number): number {
  if (probed >= 0) return values[probed] ?? 0;
  const question = -1 - probed;
  return Number((values[Math.floor(question / 2 ** 14)] ?? 0) <= question % 2 ** 14);
}

/** Cells that note which of them the rules read, and can take back what the rules write. */
export class TracedCells extends Cells {
  /** What the state in hand has been found to depend on, in the order that it was first read. */
  probes = new Set<number>();
  /** For each write: its cell, the old value, and the step that had written that. */
  readonly journal: number[] = [];
  readonly #roles: Uint8Array;
  readonly #writtenIn: Int32Array;
  #step = -1;
  #steps = 0;

  constructor(roles: Uint8Array) {
    super(roles.length);
    this.#roles = roles;
    this.#writtenIn = new Int32Array(roles.length);
  }

  override get(cell: number): number {
    this.note(cell);
    return this.values[cell] ?? 0;
  }

  override set(cell: number, value: number): void {
    // By how much it changes depends on what was there before.
    if (this.#roles[cell] === JUDGED) this.note(cell);
    this.journal.push(cell, this.values[cell] ?? 0, this.#writtenIn[cell] ?? 0);
    this.#writtenIn[cell] = this.#step;
    this.values[cell] = value;
  }

  /** What the step in hand has written itself is nothing that it depends on. */
  note(probed: number): void {
    if (probed < 0 || (this.#roles[probed] !== 0 && this.#writtenIn[probed] !== this.#step))
      this.probes.add(probed);
  }

  /** Runs `work` as a step of its own, and then takes back all that it wrote. */
  tentatively<Result>(work: (firstWrite: number) => Result): Result {
    const { journal } = this;
    const [outer, first] = [this.#step, journal.length];
    this.#step = ++this.#steps;
    const result = work(first);
    for (let place = journal.length - 3; place >= first; place -= 3) {
      const cell = journal[place] ?? 0;
      this.values[cell] = journal[place + 1] ?? 0;
      this.#writtenIn[cell] = journal[place + 2] ?? 0;
    }
    journal.length = first;
    this.#step = outer;
    return result;
  }

  /** Runs `work`, and returns all that it depended on as well. */
  tracing<Result>(work: () => Result): [Result, number[]] {
    const outer = this.probes;
    this.probes = new Set();
    const result = this.tentatively(work);
    const found = [...this.probes];
    this.probes = outer;
    return [result, found];
  }
}
