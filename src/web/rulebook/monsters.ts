import * as z from 'zod';
import { scenarioOf } from '../../content/rulebook.ts';
import { monsterShape } from '../../content/rulebook-file.ts';
import { parseRulesetId } from '../../content/tables/armory.ts';
import { tablesIn } from '../../core/described.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import type { Bestiary, Monster } from '../../core/monster.ts';
import { foldName } from '../../core/names.ts';
import { parsedBy, parseShape } from '../../core/shapes.ts';
import { Store } from '../browser/store.ts';
import { adopted } from './adoption.ts';
import { type Book, openBook } from './books.ts';
import { contentsAtTable, weaponsFitting } from './contents.ts';
import { withIds, withNames } from './entries.ts';

export type Definitions = Readonly<Record<string, unknown>>;

/** A monster with what it names. As it is stored, it defines only what the rulebook does not. */
export interface SavedMonster {
  readonly ruleset: string;
  readonly monster: Monster;
  readonly abilities: Definitions;
  readonly weapons: Definitions;
  /** What the book printed, for one that was pasted. */
  readonly text?: string | undefined;
}

const definitions = z.record(z.string(), z.unknown()).default({});

const savedShape = z.object({
  ruleset: z.string().transform(parsedBy(parseRulesetId)),
  monster: monsterShape,
  abilities: definitions,
  weapons: definitions,
  text: z.string().optional(),
});

export const parseMonster = (data: unknown): SavedMonster => parseShape(savedShape, data);

export const monsterStore = new Store<SavedMonster>('monster', {
  version: 1,
  parse: parseMonster,
  titleOf: ({ monster }) => monster.name,
  precious: true,
});

/** Nothing names a monster, so its name serves as its id within its rulebook. */
export const idOf = ({ ruleset, monster }: SavedMonster, book = openBook(ruleset)): string =>
  `${book.id}.${foldName(monster.name)}`;

export const renamed = (saved: SavedMonster, name: string): SavedMonster => ({
  ...saved,
  monster: { ...saved.monster, name },
});

/** One whose own definitions cannot be read is left as it is, to be refused when it joins a fight. */
function lean(book: Book, saved: SavedMonster): SavedMonster {
  const own = unlessRefused(() => parseMonster(adopted(book, { ...saved })));
  return own instanceof InputError ? saved : own;
}

const collator = new Intl.Collator('en', { numeric: true });

/** In order of name, each defining only what the rulebook does not. */
export const monstersIn = (book: Book): SavedMonster[] =>
  [...monsterStore.items.value]
    .flatMap(([id, saved]) =>
      id.startsWith(`${book.id}.`) ? lean(book, withNames(book, saved)) : [],
    )
    .sort((first, second) => collator.compare(first.monster.name, second.monster.name));

/** The open rulebook's, each with all that it names, as the rulebook now has it. */
export function savedMonsters(ruleset: string): SavedMonster[] {
  const book = openBook(ruleset);
  const { abilities } = contentsAtTable(book);
  const rulebook = { ruleset, weapons: weaponsFitting(book), abilities };
  return monstersIn(book).map((saved) => parseMonster(scenarioOf(rulebook, saved)));
}

/** Into the open rulebook, unless another is given. False if the browser would not store them. */
export const saveMonsters = (monsters: readonly SavedMonster[], into?: Book): Promise<boolean> =>
  monsterStore.putAll(
    monsters.map((saved) => {
      const book = into ?? openBook(saved.ruleset);
      return [idOf(saved, book), withIds(book, lean(book, saved))];
    }),
  );

/** Each monster with the weapons and abilities that it names, and those that they name in turn. */
export const separate = ({ monsters, ...rulebook }: Bestiary): SavedMonster[] =>
  monsters.map((monster) =>
    parseMonster(
      scenarioOf({ ...rulebook, weapons: tablesIn(rulebook.weapons ?? {}) }, { monster }),
    ),
  );
