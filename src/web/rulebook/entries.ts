/**
 * A rulebook's weapons, abilities and attributes as they are stored. Whatever names one holds its id,
 * which is the name that it first had, folded. So a rename changes one entry, and breaks nothing.
 */
import { computed } from '@preact/signals';
import * as z from 'zod';
import { parseAttribute } from '../../content/attributes.ts';
import { type Banded, bandingFor } from '../../content/bands.ts';
import { type NameKind, renameIn } from '../../content/references.ts';
import { parseRules } from '../../content/tables/abilities.ts';
import { parseTable, type RulesetId } from '../../content/tables/armory.ts';
import type { Rule } from '../../core/ability.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName, freeName } from '../../core/names.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import { Store } from '../browser/store.ts';
import { type Book, bookStore, rulesetIn, type Settings } from './books.ts';

export interface Dated {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** How it came about, such as `Tuned` or `Imported`. */
  readonly note: string;
}

export interface Entry<Value> {
  readonly name: string;
  /** So that a bookmark, or a campaign's copy, still finds it. */
  readonly formerNames?: readonly string[] | undefined;
  /** Newest first. There are none for a built-in thing that has only a draft or locks. */
  readonly versions: readonly (Value & Dated)[];
  /** Edits that are not yet saved. They are stored, so that leaving loses nothing. */
  readonly draft?: Value | undefined;
  /** What tuning must leave alone, such as `attack.6`. */
  readonly locks?: readonly string[] | undefined;
}

export interface Ability {
  readonly rules: readonly Rule[];
}

const entryShape = z.object({
  name: nameShape,
  formerNames: z.array(z.string()).optional(),
  versions: z.array(z.looseObject({ savedAt: z.number(), note: z.string() })),
  draft: z.looseObject({}).optional(),
  locks: z.array(z.string()).optional(),
});

const storeOf = <Value>(
  name: string,
  version: number,
  parseValue: (ruleset: RulesetId, stored: Record<string, unknown>) => Value,
): Store<Entry<Value>> =>
  new Store(name, {
    version,
    parse(data, id) {
      const { versions, draft, ...entry } = parseShape(entryShape, data);
      const ruleset = rulesetIn(id);
      return {
        ...entry,
        versions: versions.map(({ savedAt, note, ...stored }) => ({
          ...parseValue(ruleset, stored),
          savedAt,
          note,
        })),
        draft: draft && parseValue(ruleset, draft),
      };
    },
    titleOf: (entry) => entry.name,
    precious: true,
  });

/** Version 2 may have `reach` and `ranged`. */
export const weaponStore = storeOf('weapon', 2, (ruleset, { table, bands }): Banded => {
  const banding = bandingFor(ruleset);
  const own = bands ? banding.inOptions({ bands }) : undefined;
  const weapon = banding.banded(parseTable(ruleset, table), own);
  if (bands && !weapon.bands) throw new InputError('Its bands do not fit its damage.');
  return weapon;
});

/** Version 2 may have amounts, and the words that go with them. */
export const abilityStore = storeOf(
  'ability',
  2,
  (ruleset, { rules }): Ability => ({ rules: parseRules(ruleset, rules) }),
);

export const attributeStore = storeOf('attribute', 1, parseAttribute);

interface Register {
  readonly names: Map<string, string>;
  /** By folded name. */
  readonly ids: Map<string, string>;
}

/** Two tabs, or a backup, can give two entries one name. The second is then numbered. */
function registersOf(entries: ReadonlyMap<string, Entry<unknown>>): Map<string, Register> {
  const registers = new Map<string, Register>();
  for (const [key, entry] of entries) {
    if (entry.versions.length === 0) continue;
    const [book = '', ...rest] = key.split('.');
    const register = registers.get(book) ?? { names: new Map(), ids: new Map() };
    const name = freeName(entry.name, (other) => register.ids.has(foldName(other)));
    register.names.set(rest.join('.'), name);
    register.ids.set(foldName(name), rest.join('.'));
    registers.set(book, register);
  }
  return registers;
}

const REGISTERS = {
  weapons: computed(() => registersOf(weaponStore.items.value)),
  abilities: computed(() => registersOf(abilityStore.items.value)),
  attributes: computed(() => registersOf(attributeStore.items.value)),
};

/** The names and ids of a rulebook's own things of one kind. */
export const registerOf = (book: Book, kind: NameKind): Register =>
  REGISTERS[kind].value.get(book.id) ?? { names: new Map(), ids: new Map() };

/** Added to a name that is the id of something that has since been renamed. */
const AGAIN = /~\d+$/;

/**
 * What to store in place of a name; folded, it is an id. A name that the rulebook does not define,
 * such as a starter weapon's, gets the id that saving something under that name would give it.
 */
export function referenceTo(book: Book, kind: NameKind, name: string): string {
  const { names, ids } = registerOf(book, kind);
  const own = ids.get(foldName(name));
  if (own !== undefined) return own === foldName(name) ? name : own;
  let reference = name;
  for (let number = 2; names.has(foldName(reference)); number++) {
    reference = `${name.slice(0, LIMITS.nameLength - 4)}~${number}`;
  }
  return reference;
}

export const withIds = <Data>(book: Book, data: Data): Data =>
  renameIn(data, (kind, name) => referenceTo(book, kind, name));

export const withNames = <Data>(book: Book, stored: Data): Data =>
  renameIn(
    stored,
    (kind, reference) =>
      registerOf(book, kind).names.get(foldName(reference)) ?? reference.replace(AGAIN, ''),
  );

export const settingsOf = (book: Book): Settings =>
  withNames(book, bookStore.items.value.get(book.id) ?? {});

export const changeSettings = (book: Book, change: Settings): Promise<boolean> =>
  bookStore.update(book.id, (before) => ({ ...before, ...withIds(book, change) }));
