/** Reads options, fighters and weapons by their ruleset's description. */
import * as z from 'zod';
import type { Description, Field, Row } from './description.ts';
import { InputError } from './errors.ts';
import { resolveName } from './names.ts';
import type { Ruleset } from './ruleset.ts';
import type { Armory } from './scenario.ts';
import { parseShape } from './shapes.ts';
import { signed } from './wording.ts';

export type Values = Readonly<Record<string, unknown>>;

interface Details {
  readonly type?: string | undefined;
  readonly uses?: number | undefined;
  readonly abilities?: readonly string[] | undefined;
}

/** A checked table of any ruleset. Its numbers are read through the description's rows. */
export type Weapon = Details | (Details & Values);

export function descriptionOf({ id, description }: Ruleset): Description {
  if (description) return description;
  throw new InputError(
    `The ruleset "${id}" has no "description", which this needs. Use solve or simulate.`,
  );
}

export const isKeyed = (data: unknown): data is Values =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

export const valueIn = (data: unknown, key: string): unknown =>
  Object.hasOwn(Object(data), key) ? Object(data)[key] : undefined;

/** A number, or a list of them, as a list. */
export const numbersIn = (data: unknown, key: string): number[] =>
  [valueIn(data, key)].flat().filter((value) => typeof value === 'number');

const isWeapon = (entry: [string, unknown]): entry is [string, Weapon] =>
  entry[1] instanceof Object;

export const tablesIn = (armory: Armory): Armory<Weapon> =>
  Object.fromEntries(Object.entries(armory).filter(isWeapon));

export const rowsOf = ({ table }: Description, weapon: Weapon): Row[] =>
  table.rows.filter(({ key }) => valueIn(weapon, key) !== undefined);

export const nounOf = ({ noun, label }: Field | Row): string => noun ?? label.toLowerCase();

/** The margins of each band. The last has no end. */
export const bandRanges = (bands: readonly number[]): { low: number; high: number }[] =>
  bands.map((low, band) => ({ low, high: (bands[band + 1] ?? Infinity) - 1 }));

/** Bands as a table heads them: `1-3`, `4`, `5+`. */
export const bandNames = (bands: readonly number[], dash = '-'): string[] =>
  bandRanges(bands).map(({ low, high }) =>
    high === Infinity ? `${low}+` : high === low ? `${low}` : `${low}${dash}${high}`,
  );

const withOptions = z.object({ options: z.record(z.string(), z.unknown()) });

/** Checks options alone, and fills in the defaults. */
export const parseOptions = ({ id, schema }: Ruleset, options: unknown = {}): Values =>
  withOptions.parse(parseShape(schema.shape, { ruleset: id, options, fighters: [] })).options;

const usualByRuleset = new WeakMap<Ruleset, Values>();

/** What holds for each option that is left out. */
export function usualOptions(ruleset: Ruleset): Values {
  const usual = usualByRuleset.get(ruleset) ?? {
    ...Object.fromEntries(descriptionOf(ruleset).options.map(({ key, usual }) => [key, usual])),
    ...parseOptions(ruleset),
  };
  usualByRuleset.set(ruleset, usual);
  return usual;
}

/** The options of the preset that a key or a label names; none for no name. */
export function presetNamed(ruleset: Ruleset, name: string | undefined): Values {
  if (name === undefined) return {};
  const { presets = [], title } = descriptionOf(ruleset);
  const names = presets.flatMap(({ key, label }) => [key, label]);
  const found = resolveName(`${title} preset`, name, names);
  return presets.find(({ key, label }) => found === key || found === label)?.options ?? {};
}

/** A value in words. None for a toggle that is off, and one for each of several choices. */
export function phrasesOf(field: Field | Row, value: unknown): string[] {
  const items: unknown[] = [value].flat();
  if ('choices' in field) {
    return items.flatMap((item) => field.choices.find((one) => one.value === item)?.phrase ?? []);
  }
  if (value === undefined || value === false) return [];
  const { phrase = `${nounOf(field)} is #` } = field;
  const none = 'otherwise' in field && typeof value !== 'number' && field.otherwise?.phrase;
  const shown = items.map((item) => valueIn(item, 'dice') ?? item).join(', ');
  return [none || phrase.replace(/[#±]/, (mark) => (mark === '#' ? shown : signed(Number(value))))];
}

/** Each option that is not at its default, in a player's words. */
export function optionsInWords(ruleset: Ruleset, options: unknown): string[] {
  const usual = usualOptions(ruleset);
  return descriptionOf(ruleset).options.flatMap((field) => {
    const value = valueIn(options, field.key);
    const known = phrasesOf(field, usual[field.key]);
    if (value === false && known.length > 0) return `${nounOf(field)} is off`;
    return phrasesOf(field, value).filter((phrase) => !known.includes(phrase));
  });
}

/** Such as `melee`, or `costs 4` and `+1 to hit`. */
export const weaponInBrief = ({ table }: Description, weapon: Weapon): string[] =>
  [...table.rows, ...(table.details ?? [])].flatMap((part) => {
    const value = valueIn(weapon, part.key);
    return part.phrase && value ? phrasesOf(part, value) : [];
  });

/** A parsed fighter as a file would write it, with dice where the numbers would be. */
export function asWritten({ fighter: fields }: Description, fighter: object): Values {
  const written = new Map<string, unknown>(Object.entries(fighter));
  for (const { key, parsedAs } of fields) {
    if (parsedAs === undefined) continue;
    if (written.get(parsedAs) !== undefined) written.set(key, written.get(parsedAs));
    written.delete(parsedAs);
  }
  return Object.fromEntries(written);
}

/** Such as `10 HP` and `Axe + Shield`. */
export function fighterInBrief(
  description: Description,
  fighter: { readonly weapons: readonly string[] },
): string[] {
  const written = asWritten(description, fighter);
  const fields = description.fighter.filter(({ phrase }) => phrase);
  const phrases = fields.flatMap((field) => phrasesOf(field, written[field.key]));
  return [...phrases, fighter.weapons.join(' + ')].filter(Boolean);
}

/** Whether a weapon may be carried along with another. */
export const goesWithOthers = ({ loadout }: Description, weapon: Weapon): boolean =>
  loadout?.kind === 'pair' ? valueIn(weapon, loadout.row) !== undefined : loadout !== undefined;
