/** What is done to a whole rulebook: copying it, deleting it, and handing it over. */
import { bandedIn, bandingFor } from '../../content/bands.ts';
import { type Kind, namesIn } from '../../content/references.ts';
import { baselineAbilities, type Rulebook } from '../../content/rulebook.ts';
import { withLibrary } from '../../content/tables/abilities.ts';
import { parseRulesetId, type RulesetId } from '../../content/tables/armory.ts';
import { InputError } from '../../core/errors.ts';
import { foldName, freeName, matchName } from '../../core/names.ts';
import { secureRandom } from '../../core/random.ts';
import { listed } from '../../core/wording.ts';
import { allStored, type Store } from '../browser/store.ts';
import { type Book, bookStore, booksOf, usualRules } from './books.ts';
import { contentsOf } from './contents.ts';
import { encounterStore, savedEncounters } from './encounters.ts';
import { abilityStore, changeSettings, weaponStore } from './entries.ts';
import { monsterStore, monstersIn, parseMonster, saveMonsters } from './monsters.ts';
import { abilityShelf, SHELVES, weaponShelf } from './shelves.ts';

const MOST_USERS_NAMED = 5;

/** The stores of all that a rulebook holds. */
export const PARTS: readonly Store<unknown>[] = [
  weaponStore,
  abilityStore,
  encounterStore,
  monsterStore,
];

const bookNamed = (ruleset: RulesetId, name: string): Book | undefined =>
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

/** Throws an InputError if that would leave a name behind which stands for nothing. */
export function deleteFrom(book: Book, kind: Kind, name: string): void {
  const { ruleset, weapons, abilities, baseline, houseRules } = contentsOf(book);
  const parts: (readonly [string, unknown])[] = [
    ...Object.entries(weapons),
    ...Object.entries(withLibrary(ruleset, abilities)).filter(([other]) => other !== name),
    ['the house rules', { houseRules }],
    ['the baseline fighter', baseline],
    ...savedEncounters(book).map((one) => [`the encounter ${one.name}`, one.scenario] as const),
    ...monstersIn(book).map((one) => [one.monster.name, one] as const),
  ];
  const users = parts.flatMap(([user, part]) => (matchName(name, namesIn(part, kind)) ? user : []));
  if (users.length > 0 && SHELVES[kind].builtIn(book, name) === undefined) {
    const named = listed(users.slice(0, MOST_USERS_NAMED));
    throw new InputError(`${name} is named by ${named}. Take it out there first.`);
  }
  SHELVES[kind].remove(book, name);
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
  const { options = {}, houseRules = [], baseline = {}, ...keys } = rest;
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
