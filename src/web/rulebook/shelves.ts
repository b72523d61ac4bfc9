/** What a designer does with a weapon or an ability, which is the same for both. All is by name. */

import { type Banded, bandingFor } from '../../content/bands.ts';
import type { Kind } from '../../content/references.ts';
import { parseRules, vocabularyOf } from '../../content/tables/abilities.ts';
import type { RulesetId } from '../../content/tables/armory.ts';
import { parseTable } from '../../content/tables/armory.ts';
import { tablesIn } from '../../core/described.ts';
import { InputError, within } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName, matchName } from '../../core/names.ts';
import { same } from '../../core/same.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import { builtIn } from '../../rulesets/index.ts';
import { allStored, type Store } from '../browser/store.ts';
import type { Book } from './books.ts';
import {
  type Ability,
  abilityStore,
  type Dated,
  type Entry,
  referenceTo,
  registerOf,
  settingsOf,
  weaponStore,
  withIds,
  withNames,
} from './entries.ts';

type Named<Value> = readonly (readonly [name: string, value: Value])[];

interface Contents<Value> {
  readonly kind: Kind;
  /** With its article. */
  readonly noun: string;
  readonly store: Store<Entry<Value>>;
  builtIn(ruleset: RulesetId): Named<Value>;
  /** Throws an InputError for a value that is not legal. `before` is what it follows, if anything. */
  check(book: Book, value: Value, before: Value | undefined): Value;
  same(book: Book, first: Value, second: Value): boolean;
}

const collator = new Intl.Collator('en', { numeric: true });

export class Shelf<Value extends object> {
  readonly kind: Kind;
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

  /** The newest version of each of the designer's own, in order of name. */
  own(book: Book): Named<Value> {
    return [...registerOf(book, this.kind).names.values()]
      .sort(collator.compare)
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
    const checked = value && this.#contents.check(book, value, saved);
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
        within([name], () => this.#contents.check(book, value, before)),
      );
      return { name, stored, key: this.#keyOf(book, name) };
    });
    const added = checked.filter(({ name }) => !this.isOwn(book, name));
    const most = LIMITS[this.kind];
    if (added.length > 0 && registerOf(book, this.kind).ids.size + added.length > most) {
      throw new InputError(`A rulebook holds at most ${most} ${this.kind}. Delete some first.`);
    }
    const savedAt = Date.now();
    const after = (versions: Entry<Value>['versions'], value: Value | undefined, note: string) =>
      !value ||
      (versions[0] && this.same(book, withNames(book, versions[0]), withNames(book, value)))
        ? versions
        : [{ ...value, savedAt, note }, ...versions];
    return allStored(() =>
      checked.map(({ name, stored, key }) =>
        this.#contents.store.update(key, (before) => ({
          ...before,
          name: before?.versions.length ? before.name : name,
          versions: after(after(before?.versions ?? [], before?.draft, 'Edited'), stored, note),
          draft: undefined,
        })),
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

/** A table with no bands of its own is read on those of the rules if it fits them, and else on the usual ones. */
export function onItsBands(
  book: Book,
  { table, bands }: Banded,
  options = settingsOf(book).rules?.options,
): Banded {
  const banding = bandingFor(book.ruleset);
  return banding.banded(table, bands, banding.inOptions(options), banding.usual);
}

export const weaponShelf = new Shelf<Banded>({
  kind: 'weapons',
  noun: 'a weapon',
  store: weaponStore,
  builtIn: (ruleset) =>
    Object.entries(tablesIn(builtIn(ruleset).schema.starterWeapons)).map(([name, table]) => [
      name,
      { table },
    ]),
  // The Lab edits every weapon on bands that all can share. Each goes back to its own if it can.
  check(book, { table, bands }, before) {
    const banding = bandingFor(book.ruleset);
    const weapon = banding.banded(parseTable(book.ruleset, table), bands);
    return banding.backOn(weapon, before && onItsBands(book, before).bands);
  },
  same: (book, first, second) =>
    bandingFor(book.ruleset).same(onItsBands(book, first), onItsBands(book, second)),
});

export const abilityShelf = new Shelf<Ability>({
  kind: 'abilities',
  noun: 'an ability',
  store: abilityStore,
  builtIn: (ruleset) =>
    Object.entries(vocabularyOf(ruleset).library).map(([name, rules]) => [name, { rules }]),
  check: ({ ruleset }, { rules }) => ({ rules: parseRules(ruleset, rules) }),
  same: ({ ruleset }, first, second) =>
    same(parseRules(ruleset, first.rules), parseRules(ruleset, second.rules)),
});

export const SHELVES = { weapons: weaponShelf, abilities: abilityShelf };
