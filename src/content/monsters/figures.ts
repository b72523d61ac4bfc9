/** Reads the figures of an entry, in the book's own terms. A ruleset's conversion does the rest. */
import { InputError } from '../../core/errors.ts';
import { quote } from '../tables/read/report.ts';
import { attacksInProse, attacksListedIn } from './actions.ts';
import { descriptionOf, type Entry } from './entries.ts';
import type { Key } from './labels.ts';
import { readRoutine } from './routine.ts';
import { isUnlabelledAttack, type Stat } from './stats.ts';

export type Toughness =
  /** A number, dice or a range. */
  | { readonly hp: string }
  /** The count may be a fraction. */
  | { readonly hitDice: number; readonly bonus: number };

export type Protection =
  | { readonly ascendingAc: number }
  /** The book does not say which way it runs. */
  | { readonly ac: number }
  | { readonly armor: number };

export interface Figures {
  readonly toughness: Toughness;
  readonly protection: Protection | undefined;
  /** The damage of each blow, as written. */
  readonly blows: readonly string[];
  /** Whether `d8+d8` means the higher of the two, as in the games that give WIL and no AC. */
  readonly keepsHigher: boolean;
  /** On 2d6. */
  readonly morale: number | undefined;
  /** The stats, and the parts of stats, that none of the above holds. */
  readonly leftOut: readonly string[];
  /** A sentence for each guess. */
  readonly remarks: readonly string[];
}

/** A figure, and whether its stat says anything more. */
type Read<Figure> = readonly [figure: Figure, rest: string] | undefined;

const POINTS = String.raw`\d*d\d+(?: ?[+-] ?\d+)?|\d{1,3}(?:,\d{3})+|\d+(?: ?- ?\d+)?`;
const HP = String.raw`(?:hps?|hit ?points?)\b`;
const HP_FIRST = new RegExp(String.raw`^\(?(${POINTS})(?![.\d]*\.\d|\d|d)(?: ?${HP})?(.*)`, 'i');
const HP_IN_HIT_DICE = new RegExp(
  String.raw`(?:^|\()(?:(${POINTS})(?:/\d+)* ?${HP}|${HP}:? ?(${POINTS}))`,
  'i',
);
/** The ascending AC of those who wear them. */
const SUITS = { plate: 16, chain: 14, leather: 12, unarmored: 10, unarmoured: 10, none: 10 };
/** No stat that is read is longer. Cutting it here bounds the work of every pattern. */
const LONGEST_VALUE = 400;

function readHp(value: string): Read<Toughness> {
  const [, hp, rest = ''] = HP_FIRST.exec(value) ?? [];
  if (hp === undefined) return undefined;
  // Of `2d8 (9)` and `9 (2d8)` alike, the number is taken.
  const average = /d/i.test(hp) ? /^ ?\((\d+)(?: ?hp)?\)$/i.exec(rest)?.[1] : undefined;
  return average ? [{ hp: average }, ''] : [{ hp: hp.replaceAll(',', '') }, rest];
}

function readHitDice(value: string): Read<Toughness> {
  const [whole, before, after] = HP_IN_HIT_DICE.exec(value) ?? [];
  const hp = before ?? after;
  if (hp) return [{ hp }, whole?.includes('/') ? whole : ''];
  if (/^\d*d\d/i.test(value)) return readHp(value);
  const [, share, parts, rest] = /^(?:(1)\/([2-8])|0?[.,](?:5|25))(?![\d/])(.*)/.exec(value) ?? [];
  if (rest !== undefined) {
    const hitDice = share ? 1 / Number(parts) : Number.parseFloat(value.replace(',', '.'));
    return [{ hitDice, bonus: 0 }, rest];
  }
  const [, count, tail = ''] = /^(\d+)(?![.,]\d|\d|d)(.*)/i.exec(value) ?? [];
  if (count === undefined) return undefined;
  const [term = '', sign, size] = /^ ?([+-]) ?(\d+)(?![\dd-])/.exec(tail) ?? [];
  // `3-8` is a choice of sizes, of which the least is taken, but `1-1` is a die less a point.
  const isRange = sign === '-' && Number(size) > Math.max(Number(count), 2);
  const bonus = sign && !isRange ? Number(sign + size) : 0;
  return [{ hitDice: Number(count), bonus }, isRange ? tail : tail.slice(term.length)];
}

function readProtection(value: string, key: Key, isModern: boolean): Read<Protection> {
  const [, first, second, rest = ''] =
    /^\[?(-? ?\d+)(?![.,]\d|\d|d)(?: ?\[ ?(-?\d+) ?\])?\]?(.*)/.exec(value.replace(/^\+/, '')) ??
    [];
  if (first === undefined) {
    const suit = Object.entries(SUITS).find(([word]) => value.toLowerCase().includes(word));
    return suit && [{ ascendingAc: suit[1] + (/shield/i.test(value) ? 1 : 0) }, value];
  }
  const number = Number(first.replace(' ', ''));
  if (second !== undefined) return [{ ascendingAc: Math.max(number, Number(second)) }, rest];
  if (key === 'armor') return [{ armor: number }, rest];
  return [key === 'ascendingAc' || isModern ? { ascendingAc: number } : { ac: number }, rest];
}

