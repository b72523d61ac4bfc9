/**
 * Remembers trials by what the rules read while making them. The rules are deterministic, so two states
 * that agree on the first so many things read must go on to read the same next one. That makes a trie,
 * which lies in one array so that a look-up stays within a few cache lines:
 *
 *   a step   a probe, and what it found in the first state that came this way
 *   an end   `END`, and the trial's place in `#trials`
 *
 * Where a state finds anything else, a *fork* says at which step it goes on.
 */
import { probe, type TracedCells } from './traced-cells.ts';

const END = 2 ** 30 - 1;

/** A hash table from two whole numbers to a third, which is never 0. */
class Forks {
  #slots = new Int32Array(4 * 256);
  #count = 0;

  get(from: number, value: number): number {
    return this.#slots[this.#slotOf(from, value) + 2] ?? 0;
  }

  add(from: number, value: number, to: number): void {
    const slots = this.#slots;
    const slot = this.#slotOf(from, value);
    slots[slot] = from;
    slots[slot + 1] = value;
    slots[slot + 2] = to;
    if (8 * ++this.#count < slots.length) return;
    this.#slots = new Int32Array(2 * slots.length);
    this.#count = 0;
    for (let old = 0; old < slots.length; old += 4) {
      const next = slots[old + 2] ?? 0;
      if (next !== 0) this.add(slots[old] ?? 0, slots[old + 1] ?? 0, next);
    }
  }

  #slotOf(from: number, value: number): number {
    const slots = this.#slots;
    const hash = Math.imul(Math.imul(from, 0x2c1b3c6d) + value, 0x297a2d39);
    let slot = ((hash ^ (hash >>> 15)) << 2) & (slots.length - 1);
    while (slots[slot + 2] !== 0 && (slots[slot] !== from || slots[slot + 1] !== value))
      slot = (slot + 4) & (slots.length - 1);
    return slot;
  }
}

export class Memory<Trial> {
  #steps = new Int32Array(1024);
  /** No step is below 4, so those numbers are free to stand for the widest topics. */
  #used = 4;
  #topics = 0;
  readonly #forks = new Forks();
  readonly #trials: Trial[] = [];

  get size(): number {
    return this.#trials.length;
  }

  /** A number for what is asked, which is one of a `wider` topic. */
  topic(wider: number, which: number): number {
    const known = this.#forks.get(wider, which);
    if (known !== 0) return known;
    this.#forks.add(wider, which, -1 - ++this.#topics);
    return -1 - this.#topics;
  }

  /** With `tracer`, all that the trial depends on is noted there. */
  recall(
    topic: number,
    which: number,
    values: Int32Array,
    tracer?: TracedCells,
  ): Trial | undefined {
    const steps = this.#steps;
    for (let step = this.#forks.get(topic, which); step !== 0; ) {
      const probed = steps[step] ?? END;
      if (probed === END) return this.#trials[steps[step + 1] ?? 0];
      tracer?.note(probed);
      const value = probe(values, probed);
      step = value === steps[step + 1] ? step + 2 : this.#forks.get(step, value);
    }
    return undefined;
  }

  /** Adds one, unless `recall` would find another. */
  remember(
    topic: number,
    which: number,
    values: Int32Array,
    probes: readonly number[],
    trial: Trial,
  ): void {
    let [from, value, known] = [topic, which, 0];
    for (let step = this.#forks.get(from, value); step !== 0; ) {
      if (this.#steps[step] === END) return;
      from = step;
      value = probe(values, probes[known++] ?? 0);
      step = value === this.#steps[step + 1] ? step + 2 : this.#forks.get(step, value);
    }
    this.#forks.add(from, value, this.#used);
    for (; known < probes.length; known++) {
      const probed = probes[known] ?? 0;
      this.#append(probed, probe(values, probed));
    }
    this.#append(END, this.#trials.push(trial) - 1);
  }

  #append(probed: number, found: number): void {
    if (this.#used === this.#steps.length) {
      const grown = new Int32Array(2 * this.#used);
      grown.set(this.#steps);
      this.#steps = grown;
    }
    this.#steps[this.#used++] = probed;
    this.#steps[this.#used++] = found;
  }
}
