import { getHeapStatistics } from 'node:v8';
import type { CampaignLog } from '../campaign/log.ts';
import { sum } from '../core/lists.ts';
import type { Match } from '../match/match.ts';
import { Refusal } from '../protocol/refusal.ts';

const HEAP_BYTES = getHeapStatistics().heap_size_limit;

/** The memory that one fight may take. */
export const FIGHT_BYTES = Math.min(300e6, 0.25 * HEAP_BYTES);
/** The JSON of one campaign's log. */
const CAMPAIGN_BYTES = FIGHT_BYTES / 4;
/** Past this much in all, tables leave memory as soon as nobody is waiting on them. */
export const CACHE_BYTES = Math.min(600e6, 0.25 * HEAP_BYTES);
/** For all the jobs of one `MemoryPool` that run side by side. */
const POOL_BYTES = FIGHT_BYTES / 4;
/** How much a stored fight may always grow, and the cache between two sweeps. */
export const SLACK_BYTES = FIGHT_BYTES / 16;

/** For each fight that was loaded near its budget or past it, a higher one. */
const raisedBudgets = new WeakMap<Match, number>();

/** A stored fight is never stranded: however large it is, it has room to go on. */
export function allowForStored(match: Match): void {
  raisedBudgets.set(match, Math.max(FIGHT_BYTES, match.bytes + SLACK_BYTES));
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

/** Of logs and of their parts, none of which ever changes. */
const sizes = new WeakMap<object, number>();

function sizeOf(thing: object, measure = (): number => JSON.stringify(thing).length): number {
  const size = sizes.get(thing) ?? measure();
  sizes.set(thing, size);
  return size;
}

export const campaignBytes = (log: CampaignLog): number =>
  sizeOf(log, () => sum([log.start, ...log.steps].map((part) => sizeOf(part))));

export function checkCampaignRoom(log: CampaignLog): void {
  if (campaignBytes(log) <= CAMPAIGN_BYTES) return;
  throw new Refusal(
    'too-large',
    `This campaign is past the limit of ${Math.round(CAMPAIGN_BYTES / 1e6)} MB. Take it home, or go on at a new table.`,
  );
}

/** Lets one job run at a time, in the order that they came. */
export class JobQueue {
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  /** The jobs that have not ended. */
  get length(): number {
    return this.#length;
  }

  run<T>(job: () => Promise<T>): Promise<T> {
    this.#length++;
    const result = this.#last.then(job).finally(() => this.#length--);
    this.#last = Promise.allSettled([result]).then(() => {});
    return result;
  }
}

class PastShare extends Error {}

/** A job tells how much memory it holds so far. The call throws if that is more than it may. */
export type Hold = (bytes: number) => void;

/**
 * For jobs that fill memory as they go. They run side by side while each keeps to an equal share.
 * One that outgrows its share is dropped, and run again when it can be the only large one.
 */
export class MemoryPool {
  readonly #large = new JobQueue();
  #sharing = 0;

  /** A job that would be behind `mostAhead` large ones is refused. */
  async run<T>(job: (hold: Hold) => Promise<T>, mostAhead = Infinity): Promise<T> {
    this.#sharing++;
    try {
      return await job((bytes) => {
        if (bytes > POOL_BYTES / this.#sharing) throw new PastShare();
      });
    } catch (error) {
      if (!(error instanceof PastShare)) throw error;
    } finally {
      this.#sharing--;
    }
    if (this.#large.length >= mostAhead) throw busy();
    return this.#large.run(() => job(() => {}));
  }
}

export const busy = (): Refusal =>
  new Refusal('unavailable', 'The server is taking in other large records. Try again in a minute.');
