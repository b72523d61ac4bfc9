import { at } from '../src/core/lists.ts';

export interface Timing {
  /** How long to keep repeating the work, after warming up for half as long: 1 by default. */
  readonly seconds?: number;
  /** False for work so slow that one run must do. */
  readonly warm?: boolean;
}

/** `BENCH_CLOCK=cpu` counts processor time, which is steadier on a busy machine. */
export const countsProcessorTime = process.env.BENCH_CLOCK === 'cpu';

function now(): number {
  if (!countsProcessorTime) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median time of a run, in milliseconds. */
export async function milliseconds(
  work: () => unknown,
  { seconds = 1, warm = true }: Timing = {},
): Promise<number> {
  if (warm) await repeat(work, seconds / 2);
  return percentile(await repeat(work, seconds), 0.5);
}

export const percentile = (times: readonly number[], share: number): number =>
  at(
    times.toSorted((first, second) => first - second),
    Math.floor(share * times.length),
  );

/** The rate of work that does `count` things in a run. */
export const perSecond = async (
  count: number,
  work: () => unknown,
  timing?: Timing,
): Promise<number> => (1000 * count) / (await milliseconds(work, timing));

/** The rates of several works, run by turns so that a machine's slow spells fall on all alike. */
export async function perSecondByTurns(
  count: number,
  works: readonly (() => unknown)[],
  turns: number,
): Promise<number[]> {
  for (const work of works) await repeat(work, 2);
  const times = works.map((): number[] => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, work] of works.entries()) at(times, index).push(...(await repeat(work, 0)));
  }
  return times.map((each) => (1000 * count) / percentile(each, 0.5));
}

async function repeat(work: () => unknown, seconds: number): Promise<number[]> {
  const times: number[] = [];
  const end = now() + 1000 * seconds;
  do {
    const start = now();
    await work();
    times.push(now() - start);
  } while (now() < end);
  return times;
}

const held = new Set<unknown>();

/**
 * The memory that one more result of `make` keeps alive, in megabytes. Nothing is let go while
 * measuring, since the compiler may hold on to a dropped result for a while.
 */
export function megabytes(make: () => unknown): number {
  held.add(make());
  const before = bytesInUse();
  held.add(make());
  const after = bytesInUse();
  held.clear();
  return (after - before) / 1e6;
}

function bytesInUse(): number {
  if (gc === undefined) throw new Error('Measuring memory needs node --expose-gc.');
  // Array buffers are freed by the collection after the one that finds them dead.
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
