/** How a scenario's stats, pools and classes are written, and a fighter's share in them. */
import * as z from 'zod';
import { type Amount, REFILLS } from '../../core/ability.ts';
import { hasDice, parseAmount, partsOf, writeName } from '../../core/amount.ts';
import type { CharacterKeys, Level, Numbers } from '../../core/character.ts';
import type { Field } from '../../core/description.ts';
import { InputError, refuse, within } from '../../core/errors.ts';
import type { Expression } from '../../core/expression.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName, matchName } from '../../core/names.ts';
import {
  byName,
  fields,
  listOf,
  name,
  oneOf,
  parseShape,
  spelt,
  wholeNumber,
} from '../../core/shapes.ts';
import { RESERVED } from '../abilities/amount-names.ts';
import { refuseName } from '../abilities/amounts.ts';
import { abilityNames, amount } from '../abilities/shapes.ts';

const atMost = <Value>(
  most: number,
  what: string,
  value: z.ZodType<Value>,
): z.ZodType<Record<string, Value>> =>
  byName(value).refine(
    (given) => Object.keys(given).length <= most,
    `There are more ${what} than the limit of ${most}.`,
  );

/** Numbers by name, where a name alone counts 1. */
const counts = (most: number, what: string, each: number): z.ZodType<Record<string, number>> =>
  z.preprocess(
    (given) => {
      const names: unknown[] = [given].flat();
      if (!names.every((one) => typeof one === 'string')) return given;
      return Object.fromEntries(
        names.map((one) => [one, names.filter((other) => other === one).length]),
      );
    },
    atMost(most, what, wholeNumber(0, each)),
  );

export const stats: z.ZodType<Numbers> = atMost(
  LIMITS.stats,
  'stats',
  wholeNumber(-LIMITS.bonus, LIMITS.bonus),
);
export const levelsHeld: z.ZodType<Numbers> = counts(LIMITS.classes, 'classes', LIMITS.levels);
export const rank = oneOf('rank', ['front', 'back']);

/** The keys of a sheet that make a character of its fighter. */
export const characterTraits = {
  stats: stats.optional().describe('Its own values, in place of the usual ones.'),
  class: levelsHeld.optional().describe('Its levels in each class.'),
  pools: atMost(LIMITS.pools, 'pools', wholeNumber(0, LIMITS.pool))
    .optional()
    .describe('What it has in each pool now, if that is not the start.'),
  items: counts(LIMITS.items, 'items', LIMITS.pool)
    .optional()
    .describe('One that names an ability gives it.'),
  rank: rank.optional(),
  written: byName(z.unknown())
    .optional()
    .describe('Set by Quillon, once levels and amounts are worked into the sheet.'),
};

const pool = fields({
  max: amount(0, LIMITS.pool),
  start: oneOf('start', ['full', 'empty']).default('full'),
  refill: oneOf('refill', REFILLS).default('full'),
});

/** The fields of a sheet that hold numbers or dice, and so may be amounts. */
export const figuresAmong = (sheet: readonly Field[]): Field[] =>
  sheet.filter(({ kind }) => kind === 'number' || kind === 'attacks' || kind === 'amounts');

export const takesDice = (field: Field): boolean => field.kind === 'attacks' || 'diceHelp' in field;

type CharactersShape = z.ZodObject<{
  [Key in Exclude<keyof CharacterKeys, 'baseline'>]-?: z.ZodType<CharacterKeys[Key]>;
}>;

/** `sheet` describes the game's fighters. */
export function charactersShape(sheet: readonly Field[]): CharactersShape {
  const added = amount(-LIMITS.hp);
  const figures = figuresAmong(sheet).map(({ key, kind }) => [
    key,
    (kind === 'amounts' ? byName(added) : added).optional(),
  ]);
  const level: z.ZodType<Level> = z.preprocess(
    (given) => given ?? {},
    fields({
      ...Object.fromEntries(figures),
      stats: stats.optional(),
      abilities: abilityNames.optional(),
      weapons: listOf(name).optional(),
    }),
  );
  const levels = z
    .array(level)
    .min(1, 'A class needs at least one level.')
    .max(LIMITS.levels, `There are more levels than the limit of ${LIMITS.levels}.`);
  return z.object({
    stats: stats.optional().describe("Each stat's usual value."),
    pools: atMost(LIMITS.pools, 'pools', pool).optional().describe('Numbers that rise and fall.'),
    classes: atMost(LIMITS.classes, 'classes', levels)
      .optional()
      .describe('What each level of each class adds.'),
  });
}

