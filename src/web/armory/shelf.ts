import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Format, StorageError, Stored, storedKeys } from '../browser/storage.ts';

/** Something in the browser's store that this Quillon cannot read. It is left as it is. */
export interface Unreadable {
  readonly key: string;
  readonly reason: string;
  readonly raw: string;
}

interface Contents<Item> {
  readonly items: ReadonlyMap<string, Item>;
  readonly unreadable: readonly Unreadable[];
}

/**
 * Things that a person has made, each stored under a key of its own: so damage to one spares the
 * rest, and two tabs that save different things never write over each other. What the store
 * refuses is held in memory, where it can still be used and exported.
 */
export class Shelf<Item> {
  readonly #prefix: string;
  readonly #format: Format<Item>;
  readonly #stored = signal<Contents<Item>>({ items: new Map(), unreadable: [] });
  readonly #held = signal<ReadonlyMap<string, { item: Item; reason: string }>>(new Map());

  /** By id. */
  readonly items: ReadonlySignal<ReadonlyMap<string, Item>> = computed(() => {
    const items = new Map(this.#stored.value.items);
    for (const [id, { item }] of this.#held.value) items.set(id, item);
    return items;
  });

  constructor(name: string, format: Format<Item>) {
    this.#prefix = `${name}.`;
    this.#format = format;
    this.#reload();
    // Only a page has other tabs to hear from.
    globalThis.addEventListener?.('storage', ({ key }) => {
      if (key === null || key.includes(this.#prefix)) this.#reload();
    });
  }

  get unreadable(): readonly Unreadable[] {
    return this.#stored.value.unreadable;
  }

  /** What the store refused, and why. It lasts only as long as this page. */
  get unsaved(): readonly { readonly item: Item; readonly reason: string }[] {
    return [...this.#held.value.values()];
  }

  /** `change` gets the item as it is stored now, even if another tab has only just changed it. */
  update(id: string, change: (before: Item | undefined) => Item): boolean {
    const slot = this.#slot(id);
    const reading = slot.read();
    const stored = reading.status === 'read' ? reading.value : undefined;
    const item = change(this.#held.peek().get(id)?.item ?? stored);
    try {
      slot.write(item);
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.#held.value = new Map(this.#held.peek()).set(id, { item, reason: error.message });
      return false;
    }
    this.#settle(id, item);
    return true;
  }

  remove(id: string): void {
    const slot = this.#slot(id);
    if (slot.read().status === 'read') slot.remove();
    this.#settle(id, undefined);
  }

  /** Offers the store again whatever it refused. */
  retry(): void {
    for (const [id, { item }] of this.#held.peek()) this.update(id, () => item);
  }

  #slot(id: string): Stored<Item> {
    return new Stored(this.#prefix + id, this.#format);
  }

  #settle(id: string, item: Item | undefined): void {
    const items = new Map(this.#stored.peek().items);
    if (item === undefined) items.delete(id);
    else items.set(id, item);
    const replaced = item === undefined ? null : this.#prefix + id;
    const unreadable = this.#stored.peek().unreadable.filter(({ key }) => key !== replaced);
    this.#stored.value = { items, unreadable };
    this.#held.value = new Map([...this.#held.peek()].filter(([other]) => other !== id));
  }

  #reload(): void {
    const items = new Map<string, Item>();
    const unreadable: Unreadable[] = [];
    for (const key of storedKeys(this.#prefix)) {
      const reading = new Stored(key, this.#format).read();
      if (reading.status === 'read') items.set(key.slice(this.#prefix.length), reading.value);
      else if ('raw' in reading) unreadable.push({ key, reason: reading.reason, raw: reading.raw });
    }
    this.#stored.value = { items, unreadable };
  }
}
