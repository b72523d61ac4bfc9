import { computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  type Format,
  type Reading,
  StorageError,
  Stored,
  storedKeys,
  type Unreadable,
} from '../browser/storage.ts';

/**
 * Things that a person has made, each stored under a key of its own: so damage to one spares the
 * rest, and two tabs that save different things never write over each other. What the store
 * refuses is held in memory, where it can still be used and exported.
 */
export class Collection<Item> {
  readonly #prefix: string;
  readonly format: Format<Item>;
  readonly #readings = signal<ReadonlyMap<string, Reading<Item>>>(new Map());
  readonly #held = signal<ReadonlyMap<string, { item: Item; reason: string }>>(new Map());

  /** By id. */
  readonly items: ReadonlySignal<ReadonlyMap<string, Item>> = computed(() => {
    const items = new Map<string, Item>();
    for (const [id, reading] of this.#readings.value) {
      if (reading.status === 'read') items.set(id, reading.value);
    }
    for (const [id, { item }] of this.#held.value) items.set(id, item);
    return items;
  });

  constructor(name: string, format: Format<Item>) {
    this.#prefix = `${name}.`;
    this.format = format;
    this.#read(this.#storedIds());
    // Only a page has other tabs to hear from.
    globalThis.addEventListener?.('storage', ({ key }) => {
      const known = [...this.#readings.peek().keys(), ...this.#storedIds()];
      // With no key, the whole store was cleared.
      const changed = known.filter((id) => key === null || key.endsWith(this.#prefix + id));
      if (changed.length > 0) this.#read(changed);
    });
  }

  get unreadable(): readonly Unreadable[] {
    return [...this.#readings.value].flatMap(([id, reading]) =>
      'raw' in reading ? { key: this.#prefix + id, reason: reading.reason, raw: reading.raw } : [],
    );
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
    this.#read([id]);
    this.#release(id);
    return true;
  }

  remove(id: string): void {
    const slot = this.#slot(id);
    if (slot.read().status === 'read') slot.remove();
    this.#read([id]);
    this.#release(id);
  }

  /** Offers the store again whatever it refused. */
  retry(): void {
    for (const [id, { item }] of this.#held.peek()) this.update(id, () => item);
  }

  #slot(id: string): Stored<Item> {
    return new Stored(this.#prefix + id, this.format);
  }

  #release(id: string): void {
    this.#held.value = new Map([...this.#held.peek()].filter(([other]) => other !== id));
  }

  #storedIds(): string[] {
    return storedKeys(this.#prefix).map((key) => key.slice(this.#prefix.length));
  }

  /** Takes in what the store now has under these ids. */
  #read(ids: readonly string[]): void {
    const readings = new Map(this.#readings.peek());
    for (const id of ids) readings.set(id, this.#slot(id).read());
    this.#readings.value = readings;
  }
}
