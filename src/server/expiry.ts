import type { Pushes } from './pushes.ts';
import type { Store } from './store.ts';
import type { TableCache } from './table-cache.ts';

const DAY_MS = 86_400_000;
const SHORTEST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3_600_000;

interface ExpiryOptions {
  readonly store: Store;
  readonly pushes: Pushes;
  readonly tables: TableCache;
  readonly keepDays: number;
  report(error: unknown): void;
}

/** Deletes the tables that have not changed for a while, unless somebody is connected. */
export class Expiry {
  readonly #options: ExpiryOptions;
  readonly #keepMs: number;
  readonly #timer: NodeJS.Timeout;

  constructor(options: ExpiryOptions) {
    this.#options = options;
    this.#keepMs = options.keepDays * DAY_MS;
    const pause = Math.min(LONGEST_PAUSE_MS, Math.max(SHORTEST_PAUSE_MS, this.#keepMs / 10));
    this.#timer = setInterval(() => this.deleteIdle().catch(options.report), pause).unref();
  }

  async keptUntil(id: string): Promise<string | undefined> {
    const table = await this.#options.store.table(id);
    return table ? new Date(table.changedAt + this.#keepMs).toISOString() : undefined;
  }

  async deleteIdle(): Promise<void> {
    const { store, pushes, tables } = this.#options;
    const since = Date.now() - this.#keepMs;
    // Asked again in the table's own turn, since it may have changed while others were deleted.
    const isIdle = async (id: string): Promise<boolean> =>
      ((await store.table(id))?.changedAt ?? Infinity) < since && pushes.connected(id).size === 0;
    for (const id of await store.tablesUnchangedSince(since)) await tables.remove(id, isIdle);
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
