/**
 * Remembers trees by what the rules read while making them. The rules are deterministic, so two states
 * that agree on the first so many things read must go on to read the same next one.
 */
import { probe } from './traced-cells.ts';
import type { Tree } from './trees.ts';

export interface Memory {
  readonly probes: readonly number[];
  readonly found: readonly number[];
  readonly tree: Tree;
  /** The least breadth at which nothing in the tree is cut short. */
  readonly needs: number;
  /** Those that part from this one, by where they do and by what they find there. */
  forks: Map<number, Memory> | undefined;
}

const forkOf = (place: number, value: number): number => value * 2 ** 16 + place;

export function recall(first: Memory | undefined, values: Int32Array): Memory | undefined {
  let place = 0;
  for (let memory = first; memory !== undefined; ) {
    const { probes, found } = memory;
    let value = 0;
    for (; place < probes.length; place++) {
      value = probe(values, probes[place] ?? 0);
      if (value !== found[place]) break;
    }
    if (place === probes.length) return memory;
    memory = memory.forks?.get(forkOf(place++, value));
  }
  return undefined;
}

/** Adds one that `recall` does not find. Returns the first, which it is if there was none. */
export function remember(first: Memory | undefined, added: Memory): Memory {
  let place = 0;
  for (let memory = first; memory !== undefined; ) {
    while (place < memory.found.length && memory.found[place] === added.found[place]) place++;
    const fork = forkOf(place, added.found[place++] ?? 0);
    memory.forks ??= new Map();
    const next: Memory | undefined = memory.forks.get(fork);
    if (next === undefined) memory.forks.set(fork, added);
    memory = next;
  }
  return first ?? added;
}
