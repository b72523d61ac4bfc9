import { InputError } from '../core/errors.ts';
import type { Archive } from './archive.ts';
import type { Publisher } from './publisher.ts';
import type { Store } from './store.ts';
import type { Table } from './table/table.ts';

/** Past this many steps in memory, a table leaves as soon as nobody is waiting on it. */
const MOST_STEPS_IN_MEMORY = 500_000;

interface Entry {
  /** Null until it is loaded, and whenever it may differ from what is stored. */
  table: Table | null;
  /** Settles when the last transaction now waiting is over. */
  queue: Promise<unknown>;
  pending: number;
  usedAt: number;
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

  constructor(store: Store, archive: Archive, publisher: Publisher) {
    this.#store = store;
    this.#archive = archive;
    this.#publisher = publisher;
  }

  /** Takes in a new table, and stores it. */
  open(table: Table): Promise<void> {
    return this.#enqueue(table.id, async (entry) => {
      await this.#archive.save(table);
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
        if (await this.#archive.save(table)) this.#publisher.publish(table);
        return result;
      } catch (error) {
        // A refusal changes nothing. After any other failure, only the store can be trusted.
        if (!(error instanceof InputError)) entry.table = null;
        throw error;
      }
    });
  }

  remove(id: string): Promise<void> {
    return this.#enqueue(id, async (entry) => {
      await this.#store.remove(id);
      entry.table = null;
    });
  }

  /** Drops tables that nobody has used for a while. The next transaction loads one again. */
  sweep(idleMs: number): void {
    const now = performance.now();
    const latestFirst = [...this.#entries].sort(([, a], [, b]) => b.usedAt - a.usedAt);
    let steps = 0;
    for (const [id, entry] of latestFirst) {
      const crowded = steps > MOST_STEPS_IN_MEMORY;
      steps += entry.table?.match.revision ?? 0;
      if (entry.pending === 0 && (crowded || now - entry.usedAt >= idleMs))
        this.#entries.delete(id);
    }
  }

  /** Resolves when every transaction that has begun is over. */
  async drain(): Promise<void> {
    await Promise.all([...this.#entries.values()].map((entry) => entry.queue));
  }

  async #load(id: string): Promise<Table> {
    const table = await this.#archive.load(id);
    this.#publisher.assumeSent(table);
    return table;
  }

  #enqueue<T>(id: string, work: (entry: Entry) => Promise<T>): Promise<T> {
    const entry = this.#entries.get(id) ?? {
      table: null,
      queue: Promise.resolve(),
      pending: 0,
      usedAt: 0,
    };
    this.#entries.set(id, entry);
    entry.pending++;
    const transaction = entry.queue
      .then(() => work(entry))
      .finally(() => {
        entry.usedAt = performance.now();
        if (--entry.pending === 0 && entry.table === null) this.#entries.delete(id);
      });
    entry.queue = Promise.allSettled([transaction]).then(() => {});
    return transaction;
  }
}
