import type { NameKind } from '../../content/references.ts';
import type { RulesetId } from '../../content/tables/armory.ts';
import { InputError, within } from '../../core/errors.ts';
import { foldName, matchName } from '../../core/names.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import { allStored, type Store } from '../browser/store.ts';
import type { Book } from './books.ts';
import { type Dated, type Entry, referenceTo, registerOf, withIds, withNames } from './entries.ts';

type Named<Value> = readonly (readonly [name: string, value: Value])[];

interface Contents<Value> {
  readonly kind: NameKind;
  /** With its article. */
  readonly noun: string;
  readonly most: number;
  /** Whether they are listed in the order that they were made, and not by name. */
  readonly keepsOrder?: true;
  readonly store: Store<Entry<Value>>;
  builtIn(ruleset: RulesetId): Named<Value>;
  /** Throws an InputError for a value that is not legal. `before` is what it follows, if anything. */
  check(book: Book, value: Value, before: Value | undefined): Value;
  same(book: Book, first: Value, second: Value): boolean;
}

const collator = new Intl.Collator('en', { numeric: true });

export class Shelf<Value extends object> {
  readonly kind: NameKind;
  readonly #contents: Contents<Value>;

  constructor(contents: Contents<Value>) {
    this.kind = contents.kind;
    this.#contents = contents;
  }

  same(book: Book, first: Value, second: Value): boolean {
    return this.#contents.same(book, first, second);
  }

  /** The starter weapon, or the library's ability, of this name. */
  builtIn({ ruleset }: Book, name: string): Value | undefined {
    return this.#contents.builtIn(ruleset).find(([own]) => foldName(own) === foldName(name))?.[1];
  }

  isOwn(book: Book, name: string): boolean {
    return registerOf(book, this.kind).ids.has(foldName(name));
  }

  has(book: Book, name: string): boolean {
    return this.isOwn(book, name) || this.builtIn(book, name) !== undefined;
  }

