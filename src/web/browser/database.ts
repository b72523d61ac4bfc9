import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { noteKeeping } from './backup-dates.ts';
import { askToPersist } from './persistence.ts';
import {
  decode,
  encode,
  type Format,
  type Reading,
  refusalOf,
  StorageError,
  type Unreadable,
} from './storage.ts';

/** As in `localStorage`, a value is the JSON of `{version, data}`, under the key `NAME.ID`. */
interface Schema extends DBSchema {
  items: { key: string; value: string };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection = undefined;
  };
  if (connection) return connection;
  const opening = openDB<Schema>('quillon', 1, {
    upgrade: (database) => database.createObjectStore('items'),
    // Another tab is upgrading or deleting the database, and waits for this one to let go.
    blocking: () => void opening.then((database) => database.close()).then(forget),
    terminated: forget,
  });
  opening.catch(forget);
  connection = opening;
  return opening;
}

type Change<Item> = (before: Item | undefined) => Item;

/**
 * Things of one kind in IndexedDB, by id. Each is stored apart, so damage to one spares the rest.
 * What the browser refuses is held in memory, where it can still be used and backed up.
 */
export class Store<Item> {
  readonly format: Format<Item>;
  readonly #prefix: string;
  readonly #readings = signal<ReadonlyMap<string, Reading<Item>>>(new Map());
  readonly #held = signal<ReadonlyMap<string, { item: Item; reason: string }>>(new Map());
  readonly #loaded = signal(false);
  #loading: Promise<void> | undefined;
  #otherTabs: BroadcastChannel | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** By id, and empty until `load` has finished. It follows what other tabs store. */
  readonly items: ReadonlySignal<ReadonlyMap<string, Item>> = computed(() => {
    const items = new Map<string, Item>();
    for (const [id, reading] of this.#readings.value) {
      if (reading.status === 'read') items.set(id, reading.value);
    }
    for (const [id, { item }] of this.#held.value) items.set(id, item);
    return items;
  });

  readonly loaded: ReadonlySignal<boolean> = this.#loaded;

  constructor(name: string, format: Format<Item>) {
    this.#prefix = `${name}.`;
    this.format = format;
  }

  get unreadable(): readonly Unreadable[] {
    return [...this.#readings.value].flatMap(([id, reading]) =>
      'raw' in reading ? { key: this.#prefix + id, reason: reading.reason, raw: reading.raw } : [],
    );
  }

  /** What the browser refused, and why. It lasts only as long as this page. */
  get unsaved(): readonly { readonly item: Item; readonly reason: string }[] {
    return [...this.#held.value.values()];
  }

  /** Reads everything, once however often it is called. */
  load(): Promise<void> {
    this.#loading ??= this.#inTurn(async () => {
      this.#otherTabs = new BroadcastChannel(`quillon.${this.#prefix}`);
      this.#otherTabs.onmessage = () => this.#inTurn(() => this.#read());
      addEventListener(
        'beforeunload',
        (event) => this.#held.peek().size > 0 && event.preventDefault(),
      );
      await this.#read();
      this.#loaded.value = true;
    });
    return this.#loading;
  }

  /**
   * `change` gets the item as it is stored now, even if another tab has only just changed it.
   * False if the browser would not store the result, which is then in `unsaved`.
   */
  update(id: string, change: Change<Item>): Promise<boolean> {
    return this.#write(new Map([[id, change]]));
  }

  /** Stores them all or, if the browser refuses, holds them all in `unsaved`. */
  putAll(items: Iterable<readonly [id: string, item: Item]>): Promise<boolean> {
    return this.#write(new Map([...items].map(([id, item]) => [id, () => item])));
  }

  /** What cannot be read is never removed. */
  async remove(...ids: readonly string[]): Promise<void> {
    await this.load();
    await this.#inTurn(async () => {
      const readable = ids.filter((id) => this.#readings.peek().get(id)?.status === 'read');
      if (readable.length > 0) {
        const { store, done } = (await connect()).transaction('items', 'readwrite');
        await Promise.all([done, ...readable.map((id) => store.delete(this.#prefix + id))]);
      }
      this.#settle(new Map(readable.map((id) => [id, { status: 'empty' }])), ids);
    });
  }

  /** Offers the browser again whatever it refused. */
  retry(): Promise<boolean> {
    return this.putAll([...this.#held.peek()].map(([id, { item }]) => [id, item]));
  }

  /** One at a time, so that each change starts from the one before it, stored or held. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #read(): Promise<void> {
    try {
      const { store } = (await connect()).transaction('items');
      // A slash is the character after the full stop that ends the prefix.
      const range = IDBKeyRange.bound(this.#prefix, this.#prefix.replace(/\.$/, '/'), false, true);
      const [keys, raws] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      this.#readings.value = new Map(
        keys.map((key, index) => [key.slice(this.#prefix.length), this.#decode(raws[index])]),
      );
    } catch (error) {
      // A blocked database holds nothing. The first write says that it is blocked.
      if (!(error instanceof DOMException)) throw error;
    }
  }

  async #write(changes: ReadonlyMap<string, Change<Item>>): Promise<boolean> {
    await this.load();
    return this.#inTurn(async () => {
      const items = new Map<string, Item>();
      try {
        await this.#commit(changes, items);
      } catch (error) {
        if (!(error instanceof DOMException || error instanceof StorageError)) throw error;
        const { message: reason } = error instanceof StorageError ? error : refusalOf(error);
        const held = new Map(this.#held.peek());
        for (const [id, change] of changes) {
          held.set(id, { item: items.get(id) ?? change(this.items.peek().get(id)), reason });
        }
        this.#held.value = held;
        return false;
      }
      const readings = new Map<string, Reading<Item>>();
      for (const [id, value] of items) readings.set(id, { status: 'read', value });
      this.#settle(readings, items.keys());
      void askToPersist();
      noteKeeping();
      return true;
    });
  }

  /** One transaction. It fills `items` as it goes, so that a refused change is not made twice. */
  async #commit(
    changes: ReadonlyMap<string, Change<Item>>,
    items: Map<string, Item>,
  ): Promise<void> {
    const { store, done } = (await connect()).transaction('items', 'readwrite');
    const write = async (): Promise<void> => {
      const raws = await Promise.all([...changes.keys()].map((id) => store.get(this.#prefix + id)));
      const entries = [...changes].flatMap(([id, change], index): [string, string][] => {
        const key = this.#prefix + id;
        const before = this.#decode(raws[index]);
        if (before.status === 'newer') throw new StorageError(before.reason);
        const stored = before.status === 'read' ? before.value : undefined;
        const item = change(this.#held.peek().get(id)?.item ?? stored);
        items.set(id, item);
        const entry: [string, string] = [key, encode(item, this.format)];
        return 'raw' in before ? [[`damaged.${key}.${Date.now()}`, before.raw], entry] : [entry];
      });
      await Promise.all(entries.map(([key, raw]) => store.put(raw, key)));
    };
    await Promise.all([write(), done]);
  }

  #decode(raw: string | undefined): Reading<Item> {
    return raw === undefined ? { status: 'empty' } : decode(raw, this.format);
  }

  #settle(readings: ReadonlyMap<string, Reading<Item>>, released: Iterable<string>): void {
    this.#readings.value = new Map([...this.#readings.peek(), ...readings]);
    const held = new Map(this.#held.peek());
    for (const id of released) held.delete(id);
    this.#held.value = held;
    this.#otherTabs?.postMessage('changed');
  }
}
