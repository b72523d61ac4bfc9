import { InputError } from '../core/errors.ts';
import type { Archive } from './archive.ts';
import type { Herald } from './herald.ts';
import type { Store } from './store.ts';
import type { Table } from './table/table.ts';

/** Past this many steps in memory, a table leaves as soon as nobody is waiting on it. */
const MOST_STEPS_IN_MEMORY = 500_000;

interface Room {
  /** Null until it is loaded, and whenever it may differ from what is stored. */
  table: Table | null;
  /** Settles when the last visit now waiting is over. */
  queue: Promise<unknown>;
  visitors: number;
  leftAt: number;
}

/**
 * The tables in memory. Each has one visitor at a time, readers included, and a visit ends only
 * once its changes are stored. So nobody can learn of a step that is not yet on disk.
 */
export class Hall {
  readonly #rooms = new Map<string, Room>();
  readonly #store: Store;
  readonly #archive: Archive;
  readonly #herald: Herald;

  constructor(store: Store, archive: Archive, herald: Herald) {
    this.#store = store;
    this.#archive = archive;
    this.#herald = herald;
  }

  /** Takes in a new table, and stores it. */
  open(table: Table): Promise<void> {
    return this.#enter(table.id, async (room) => {
      await this.#archive.save(table);
      room.table = table;
    });
  }

  /** Lets `work` read or change a table, then stores any change, and only then pushes it. */
  visit<T>(id: string, work: (table: Table) => T | Promise<T>): Promise<T> {
    return this.#enter(id, async (room) => {
      const table = room.table ?? (await this.#load(id));
      room.table = table;
      try {
        const result = await work(table);
        if (await this.#archive.save(table)) this.#herald.announce(table);
        return result;
      } catch (error) {
        // A refusal changes nothing. After any other failure, only the store can be trusted.
        if (!(error instanceof InputError)) room.table = null;
        throw error;
      }
    });
  }

  remove(id: string): Promise<void> {
    return this.#enter(id, async (room) => {
      await this.#store.remove(id);
      room.table = null;
    });
  }

  /** Drops tables that nobody has visited for a while. The next visit loads one again. */
  sweep(idleMs: number): void {
    const now = performance.now();
    const latestFirst = [...this.#rooms].sort(([, a], [, b]) => b.leftAt - a.leftAt);
    let steps = 0;
    for (const [id, room] of latestFirst) {
      const crowded = steps > MOST_STEPS_IN_MEMORY;
      steps += room.table?.match.revision ?? 0;
      if (room.visitors === 0 && (crowded || now - room.leftAt >= idleMs)) this.#rooms.delete(id);
    }
  }

  /** Resolves when every visit that has begun is over. */
  async empty(): Promise<void> {
    await Promise.all([...this.#rooms.values()].map((room) => room.queue));
  }

  async #load(id: string): Promise<Table> {
    const table = await this.#archive.load(id);
    this.#herald.assumeTold(table);
    return table;
  }

  #enter<T>(id: string, work: (room: Room) => Promise<T>): Promise<T> {
    const room = this.#rooms.get(id) ?? {
      table: null,
      queue: Promise.resolve(),
      visitors: 0,
      leftAt: 0,
    };
    this.#rooms.set(id, room);
    room.visitors++;
    const visit = room.queue
      .then(() => work(room))
      .finally(() => {
        room.leftAt = performance.now();
        if (--room.visitors === 0 && room.table === null) this.#rooms.delete(id);
      });
    room.queue = Promise.allSettled([visit]).then(() => {});
    return visit;
  }
}
