/** Reads the value of one stat: HP, Hit Dice, armor or Morale. */
import type { Key } from './labels.ts';

/** HP is a number, dice or a range. A count of Hit Dice may be a fraction. */
export type Toughness =
  { readonly hp: string } | { readonly hitDice: number; readonly bonus: number };

/** Of `ac`, the book does not say which way it runs. */
export type Protection =
  { readonly ascendingAc: number } | { readonly ac: number } | { readonly armor: number };

/** A figure, and what its stat says after it. */
export type Read<Figure> = readonly [figure: Figure, rest: string] | undefined;

const POINTS = String.raw`\d*d\d+(?: ?[+-] ?\d+(?![\dd]))?|\d{1,3}(?:,\d{3})+|\d+(?: ?- ?\d+)?`;
const HP = String.raw`(?:hps?|hit ?points?)\b`;
const HP_FIRST = new RegExp(String.raw`^\(?(${POINTS})(?![.\d]*\.\d|\d|d)(?: ?${HP})?(.*)`, 'i');
const HP_IN_HIT_DICE = new RegExp(
  String.raw`(?:^|\()(?:(${POINTS})(?: ?/ ?\d+)* ?${HP}(?! ?(?:per|each|/))|${HP}:? ?(${POINTS}))`,
  'i',
);
const HIT_DICE =
  /^(?:1\/([2-8])(?![\d/])|(0?[.,](?:5|25))|(\d+)(?![.,]\d|\d|d) ?(\+ ?\d+(?![\dd-])|- ?1(?![\dd]))?)(.*)/i;
/** The ascending AC of those who wear them. */
const SUITS = { plate: 16, chain: 14, leather: 12, unarmored: 10, unarmoured: 10, none: 10 };

export function readHp(value: string): Read<Toughness> {
  const [, hp, rest = ''] = HP_FIRST.exec(value.replace(/^(\d+) ?\/ ?\1\b/, '$1')) ?? [];
  if (hp === undefined) return undefined;
  // Of `2d8 (9)` and `9 (2d8)` alike, the number is taken.
  const average = /d/i.test(hp) ? /^ ?\((\d+)(?: ?hp)?\)$/i.exec(rest)?.[1] : undefined;
  return average ? [{ hp: average }, ` (${hp})`] : [{ hp: hp.replaceAll(',', '') }, rest];
}

export function readHitDice(value: string): Read<Toughness> {
  // `3-8` is a choice of sizes, of which the least is taken, but `1-1` is a die less a point.
  const [, parts, decimal, count, bonus = '0', rest = ''] = HIT_DICE.exec(value) ?? [];
  const [, before, after] = HP_IN_HIT_DICE.exec(value) ?? [];
  const hp = before ?? after;
  if (hp)
    return [
      { hp },
      value.startsWith(hp) ? '' : rest.replace(/ ?\([^()/]*\)/, '').replace(/^ ?\((?:.*?\/)?/, ' '),
    ];
  if (/^\d*d\d/i.test(value)) return readHp(value);
  const hitDice = parts ? 1 / Number(parts) : Number(decimal?.replace(',', '.') ?? count);
  return Number.isNaN(hitDice)
    ? undefined
    : [{ hitDice, bonus: Number(bonus.replace(' ', '')) }, rest];
}

export function readProtection(
  value: string,
  key: Key | undefined,
  ascends: boolean,
): Read<Protection> {
  const [, first, rest = ''] = /^[[+]?(-? ?\d+)(?![.,]\d|\d|d)\]?(.*)/.exec(value) ?? [];
  if (first === undefined) {
    const suit = Object.entries(SUITS).find(([word]) => value.toLowerCase().includes(word));
    return suit && [{ ascendingAc: suit[1] + (/shield/i.test(value) ? 1 : 0) }, value];
  }
  const number = Number(first.replace(' ', ''));
  // The two ways to give one AC add up to 19 or 20, as in `7 [12]` or `7/12`.
  const [pair = '', bracket, second] = /^ ?([[(/]) ?(-?\d+) ?(?:[\])]|$)/.exec(rest) ?? [];
  if (bracket === '[' || [19, 20].includes(number + Number(second))) {
    return [{ ascendingAc: Math.max(number, Number(second)) }, rest.slice(pair.length)];
  }
  if (key === 'armor') return [{ armor: number }, rest];
  return [key === 'ascendingAc' || ascends ? { ascendingAc: number } : { ac: number }, rest];
}

/** A Morale that is not on 2d6, such as `Steady (11-12)` or `55%`, is left out. */
export function readMorale(value: string): Read<number> {
  const [, number, rest = ''] = /^(1[0-2]|[1-9])(?![\d%d]| ?- ?\d|\.\d)(.*)/.exec(value) ?? [];
  return number === undefined ? undefined : [Number(number), rest];
}
