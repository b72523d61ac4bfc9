import type { FastifyRequest } from 'fastify';
import { LIMITS } from '../../core/limits.ts';
import { sum } from '../../core/lists.ts';
import { JobQueue } from '../memory.ts';

/** The bytes of large bodies that may wait at once. They lie outside the heap. */
const MOST_HELD_BYTES = 16 * LIMITS.recordBytes;

/** Large bodies take many times their size once parsed, so each is worked on alone. */
export class Uploads {
  readonly #queue = new JobQueue();
  readonly #held = new Map<FastifyRequest, number>();
  readonly #endOfTurn = new WeakMap<FastifyRequest, () => void>();

  /** Whether there is room for a body that has come to this length. */
  hold(request: FastifyRequest, length: number): boolean {
    if (length <= LIMITS.fileBytes) return true;
    this.#held.set(request, length);
    return sum([...this.#held.values()]) <= MOST_HELD_BYTES;
  }

  /** Its turn lasts until `finish`. */
  waitTurn(request: FastifyRequest): Promise<void> {
    return new Promise((begin) => {
      void this.#queue.run(
        () =>
          new Promise<void>((end) => {
            this.#endOfTurn.set(request, end);
            begin();
          }),
      );
    });
  }

  /** For every request that is answered, whether or not anybody is left to hear. */
  finish(request: FastifyRequest): void {
    this.#held.delete(request);
    this.#endOfTurn.get(request)?.();
  }
}