  /** The newest version of each of the designer's own, in order. */
  own(book: Book): Named<Value> {
    const madeAt = (name: string): number =>
      (this.#contents.keepsOrder && this.#entry(book, name)?.versions.at(-1)?.savedAt) || 0;
    return [...registerOf(book, this.kind).names.values()]
      .sort((first, second) => madeAt(first) - madeAt(second) || collator.compare(first, second))
      .flatMap((name) => {
        const newest = this.#entry(book, name)?.versions[0];
        return newest ? [[name, withNames(book, newest)] as const] : [];
      });
  }

  /** What it is now: its newest version, or else the built-in one. */
  saved(book: Book, name: string): Value | undefined {
    return withNames(book, this.#entry(book, name)?.versions[0]) ?? this.builtIn(book, name);
  }

  /** Whether it is this now. */
  isSaved(book: Book, name: string, value: Value): boolean {
    const saved = this.saved(book, name);
    return saved !== undefined && this.same(book, value, saved);
  }

  /** Newest first. */
  versions(book: Book, name: string): readonly (Value & Dated)[] {
    return withNames(book, this.#entry(book, name)?.versions ?? []);
  }

  /** Whether it is, or ever was, this. */
  hasBeen(book: Book, name: string, value: Value): boolean {
    const all = [...this.versions(book, name), this.builtIn(book, name)];
    return all.some((version) => version && this.same(book, version, value));
  }

  /** The present name of each of the designer's own, by each name that it once had and nothing has now, folded. */
  renames(book: Book): Map<string, string> {
    const names = [...registerOf(book, this.kind).names.values()];
    return new Map(
      names.flatMap((name) =>
        (this.#entry(book, name)?.formerNames ?? [])
          .filter((old) => !this.isOwn(book, old))
          .map((old) => [foldName(old), name]),
      ),
    );
  }

  /** A name from an address, which may be older than a rename. */
  presentName(book: Book, name: string): string {
    return (!this.has(book, name) && this.renames(book).get(foldName(name))) || name;
  }

  draft(book: Book, name: string): Value | undefined {
    return withNames(book, this.#entry(book, name)?.draft);
  }

  /** Undefined, or what is saved already, leaves no draft. */
  setDraft(book: Book, name: string, value: Value | undefined): void {
    const saved = this.saved(book, name);
    const checked = value && this.#checked(book, value, saved);
    const draft = checked && saved && this.same(book, checked, saved) ? undefined : checked;
    void this.#change(book, name, () => ({ draft: withIds(book, draft) }));
  }

  locks(book: Book, name: string): readonly string[] {
    return this.#entry(book, name)?.locks ?? [];
  }

  setLocks(book: Book, name: string, locks: readonly string[]): void {
    void this.#change(book, name, () => ({ locks }));
  }

  /**
   * Makes each value the newest version of its name. Unsaved edits are first kept, as a version of
   * their own. Throws an InputError, and saves none, if one is not legal.
   */
  save(book: Book, values: Named<Value>, note: string): Promise<boolean> {
    const checked = values.map(([given, value]) => {
      const name = parseShape(nameShape, given);
      const before = this.saved(book, name);
      const stored = withIds(
        book,
        within([name], () => this.#checked(book, value, before)),
      );
      return { name, stored, key: this.#keyOf(book, name) };
    });
    const added = checked.filter(({ name }) => !this.isOwn(book, name));
    const { most } = this.#contents;
    if (added.length > 0 && registerOf(book, this.kind).ids.size + added.length > most) {
      throw new InputError(`A rulebook holds at most ${most} ${this.kind}. Delete some first.`);
    }
    const now = Date.now();
    const after = (versions: Entry<Value>['versions'], value: Value | undefined, dated: Dated) =>
      !value ||
      (versions[0] && this.same(book, withNames(book, versions[0]), withNames(book, value)))
        ? versions
        : [{ ...value, ...dated }, ...versions];
    return allStored(() =>
      checked.map(({ name, stored, key }, index) =>
        this.#contents.store.update(key, (before) => {
          // A millisecond apart, so that their order is kept.
          const savedAt = now + index;
          const kept = after(before?.versions ?? [], before?.draft, { savedAt, note: 'Edited' });
          return {
            ...before,
            name: before?.versions.length ? before.name : name,
            versions: after(kept, stored, { savedAt, note }),
            draft: undefined,
          };
        }),
      ),
    );
  }

  /** Throws an InputError unless `given` can be the name of one more, or a new name for `renamed`. */
  checkName(book: Book, given: string, renamed = ''): string {
    const name = parseShape(nameShape, given);
    const known = [...this.#contents.builtIn(book.ruleset), ...this.own(book)];
    const twin = matchName(
      name,
      known.map(([other]) => other),
    );
    if (twin === undefined || foldName(twin) === foldName(renamed)) return name;
    throw new InputError(
      `There is already ${this.#contents.noun} named ${twin}. Choose another name.`,
    );
  }

  /** Gives the name as it is kept. */
  rename(book: Book, from: string, given: string): string {
    const name = this.checkName(book, given, from);
    void this.#change(book, from, ({ formerNames = [] }) => ({
      name,
      formerNames: [...new Set([...formerNames, from])],
    }));
    return name;
  }

  remove(book: Book, name: string): void {
    this.#contents.store.remove(this.#keyOf(book, name));
  }

  #checked(book: Book, value: Value, before: Value | undefined): Value {
    const checked = this.#contents.check(book, value, before);
    // It will be read back with ids for its names, which may make an amount too long.
    this.#contents.check(book, withIds(book, checked), before);
    return checked;
  }

  #keyOf(book: Book, name: string): string {
    return `${book.id}.${foldName(referenceTo(book, this.kind, name))}`;
  }

  #entry(book: Book, name: string): Entry<Value> | undefined {
    return this.#contents.store.items.value.get(this.#keyOf(book, name));
  }

  #change(
    book: Book,
    name: string,
    change: (entry: Entry<Value>) => Partial<Entry<Value>>,
  ): Promise<boolean> {
    const update = (entry: Entry<Value> = { name, versions: [] }): Entry<Value> => ({
      ...entry,
      ...change(entry),
    });
    return this.#contents.store.update(this.#keyOf(book, name), update);
  }
}
