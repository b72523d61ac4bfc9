import * as z from 'zod';
import { parseRulesetId } from '../../content/tables/armory.ts';
import type { Bestiary, Monster } from '../../core/monster.ts';
import { foldName } from '../../core/names.ts';
import { name, parsedBy, parseShape } from '../../core/shapes.ts';
import { Store } from '../browser/database.ts';

export type Definitions = Readonly<Record<string, unknown>>;

/** A monster with its own copy of what it names, so that no later change elsewhere breaks it. */
export interface SavedMonster {
  readonly ruleset: string;
  readonly monster: Monster;
  readonly abilities: Definitions;
  readonly weapons: Definitions;
  /** What the book printed, for one that was pasted. */
  readonly text?: string | undefined;
}

const definitions = z.record(z.string(), z.unknown());
const names = z.array(z.string()).optional();

/** Its ruleset checks the rest when it is saved, and again when it joins a fight. */
export const monsterShape = z.looseObject({
  name,
  hp: z.union([z.number(), z.string()]),
  weapons: names,
  abilities: names,
  notes: z.string().optional(),
});

const savedShape = z.object({
  ruleset: z.string().transform(parsedBy(parseRulesetId)),
  monster: monsterShape,
  abilities: definitions,
  weapons: definitions,
  text: z.string().optional(),
});

export const monsterStore = new Store<SavedMonster>('monster', {
  version: 1,
  parse: (data) => parseShape(savedShape, data),
});

export const idOf = ({ ruleset, monster }: SavedMonster): string =>
  `${ruleset}.${foldName(monster.name)}`;

export const renamed = (saved: SavedMonster, name: string): SavedMonster => ({
  ...saved,
  monster: { ...saved.monster, name },
});

const collator = new Intl.Collator('en', { numeric: true });

/** In order of name. */
export const savedMonsters = (ruleset: string): SavedMonster[] =>
  [...monsterStore.items.value.values()]
    .filter((saved) => saved.ruleset === ruleset)
    .sort((first, second) => collator.compare(first.monster.name, second.monster.name));

/** False if the browser would not store them. */
export const saveMonsters = (monsters: readonly SavedMonster[]): Promise<boolean> =>
  monsterStore.putAll(monsters.map((saved) => [idOf(saved), saved]));

const wordsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [foldName(value)]
    : Object.values(value instanceof Object ? value : {}).flatMap(wordsIn);

/** Each monster with the weapons and abilities that it names, and those that they name in turn. */
export function separate({ ruleset, monsters, abilities, weapons = {} }: Bestiary): SavedMonster[] {
  const byWord = (all: Definitions): Map<string, [string, unknown]> =>
    new Map(Object.entries(all).map((entry) => [foldName(entry[0]), entry]));
  const [rules, tables] = [byWord(abilities), byWord(weapons)];
  return monsters.map((monster) => {
    const words = new Set(wordsIn({ ...monster, name: undefined, notes: undefined }));
    // A loop over a set also visits what is added on the way.
    for (const word of words) {
      for (const next of wordsIn([rules.get(word), tables.get(word)])) words.add(next);
    }
    const named = (all: typeof rules): Definitions =>
      Object.fromEntries([...words].map((word) => all.get(word)).filter((entry) => !!entry));
    return { ruleset, monster, abilities: named(rules), weapons: named(tables) };
  });
}
