/** Works a fighter's baseline, levels and amounts into the numbers of its sheet. */
import { isPlain, parseAmount } from '../../core/amount.ts';
import {
  type CharacterKeys,
  fromBaseline,
  type Level,
  type Numbers,
} from '../../core/character.ts';
import { asWritten, isKeyed, nounOf, type Values, valueIn } from '../../core/described.ts';
import type { Description, Field } from '../../core/description.ts';
import { type Dice, makeDice } from '../../core/dice.ts';
import { InputError, refuse, unlessRefused, within } from '../../core/errors.ts';
import { foldName } from '../../core/names.ts';
import { parseShape, spelt } from '../../core/shapes.ts';
import { counted } from '../../core/wording.ts';
import { diceFor, diceSum, type Figured } from './figures.ts';
import { figuresAmong, levelsHeld, sheetAmount, stats, takesDice } from './keys.ts';

/** What settling needs to know of a game. */
export interface SheetRules {
  readonly fields: readonly Field[];
  /** The keys of its own, which mean nothing to characters whatever they are named. */
  readonly own: object;
  /** What levels add to, where a sheet leaves a figure out. With none, they add nothing. */
  baseOf(key: string, options: unknown): number | string | undefined;
}

/** A sheet's levels, with its classes spelt as the scenario has them. */
export function classesOf(given: unknown, { classes = {} }: CharacterKeys): Numbers {
  return within(['class'], () => {
    const held = Object.entries(spelt('class', parseShape(levelsHeld, given ?? {}), classes));
    for (const [name, level] of held) {
      const most = classes[name]?.length ?? 0;
      if (level > most) refuse([name], `${name} has only ${counted(most, 'level')}.`);
    }
    return Object.fromEntries(held.filter(([, level]) => level > 0));
  });
}

const has = (entry: Values, key: string | undefined): boolean =>
  key !== undefined && [entry[key] ?? []].flat().length > 0;

const isMonster = (fields: readonly Field[], entry: Values): boolean =>
  fields.some(
    ({ kind, key, parsedAs }) => kind === 'attacks' && (has(entry, key) || has(entry, parsedAs)),
  );

/** A fighter has weapons or a monster's attacks, and never takes the other from the baseline. */
function begun(fields: readonly Field[], baseline: Values, entry: Values): Values {
  const barred = fields.filter(
    ({ kind, armed, parsedAs }) =>
      has(entry, parsedAs) ||
      (armed && isMonster(fields, entry)) ||
      (kind === 'attacks' && has(entry, 'weapons')),
  );
  const keys = [...barred.map(({ key }) => key), ...(isMonster(fields, entry) ? ['weapons'] : [])];
  return fromBaseline(baseline, entry, keys);
}

/** Its own stats, and what levels add to those or to the usual ones. */
function statsOf(
  given: unknown,
  levels: readonly Level[],
  { stats: usual = {} }: CharacterKeys,
): Numbers {
  const own = within(['stats'], () => spelt('stat', parseShape(stats, given ?? {}), usual));
  for (const [name, added] of levels.flatMap((level) => Object.entries(level.stats ?? {})))
    own[name] = (Object.hasOwn(own, name) ? (own[name] ?? 0) : (usual[name] ?? 0)) + added;
  return own;
}

/** Other text is left for the sheet's own shape, which says better what is wrong with it. */
function isAmount(value: unknown, { stats, classes }: CharacterKeys): value is string {
  if (typeof value !== 'string') return false;
  const amount = unlessRefused(() => parseAmount(value));
  if (!(amount instanceof InputError) && isPlain(amount)) return false;
  if (stats || classes) return true;
  return (
    !(amount instanceof InputError) && (amount.kind !== 'name' || foldName(amount.name) === 'level')
  );
}