/** A Morale that is not on 2d6, such as `Steady (11-12)` or `55%`, is left out. */
function readMorale(value: string): Read<number> {
  const [, number, rest = ''] = /^(1[0-2]|[1-9])(?![\d%d]| ?- ?\d|\.\d)(.*)/.exec(value) ?? [];
  return number === undefined ? undefined : [Number(number), rest];
}

export function readFigures(entry: Entry): Figures {
  const unused = new Set(entry.stats);
  const all = (key: Key | undefined): Stat[] => entry.stats.filter((stat) => stat.key === key);
  const clipped = ({ value }: Stat): string =>
    value.slice(0, LONGEST_VALUE).replace(/^- |(?<=^\d+)\.0+$/, '');

  /** The first of the stats that can be read. One that says more stays among those left out. */
  function take<Figure>(
    stats: readonly Stat[],
    read: (value: string, stat: Stat) => Read<Figure>,
  ): Figure | undefined {
    for (const stat of stats) {
      const [figure, rest] = read(clipped(stat), stat) ?? [];
      if (rest?.trim() === '') unused.delete(stat);
      if (figure !== undefined) return figure;
    }
    return undefined;
  }

  function takeText(stats: readonly Stat[]): string {
    for (const stat of stats) if (stat.value.length <= LONGEST_VALUE) unused.delete(stat);
    return stats
      .map(clipped)
      .join(', ')
      .slice(0, 2 * LONGEST_VALUE);
  }

  const [hp, hitDice] = [all('hp'), all('hitDice')];
  const toughness = take(hp, readHp) ?? take(hitDice, readHitDice);
  if (!toughness)
    throw unreadable([...hp, ...hitDice], 'It has no HP or Hit Dice.', 'HP 9 or HD 2+1');

  const description = descriptionOf(entry);
  const actions = attacksInProse(description.join('\n'));
  const classes = [...all('ascendingAc'), ...all('ac')];
  const protection = take([...classes, ...all('armor')], (value, { key = 'ac' }) =>
    readProtection(value, key, actions !== ''),
  );
  if (!protection && classes.length > 0) throw unreadable(classes, '', 'AC 13 or AC 6 [13]');

  const { attacks, damage } = attackStats(entry);
  const listed = takeText(attacks);
  const routine = readRoutine(
    listed || actions || (damage.length > 0 ? '' : attacksListedIn(description)),
    takeText(damage),
  );
  if (routine.blows.length === 0) {
    const given = [...attacks, ...damage].map(({ text }) => text).join(', ');
    const cause =
      given === '' ? 'It has no attack.' : `There are no damage dice in ${quote(given)}.`;
    throw new InputError(`${cause} Write them like Att 1 × bite (1d6), or Damage 0 for none.`);
  }

  const morale = take(all('morale'), readMorale);
  const remarks = [
    routine.isGuess && 'Its attacks and its damage do not pair up, so each damage is one blow.',
    morale === undefined &&
      all('morale').length > 0 &&
      'Its Morale is no number from 1 to 12, so it never flees.',
    !protection && hitDice.length > 0 && 'It has no Armor Class that could be read.',
  ];
  return {
    toughness,
    protection,
    blows: routine.blows,
    keepsHigher: classes.length === 0 && all('score').some(({ text }) => /wil/i.test(text)),
    morale,
    leftOut: [...routine.leftOut, ...[...unused].map(({ text }) => text)],
    remarks: remarks.filter((remark) => typeof remark === 'string'),
  };
}

/**
 * The stats that give the attacks. A label that comes again further down opens a remark, unless it
 * is on the same line, as a spreadsheet's `Damage 2` is, or the first gave only a bonus.
 */
function attackStats({ lines, stats }: Entry): { attacks: Stat[]; damage: Stat[] } {
  const labelled = (key: Key): Stat[] => {
    const has = (stat: Stat): boolean => stat.key === key && !/^[+-]\d+$/.test(stat.value);
    return lines.find((line) => line.stats.some(has))?.stats.filter(has) ?? [];
  };
  const [attacks, damage] = [labelled('attacks'), labelled('damage')];
  if (attacks.length + damage.length > 0) return { attacks, damage };
  return { attacks: stats.filter(isUnlabelledAttack).slice(0, 1), damage };
}

function unreadable([stat]: readonly Stat[], missing: string, like: string): InputError {
  return new InputError(
    `${stat ? `${quote(stat.text)} cannot be read.` : missing} Write it like ${like}.`,
  );
}
