import { getHeapStatistics } from 'node:v8';
import type { Match } from '../match/match.ts';
import { Refusal } from '../protocol/refusal.ts';

const HEAP_BYTES = getHeapStatistics().heap_size_limit;

/** The memory that one fight may take. */
export const FIGHT_BYTES = Math.min(300e6, 0.25 * HEAP_BYTES);
/** Past this much in all, tables leave memory as soon as nobody is waiting on them. */
export const CACHE_BYTES = Math.min(600e6, 0.25 * HEAP_BYTES);
/** Work on fights as large as this is done for one at a time. */
export const LARGE_FIGHT_BYTES = FIGHT_BYTES / 16;

/** For each fight that was loaded near its budget or past it, a higher one. */
const raisedBudgets = new WeakMap<Match, number>();

/** A stored fight is never stranded: however large it is, it has room to go on. */
export function allowForStored(match: Match): void {
  raisedBudgets.set(match, Math.max(FIGHT_BYTES, match.bytes + LARGE_FIGHT_BYTES));
}

export const isFull = (match: Match): boolean =>
  match.bytes > (raisedBudgets.get(match) ?? FIGHT_BYTES);

export function checkRoom(match: Match): void {
  if (!isFull(match)) return;
  throw new Refusal(
    'too-large',
    `This fight is past the limit of ${Math.round(FIGHT_BYTES / 1e6)} MB of the server's memory. Go on in a new fight.`,
  );
}

/** Lets one job run at a time, in the order that they came. */
export class JobQueue {
  #last: Promise<unknown> = Promise.resolve();

  run<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    this.#last = Promise.allSettled([result]).then(() => {});
    return result;
  }
}