/** One figure of a sheet, with its amounts worked out and with what levels have `added`. */
function figured(
  field: Field,
  value: unknown,
  added: readonly unknown[],
  character: Figured,
  keys: CharacterKeys,
): unknown {
  const each = (part: unknown, more = added): unknown =>
    figured(field, part, more, character, keys);
  if (Array.isArray(value)) return value.map((blow, place) => within([place], () => each(blow)));
  if (isKeyed(value) && field.kind === 'attacks')
    return { ...value, dice: within(['dice'], () => each(value.dice)) };
  if (isKeyed(value) && field.kind === 'amounts') {
    const given = [value, ...added].flatMap((some) => Object.entries(Object(some)));
    const names = [...new Set(given.map(([name]) => foldName(name)))];
    return Object.fromEntries(
      names.map((name) => {
        const [first, ...rest] = given.flatMap(([other, amount]) =>
          foldName(other) === name ? [amount] : [],
        );
        return [name, within([name], () => each(first, rest))];
      }),
    );
  }
  const isFigure = typeof value === 'string' || Number.isInteger(value);
  if (!isAmount(value, keys) && !(isFigure && added.length > 0)) return value;
  const total: Dice = [value, ...added]
    .map((amount) => diceFor(character, sheetAmount(String(amount), keys, takesDice(field))))
    .reduce(diceSum);
  if (total.sides.length > 0) return makeDice(total);
  const { modifier } = total;
  if (field.kind !== 'number' || (modifier >= field.least && modifier <= field.most))
    return modifier;
  throw new InputError(
    `Its ${nounOf(field)} comes to ${modifier}, and must be from ${field.least} to ${field.most}.`,
  );
}

/** Stats are settled first, then the sheet's amounts, and then what levels add to those. */
export function settle(
  game: SheetRules,
  written: Values,
  keys: CharacterKeys,
  options: unknown,
): Values {
  if (written.written !== undefined) return written;
  const { fields } = game;
  const { baseline = {}, classes = {} } = keys;
  const given = (from: Values, key: string): unknown => (key in game.own ? undefined : from[key]);
  const held = classesOf(given(written, 'class') ?? given(baseline, 'class'), keys);
  const levels = Object.entries(held).flatMap(
    ([name, level]) => classes[name]?.slice(0, level) ?? [],
  );
  const isUnarmed = written.weapons === undefined && !isMonster(fields, written);
  const weapons = isUnarmed && levels[0]?.weapons;
  const entry = { ...begun(fields, baseline, weapons ? { ...written, weapons } : written) };

  const own = statsOf(given(entry, 'stats'), levels, keys);
  const character = { stats: { ...keys.stats, ...own }, class: held };
  if (levels.some((level) => level.stats)) entry.stats = own;
  const learned = levels.flatMap((level) => level.abilities ?? []);
  if (learned.length > 0) entry.abilities = [entry.abilities ?? [], learned].flat();
  for (const field of figuresAmong(fields)) {
    const { key, kind, parsedAs = key } = field;
    const added = levels.flatMap((level) => level[key] ?? []);
    const base = (): unknown => {
      if (kind === 'amounts') return {};
      return kind !== 'attacks' ? game.baseOf(key, options) : has(entry, 'weapons') ? undefined : 0;
    };
    // A wounded fighter keeps its wounds, and dice that have a key of their own stay there.
    for (const place of new Set([key, parsedAs, ...(key === 'hp' ? ['maxHp'] : [])])) {
      const isBare = place === key && added.length > 0 && entry[parsedAs] === undefined;
      const value = entry[place] ?? (isBare ? base() : undefined);
      if (value !== undefined)
        entry[place] = within([place], () => figured(field, value, added, character, keys));
    }
  }
  const changed = Object.keys(entry).filter(
    (key) => JSON.stringify(entry[key]) !== JSON.stringify(written[key]),
  );
  if (changed.length === 0 && levels.length === 0 && !keys.baseline) return written;
  return {
    ...entry,
    written: Object.fromEntries(changed.map((key) => [key, written[key] ?? null])),
  };
}

/** A parsed sheet as it was before it was settled, and so as a file would write it. */
export function unsettled(description: Description, sheet: object): Values {
  const { written: _written, ...settled } = asWritten(description, sheet);
  const entries = Object.entries({ ...settled, ...Object(valueIn(sheet, 'written')) });
  return Object.fromEntries(entries.filter(([, value]) => value !== null && value !== undefined));
}
