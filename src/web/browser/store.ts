import { batch, computed, type ReadonlySignal } from '@preact/signals';
import { keysUnder, type Outcome, refusals, textAt, write } from './database.ts';
import { keepSafe } from './persistence.ts';
import {
  decode,
  encode,
  type Format,
  type Reading,
  StorageError,
  type Unreadable,
} from './storage.ts';

export interface StoreFormat<Item> extends Format<Item> {
  titleOf(item: Item): string;
  /** Whether it is work that a person would miss, and so should be backed up. */
  readonly precious?: true;
}

/**
 * Things of one kind, each under the key `NAME.ID`, so that damage to one spares the rest. A change
 * shows at once, and its promise is false if the browser would not store it. It then lasts as long
 * as this page, where it can still be used and backed up.
 */
export class Store<Item> {
  readonly name: string;
  readonly format: StoreFormat<Item>;
  readonly #decoded = new Map<string, { text: string; reading: Reading<Item> }>();
  #items: ReadonlyMap<string, Item> = new Map();

  /** By id. It stays the same map while only other kinds of thing change. */
  readonly items: ReadonlySignal<ReadonlyMap<string, Item>> = computed(() => {
    const items = this.ids().flatMap((id) => {
      const item = this.get(id);
      return item === undefined ? [] : [[id, item] as const];
    });
    const before = this.#items;
    const isSame = items.length === before.size && items.every(([id, it]) => before.get(id) === it);
    if (!isSame) this.#items = new Map(items);
    return this.#items;
  });

  constructor(name: string, format: StoreFormat<Item>) {
    this.name = name;
    this.format = format;
  }

  /** Those that begin with `start`, readable or not. */
  ids(start = ''): string[] {
    return keysUnder(this.#keyOf(start)).map((key) => key.slice(this.name.length + 1));
  }

  /** What is stored under an id, just as it is. */
  text(id: string): string | null {
    return textAt(this.#keyOf(id));
  }

  read(id: string): Reading<Item> {
    const text = this.text(id);
    if (text === null) return { status: 'empty' };
    const known = this.#decoded.get(id);
    if (known?.text === text) return known.reading;
    const reading = decode(text, this.format, id);
    this.#decoded.set(id, { text, reading });
    return reading;
  }

  get(id: string): Item | undefined {
    const reading = this.read(id);
    return reading.status === 'read' ? reading.value : undefined;
  }

  get unreadable(): Unreadable[] {
    return this.ids().flatMap((id) => {
      const reading = this.read(id);
      return 'raw' in reading ? { ...reading, key: this.#keyOf(id) } : [];
    });
  }

  /** Why the latest change to an item is not stored, if the browser has refused it. */
  refusal(id: string): string | undefined {
    return refusals.value.get(this.#keyOf(id));
  }

  get unsaved(): { title: string; reason: string }[] {
    return [...this.items.value].flatMap(([id, item]) => {
      const reason = this.refusal(id);
      return reason === undefined ? [] : { title: this.format.titleOf(item), reason };
    });
  }

  put(id: string, item: Item): Promise<boolean> {
    return this.#write(id, item, false).then((outcome) => outcome === 'stored');
  }

  putAll(items: Iterable<readonly [id: string, item: Item]>): Promise<boolean> {
    return allStored(() => [...items].map(([id, item]) => this.put(id, item)));
  }

  /** Stores an item only if no other tab has changed it unheard. */
  replace(id: string, item: Item): Promise<Outcome> {
    return this.#write(id, item, true);
  }

  /** If another tab has only just changed the item, `change` runs again on what that one stored. */
  update(id: string, change: (before: Item | undefined) => Item): Promise<boolean> {
    return this.replace(id, change(this.get(id))).then((outcome) =>
      outcome === 'overtaken' ? this.update(id, change) : outcome === 'stored',
    );
  }

  remove(...ids: readonly string[]): void {
    batch(() => {
      for (const id of ids) void write(this.#keyOf(id), null);
    });
  }

  /** A newer format is never written over, and damaged data is first set aside. */
  #write(id: string, item: Item, guarded: boolean): Promise<Outcome> {
    const key = this.#keyOf(id);
    const before = this.read(id);
    if (before.status === 'newer') throw new StorageError(before.reason);
    if (before.status === 'damaged') setAside(key, before.raw);
    if (this.format.precious) keepSafe();
    return write(key, encode(item, this.format), { guarded });
  }

  #keyOf(id: string): string {
    return `${this.name}.${id}`;
  }
}

/** Keeps text that is about to be written over, for a person to salvage. */
export function setAside(key: string, text: string): void {
  void write(`damaged.${key}.${Date.now()}`, text);
}

/** Makes several changes as one. True if the browser stored them all. */
export const allStored = (changes: () => readonly Promise<boolean>[]): Promise<boolean> =>
  Promise.all(batch(changes)).then((stored) => stored.every(Boolean));
