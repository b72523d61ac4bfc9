/** What is done to a whole rulebook: copying it, deleting it, and handing it over. */
import { attributesIn } from '../../content/attributes.ts';
import { bandedIn, bandingFor } from '../../content/bands.ts';
import { baselineAbilities, type Rulebook } from '../../content/rulebook.ts';
import { parseRulesetId, type RulesetId } from '../../content/tables/armory.ts';
import { InputError } from '../../core/errors.ts';
import { foldName, freeName } from '../../core/names.ts';
import { secureRandom } from '../../core/random.ts';
import { allStored, type Store } from '../browser/store.ts';
import { type Book, bookStore, booksOf, usualRules } from './books.ts';
import { contentsOf } from './contents.ts';
import { encounterStore } from './encounters.ts';
import { abilityStore, attributeStore, changeSettings, weaponStore } from './entries.ts';
import { monsterStore, monstersIn, parseMonster, saveMonsters } from './monsters.ts';
import { abilityShelf, attributeShelf, weaponShelf } from './shelves.ts';

/** The stores of all that a rulebook holds. */
export const PARTS: readonly Store<unknown>[] = [
  weaponStore,
  abilityStore,
  attributeStore,
  encounterStore,
  monsterStore,
];

export const bookNamed = (ruleset: RulesetId, name: string): Book | undefined =>
  booksOf(ruleset).find((book) => foldName(book.name) === foldName(name));

function checkBookName(ruleset: RulesetId, name: string, renamed?: Book): void {
  const twin = bookNamed(ruleset, name);
  if (twin === undefined || twin.id === renamed?.id) return;
  throw new InputError(`There is already a rulebook named ${twin.name}. Choose another name.`);
}

/** An empty one. Throws an InputError if its name is taken. */
export function newBook(ruleset: RulesetId, name: string): Book {
  checkBookName(ruleset, name);
  const mark =
    Date.now().toString(36) +
    secureRandom(crypto)
      .below(36 ** 4)
      .toString(36);
  const book = { id: `${ruleset}-${mark}`, ruleset, name };
  void changeSettings(book, { name });
  return book;
}

export function renameBook(book: Book, name: string): void {
  checkBookName(book.ruleset, name, book);
  void changeSettings(book, { name });
}

/** With every earlier version, and its encounters. */
export function copyBook(original: Book, name: string): Book {
  const book = newBook(original.ruleset, name);
  void allStored(() => [
    bookStore.put(book.id, { ...bookStore.get(original.id), name }),
    ...PARTS.flatMap((store) =>
      store.ids(`${original.id}.`).flatMap((id) => {
        const item = store.get(id);
        return item === undefined ? [] : store.put(book.id + id.slice(original.id.length), item);
      }),
    ),
  ]);
  return book;
}

export function deleteBook({ id }: Book): void {
  for (const store of PARTS) store.remove(...store.ids(`${id}.`));
  bookStore.remove(id);
}

/** The rulebook as a file or a link gives it. */
export const handedOver = (book: Book): Rulebook => ({
  ...contentsOf(book),
  monsters: monstersIn(book).map(({ monster, weapons, abilities }) => {
    const own = Object.entries({ weapons, abilities }).filter(([, all]) => Object.keys(all).length);
    return own.length > 0 ? { ...monster, defines: Object.fromEntries(own) } : monster;
  }),
});

/** Adds a checked rulebook beside the others, under a name that is free. */
export function takeIn(rulebook: Rulebook, note: string): Book {
  const { ruleset: id, name, weapons = {}, abilities = {}, monsters = [], ...rest } = rulebook;
  const { options = {}, houseRules = [], baseline = {}, stats, pools, classes, ...keys } = rest;
  const ruleset = parseRulesetId(id);
  const isTaken = (other: string): boolean => bookNamed(ruleset, other) !== undefined;
  const book = newBook(ruleset, freeName(name ?? 'A rulebook', isTaken));
  const { hp, abilities: _abilities, ...others } = baseline;
  const traits = typeof hp === 'string' ? { hp, ...others } : others;
  const held = baselineAbilities(rulebook);
  const rules = {
    ...usualRules(ruleset),
    ...keys,
    options: { ...options },
    houseRules: [...houseRules],
    ...(typeof hp === 'number' && { hp }),
    ...(Object.keys(traits).length > 0 && { traits }),
    ...(held.length > 0 && { abilities: held }),
  };
  const banding = bandingFor(ruleset);
  const declared = banding.inOptions(options);
  void allStored(() => [
    changeSettings(book, { rules }),
    attributeShelf.save(book, Object.entries(attributesIn({ stats, pools, classes })), note),
    abilityShelf.save(
      book,
      Object.entries(abilities).map(([name, rules]) => [name, { rules }]),
      note,
    ),
    weaponShelf.save(
      book,
      Object.entries(weapons).map(([name, table]) => [name, bandedIn(banding, table, declared)]),
      note,
    ),
    saveMonsters(
      monsters.map(({ defines, ...monster }) =>
        parseMonster({ ...Object(defines), ruleset, monster }),
      ),
      book,
    ),
  ]);
  return book;
}
