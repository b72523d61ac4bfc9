import { InputError } from '../core/errors.ts';
import type { Archive } from './archive.ts';
import { CACHE_BYTES, campaignBytes, JobQueue, SLACK_BYTES } from './memory.ts';
import type { Publisher } from './publisher.ts';
import type { Store } from './store.ts';
import type { Table } from './table/table.ts';

interface Entry {
  /** Null until it is loaded, and whenever it may differ from what is stored. */
  table: Table | null;
  readonly transactions: JobQueue;
  usedAt: number;
  /** Of its fight and its campaign, when it was last used. */
  bytes: number;
  /** Whether a batch of pushes is waiting to go. */
  gathering: boolean;
}

/**
 * The tables in memory. Each runs one transaction at a time, reads included, which ends only
 * once its changes are stored. So nobody can learn of a step that is not yet on disk.
 */
export class TableCache {
  readonly #entries = new Map<string, Entry>();
  readonly #store: Store;
  readonly #archive: Archive;
  readonly #publisher: Publisher;
  #bytesSinceSweep = 0;

  constructor(store: Store, archive: Archive, publisher: Publisher) {
    this.#store = store;
    this.#archive = archive;
    this.#publisher = publisher;
  }

  /** Takes in a new table, and stores it. */
  open(table: Table, gmTokenHash: string): Promise<void> {
    return this.#enqueue(table.id, async (entry) => {
      await this.#archive.save(table, gmTokenHash);
      entry.table = table;
    });
  }

  /** Lets `work` read or change a table, then stores any change, and only then pushes it. */
  transact<T>(id: string, work: (table: Table) => T | Promise<T>): Promise<T> {
    return this.#enqueue(id, async (entry) => {
      const table = entry.table ?? (await this.#load(id));
      entry.table = table;
      try {
        const result = await work(table);
        if (await this.#archive.save(table)) await this.#publish(entry, table);
        return result;
      } catch (error) {
        // A refusal changes nothing. After any other failure, only the store can be trusted.
        if (!(error instanceof InputError)) entry.table = null;
        throw error;
      }
    });
  }

  /** Tells a table who is connected now. A `newcomer` is sent their view in any case. */
  publishPresence(id: string, newcomer?: number): Promise<void> {
    return this.#enqueue(id, async (entry) => {
      entry.table ??= await this.#load(id);
      if (newcomer !== undefined) this.#publisher.forget(entry.table, newcomer);
      await this.#publish(entry, entry.table);
    });
  }

  remove(id: string, onlyIf?: (id: string) => Promise<boolean>): Promise<void> {
    return this.#enqueue(id, async (entry) => {
      if (onlyIf && !(await onlyIf(id))) return;
      await this.#store.remove(id);
      entry.table = null;
    });
  }

  /** Drops tables that nobody has used for a while. The next transaction loads one again. */
  sweep(idleMs: number): void {
    const now = performance.now();
    const latestFirst = [...this.#entries].sort(([, a], [, b]) => b.usedAt - a.usedAt);
    let kept = 0;
    for (const [id, { bytes, usedAt, transactions, gathering }] of latestFirst) {
      const isSpare = (kept > 0 && kept + bytes > CACHE_BYTES) || now - usedAt >= idleMs;
      if (isSpare && transactions.length === 0 && !gathering) this.#entries.delete(id);
      else kept += bytes;
    }
    this.#bytesSinceSweep = 0;
  }

  /** Resolves when every transaction that has begun is over. */
  async drain(): Promise<void> {
    await Promise.all([...this.#entries.keys()].map((id) => this.#enqueue(id, async () => {})));
  }

  /** Transactions that are already waiting, such as the other bids of a round, share one push. */
  async #publish(entry: Entry, table: Table): Promise<void> {
    if (entry.gathering) return;
    const delay = this.#publisher.delayMs(table);
    if (delay === 0 && entry.transactions.length === 1) return this.#publisher.publish(table);
    entry.gathering = true;
    const sendBatch = async (now: Entry): Promise<void> => {
      entry.gathering = false;
      now.table ??= await this.#load(table.id);
      // A table that was loaded again has lost track of who was sent what.
      if (now.table !== table) this.#publisher.forget(now.table);
      await this.#publisher.publish(now.table);
    };
    // If the table has gone or cannot be read, whoever next asks for it is told.
    const queueBatch = (): void => void this.#enqueue(table.id, sendBatch).catch(() => {});
    if (delay === 0) queueBatch();
    else setTimeout(queueBatch, delay).unref();
  }

  async #load(id: string): Promise<Table> {
    const table = await this.#archive.load(id);
    await this.#publisher.assumeSent(table);
    return table;
  }

  #enqueue<T>(id: string, work: (entry: Entry) => Promise<T>): Promise<T> {
    const entry = this.#entries.get(id) ?? {
      table: null,
      transactions: new JobQueue(),
      usedAt: 0,
      bytes: 0,
      gathering: false,
    };
    this.#entries.set(id, entry);
    return entry.transactions.run(() => work(entry).finally(() => this.#noteUse(id, entry)));
  }

  /** The last thing that a transaction does, while it is still in its queue. */
  #noteUse(id: string, entry: Entry): void {
    const bytes = entry.table ? entry.table.match.bytes + campaignBytes(entry.table.log) : 0;
    this.#bytesSinceSweep += Math.max(0, bytes - entry.bytes);
    entry.bytes = bytes;
    entry.usedAt = performance.now();
    if (entry.table === null && entry.transactions.length === 1) this.#entries.delete(id);
    if (this.#bytesSinceSweep > SLACK_BYTES) this.sweep(Infinity);
  }
}
