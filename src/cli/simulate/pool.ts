import { Tinypool } from 'tinypool';
import { InputError } from '../../core/errors.ts';
import { range } from '../../core/lists.ts';
import { emptyTally, mergeTallies, type Tally } from '../../lab/tally.ts';
import type { Batch, BatchResult, SimulationJob } from './batch.ts';

/** Batches double until they take this long: enough to outweigh messages, yet show progress. */
const QUICK_BATCH_MILLISECONDS = 50;

export interface PlayOptions {
  /** On abort, the result is that of the fights so far. */
  readonly signal?: AbortSignal;
  onProgress?(soFar: Tally): void;
}

/** Worker threads that play the fights of one simulation. */
export class SimulationPool {
  readonly #pool: Tinypool;
  readonly #workers: number;
  readonly #fighters: number;

  constructor(job: SimulationJob, workers: number) {
    this.#workers = workers;
    this.#fighters = job.scenario.fighters.length;
    this.#pool = new Tinypool({
      filename: new URL('./batch.worker.js', import.meta.url).href,
      minThreads: workers,
      maxThreads: workers,
      workerData: job,
    });
  }

  /** The tally is always that of the first so many fights, so a stopped run can be repeated. */
  async play(fights: number, { signal, onProgress }: PlayOptions = {}): Promise<Tally> {
    let total = emptyTally(this.#fighters);
    let next = 0;
    /** By their first fight, the batches that finished before an earlier one. */
    const early = new Map<number, Tally>();

    const work = async (): Promise<void> => {
      let size = 1;
      while (next < fights && !signal?.aborted) {
        const fairShare = Math.ceil((fights - next) / this.#workers);
        const batch = { first: next, count: Math.min(size, fairShare) };
        next += batch.count;
        const began = performance.now();
        early.set(batch.first, await this.#playBatch(batch));
        if (signal?.aborted) return;
        if (performance.now() - began < QUICK_BATCH_MILLISECONDS) size *= 2;
        for (let due = early.get(total.fights); due; due = early.get(total.fights)) {
          early.delete(total.fights);
          total = mergeTallies(total, due);
        }
        onProgress?.(total);
      }
    };

    // An abort does not wait for the batches in hand, since one fight may take minutes.
    const aborted = new Promise((resolve) => signal?.addEventListener('abort', resolve));
    await Promise.race([Promise.all(range(1, this.#workers).map(work)), aborted]);
    return total;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #playBatch(batch: Batch): Promise<Tally> {
    const result: BatchResult = await this.#pool.run(batch);
    if ('problems' in result) throw new InputError(result.problems);
    return result.tally;
  }
}
