import { counted } from '../core/wording.ts';
import type { Pushes } from './pushes.ts';
import type { Store } from './store.ts';
import type { TableCache } from './table-cache.ts';

const DAY_MS = 86_400_000;
const SHORTEST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 600_000;

interface ExpiryOptions {
  readonly store: Store;
  readonly pushes: Pushes;
  readonly tables: TableCache;
  readonly keepDays: number;
  announce(news: string): void;
  report(error: unknown): void;
}

/**
 * Deletes the tables that have not changed for a while, unless somebody is connected. Only time
 * that passes while it runs is counted, so neither an old backup nor a wrong date can cost a table.
 */
export class Expiry {
  readonly #options: ExpiryOptions;
  readonly #keepMs: number;
  readonly #pauseMs: number;
  readonly #timer: NodeJS.Timeout;
  #countedAt = performance.now();

  constructor(options: ExpiryOptions) {
    this.#options = options;
    this.#keepMs = options.keepDays * DAY_MS;
    this.#pauseMs = Math.min(LONGEST_PAUSE_MS, Math.max(SHORTEST_PAUSE_MS, this.#keepMs / 10));
    this.#timer = setInterval(
      () => this.#deleteIdle().catch(options.report),
      this.#pauseMs,
    ).unref();
  }

  /** The earliest that a table can be deleted, which is if the server runs until then. */
  async keptUntil(id: string): Promise<string | undefined> {
    const table = await this.#options.store.table(id);
    if (table === null) return undefined;
    const idleMs = table.idleMs === null ? 0 : table.idleMs + this.#uncountedMs;
    return new Date(Date.now() + Math.max(0, this.#keepMs - idleMs)).toISOString();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#count().catch(this.#options.report);
  }

  /** On some systems this clock runs on while the machine sleeps, so a long gap is not believed. */
  get #uncountedMs(): number {
    return Math.floor(Math.min(performance.now() - this.#countedAt, 2 * this.#pauseMs));
  }

  #count(): Promise<void> {
    const ms = this.#uncountedMs;
    this.#countedAt = performance.now();
    return this.#options.store.addIdleTime(ms);
  }

  async #deleteIdle(): Promise<void> {
    await this.#count();
    const ids = await this.#options.store.tablesIdleFor(this.#keepMs);
    await Promise.all(ids.map((id) => this.#delete(id)));
  }

  async #delete(id: string): Promise<void> {
    const { store, pushes, tables, keepDays, announce } = this.#options;
    let news: string | undefined;
    // Asked again in the table's own turn, since it may have changed in the meantime.
    await tables.remove(id, async () => {
      const table = await store.table(id);
      if (!table || (table.idleMs ?? 0) < this.#keepMs || pushes.connected(id).size > 0)
        return false;
      const changed = new Date(table.changedAt).toISOString();
      news = `Deleted the table ${table.code} (${id}), last changed ${changed}, after ${counted(keepDays, 'idle day')}.`;
      return true;
    });
    if (news !== undefined) announce(news);
  }
}