/** Reads an amount of a sheet or a pool's `max`, which may name only stats, classes and `level`. */
export function sheetAmount(given: Amount, keys: CharacterKeys, mayRoll: boolean): Expression {
  const expression = parseAmount(String(given));
  const known = [...Object.keys({ ...keys.stats, ...keys.classes }), 'level'];
  for (const part of partsOf(expression)) {
    if (part.kind !== 'name' && part.kind !== 'showing') continue;
    if (part.kind === 'name' && !part.ofFoe && matchName(part.name, known)) continue;
    const isElsewhere =
      part.kind === 'showing' ||
      part.ofFoe ||
      matchName(part.name, [...RESERVED, ...Object.keys(keys.pools ?? {})]);
    if (isElsewhere)
      throw new InputError('Here an amount can name only stats, classes and "level".');
    refuseName(part.name, known);
  }
  if (!mayRoll && hasDice(expression))
    throw new InputError('This cannot be rolled. Leave the dice out.');
  return expression;
}

function checkNames(keys: CharacterKeys): void {
  const taken = new Set<string>();
  for (const key of ['stats', 'pools', 'classes'] as const) {
    for (const given of Object.keys(keys[key] ?? {})) {
      const folded = foldName(given);
      if (RESERVED.includes(folded))
        refuse(
          [key, given],
          `"${given}" has a meaning of its own in an amount. Choose another name.`,
        );
      if (/["“”]/.test(given))
        refuse(
          [key, given],
          `An amount could not quote ${writeName(given)}. Leave the quotation marks out.`,
        );
      if (taken.has(folded))
        refuse([key, given], `Two stats, pools or classes are named "${given}". Rename one.`);
      taken.add(folded);
    }
  }
}

function readLevel(
  level: Level,
  place: number,
  sheet: readonly Field[],
  keys: CharacterKeys,
): Level {
  if (place > 0 && level.weapons)
    refuse(['weapons'], 'Only the first level of a class may name "weapons".');
  for (const field of figuresAmong(sheet)) {
    const given = level[field.key] ?? {};
    for (const one of typeof given === 'object' ? Object.values(given) : [given])
      within([field.key], () => sheetAmount(String(one), keys, takesDice(field)));
  }
  const { stats: added } = level;
  return added
    ? { ...level, stats: within(['stats'], () => spelt('stat', added, keys.stats)) }
    : level;
}

const shapes = new WeakMap<readonly Field[], CharactersShape>();

/** Checks the stats, pools and classes of a scenario or a rulebook. Those that are empty are left out. */
export function readCharacters(
  sheet: readonly Field[],
  data: CharacterKeys | object,
): CharacterKeys {
  if (!('stats' in data || 'pools' in data || 'classes' in data)) return {};
  const shape = shapes.get(sheet) ?? charactersShape(sheet);
  shapes.set(sheet, shape);
  const keys = parseShape(shape, data);
  checkNames(keys);
  for (const [pool, { max }] of Object.entries(keys.pools ?? {}))
    within(['pools', pool, 'max'], () => sheetAmount(max, keys, false));
  const classes = Object.entries(keys.classes ?? {}).map(([given, levels]) => [
    given,
    levels.map((level, place) =>
      within(['classes', given, place], () => readLevel(level, place, sheet, keys)),
    ),
  ]);
  const read = Object.entries({ ...keys, classes: Object.fromEntries(classes) });
  return Object.fromEntries(read.filter(([, some]) => Object.keys(some ?? {}).length > 0));
}
