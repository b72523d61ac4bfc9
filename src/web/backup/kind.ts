import { LIMITS } from '../../core/limits.ts';
import { same } from '../../core/same.ts';
import { decode, type Format, type Unreadable } from '../browser/storage.ts';
import type { BackupItem } from './backup-file.ts';

export interface Holdings<Item> {
  /** By id, with any that a full store has refused. */
  readonly items: ReadonlyMap<string, Item>;
  readonly unreadable: readonly Unreadable[];
}

/** One kind of thing that a backup holds, and how two of them are merged. */
export interface Kind<Item> {
  /** In the file, and at the start of each key in storage. */
  readonly name: string;
  readonly noun: string;
  readonly format: Format<Item>;
  read(): Holdings<Item>;
  /** False if the browser would not store them all. */
  write(items: ReadonlyMap<string, Item>): Promise<boolean>;
  titleOf(item: Item): string;
  /** For a kind whose id follows from the item. Any other keeps the id that it had. */
  idOf?(item: Item, had: string): string;
  /** Whether `first` has all that `second` has. Without it, only an equal does. */
  covers?(first: Item, second: Item): boolean;
  /** The item under another title. Without it, two that differ cannot both be kept. */
  retitled?(item: Item, title: string, id: string): Item;
}

export type Outcome =
  /** The browser has nothing under its id. */
  | 'new'
  /** The browser has it, or a later stage of it. */
  | 'known'
  /** It has all that the browser's has, and more. */
  | 'later'
  /** Each has something that the other lacks, so it can come in only as a copy. */
  | 'copy'
  | 'refused';

export interface Verdict {
  readonly noun: string;
  readonly title: string;
  readonly outcome: Outcome;
  /** Why it is refused, or the title of its copy. */
  readonly detail?: string;
}

export interface Merger {
  readonly verdicts: readonly Verdict[];
  /** False if the browser would not store it all. */
  apply(withCopies: boolean): Promise<boolean>;
}

/** Works out what restoring would do, and stores nothing until `apply`. */
export function planMerger<Item>(kind: Kind<Item>, incoming: readonly BackupItem[]): Merger {
  const { noun, covers = same } = kind;
  const here = kind.read();
  const held = new Map(here.items);
  const unreadable = new Set(here.unreadable.map(({ key }) => key));
  const changes: { id: string; item: Item; outcome: Outcome }[] = [];

  function place(original: Item, originalId: string): Pick<Verdict, 'outcome' | 'detail'> {
    let [item, id] = [original, originalId];
    // A copy's title is worked out the same way each time, so a second restore finds the first's.
    for (let copies = 0; ; copies++) {
      const mine = held.get(id);
      if (mine !== undefined && covers(mine, item)) return { outcome: 'known' };
      const spared = kind.retitled && unreadable.has(`${kind.name}.${id}`);
      if (mine === undefined ? !spared : covers(item, mine)) {
        const outcome = mine !== undefined ? 'later' : copies > 0 ? 'copy' : 'new';
        held.set(id, item);
        changes.push({ id, item, outcome });
        return {
          outcome,
          ...(outcome === 'copy' && { detail: `The copy is “${kind.titleOf(item)}”.` }),
        };
      }
      if (!kind.retitled) return { outcome: 'refused', detail: 'This browser keeps its own.' };
      const mark = copies === 0 ? ' (restored)' : ` (restored ${copies + 1})`;
      const title = kind
        .titleOf(original)
        .slice(0, LIMITS.nameLength - mark.length)
        .trimEnd();
      id = `${originalId}-copy${copies + 1}`;
      item = kind.retitled(original, title + mark, id);
      id = kind.idOf?.(item, id) ?? id;
    }
  }

  const verdicts = incoming.map(({ id, version, data }): Verdict => {
    const reading = decode(JSON.stringify({ version, data }), kind.format, id);
    if ('reason' in reading) return { noun, title: id, outcome: 'refused', detail: reading.reason };
    const { value } = reading;
    return { noun, title: kind.titleOf(value), ...place(value, kind.idOf?.(value, id) ?? id) };
  });
  return {
    verdicts,
    async apply(withCopies) {
      const wanted = changes.filter(({ outcome }) => withCopies || outcome !== 'copy');
      return wanted.length === 0 || kind.write(new Map(wanted.map(({ id, item }) => [id, item])));
    },
  };
}
