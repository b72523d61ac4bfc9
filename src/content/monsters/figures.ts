/**
 * Reads the figures of an entry, in the book's own terms. Each stat is converted or left out, and
 * whatever could make a converted figure wrong becomes a doubt.
 */
import { InputError } from '../../core/errors.ts';
import { sum } from '../../core/lists.ts';
import { quote } from '../tables/read/report.ts';
import { readActions } from './actions.ts';
import { descriptionOf, type Entry, usually } from './entries.ts';
import { leftOver } from './grammar.ts';
import { isOffence, type Key, keyOf } from './labels.ts';
import { type Routine, readRoutine } from './routine.ts';
import type { Stat } from './rows.ts';
import { findMarks, isUnlabelledAttack, outsideBrackets } from './stats.ts';
import { diceIn } from './tokens.ts';
import {
  type Protection,
  type Read,
  readHitDice,
  readHp,
  readMorale,
  readProtection,
  type Toughness,
} from './values.ts';

export interface Figures extends Routine {
  readonly toughness: Toughness;
  readonly protection: Protection | undefined;
  /** Whether `d8+d8` means the higher of the two, as in the games that give WIL and no AC. */
  readonly keepsHigher: boolean;
  /** On 2d6. */
  readonly morale: number | undefined;
}

/** What the monsters that share a layout usually have. */
export interface Habits {
  readonly hasMorale: boolean;
  readonly hasAttacks: boolean;
  readonly hasAc: boolean;
  readonly ascends: boolean;
}

/** A second figure, with no words to say when it holds: `5 / 9 / 13`, `3 to 6`. */
const SECOND_FIGURE = /^(?: ?\(~*\))?[ ,]*(?:[-+/×x]|to|or|per)? ?(?:d?\d|per\b)/i;
/** No stat that is read is longer. Cutting it here bounds the work of every pattern. */
const LONGEST_VALUE = 400;
const LONGEST_OTHER_STAT = 100;

const isAc = ({ key }: Stat): boolean => key === 'ac' || key === 'ascendingAc';

/** Whether a line gives only stats that no conversion uses, as `Move: 12` does. */
function isOtherStat(line: string): boolean {
  if (line.length > LONGEST_OTHER_STAT || /to hit|Hit:/.test(line)) return false;
  const [first] = findMarks(line);
  const key = first?.start === 0 ? first.key : keyOf(line.replace(/:.*/, ''));
  return key === 'other' || key === 'score';
}

/** For each entry, the habits of those whose stats open with the same labels. */
export function habitsOf(entries: readonly Entry[]): Habits[] {
  const layoutOf = ({ stats }: Entry): string =>
    stats
      .slice(0, 2)
      .map(({ text }) => /^\D{0,4}/.exec(text))
      .join();
  const peers = new Map<string, Entry[]>(entries.map((entry) => [layoutOf(entry), []]));
  for (const entry of entries) peers.get(layoutOf(entry))?.push(entry);
  const habits = new Map(
    [...peers].map(([layout, all]) => {
      const have = (has: (stat: Stat) => boolean): boolean =>
        usually(all, ({ stats }) => stats.some(has));
      const ascends = have((stat) => isAc(stat) && Number.parseInt(stat.value, 10) > 10);
      return [
        layout,
        {
          hasMorale: have(({ key, value }) => key === 'morale' && Boolean(readMorale(value))),
          hasAttacks: have(({ key }) => key === 'attacks'),
          hasAc: have(isAc),
          ascends,
        },
      ];
    }),
  );
  return entries.flatMap((entry) => habits.get(layoutOf(entry)) ?? []);
}

export function readFigures(entry: Entry, habits: Habits): Figures {
  const unused = new Set(entry.stats);
  const doubts = [entry.doubt];
  const all = (...keys: Key[]): Stat[] =>
    keys.flatMap((key) => entry.stats.filter((stat) => stat.key === key));

  /** The first figure that can be read. A stat that says more, or differs, stays among those left out. */
  function take<Figure>(
    stats: readonly Stat[],
    read: (value: string, key: Key | undefined) => Read<Figure>,
  ): Figure | undefined {
    const readings = stats.map(({ value, key }) =>
      read(value.slice(0, LONGEST_VALUE).replace(/^- |(?<=^\d+)\.0+$/, ''), key),
    );
    const index = readings.findIndex(Boolean);
    const [stat, [figure, rest = ''] = []] = [stats[index], readings[index]];
    if (!stat) return undefined;
    if (rest.trim() === '') unused.delete(stat);
    // A list of HP is of several monsters, but `HD 2, 4` is of several sizes.
    const next = entry.stats[entry.stats.indexOf(stat) + 1];
    const isListed = stat.key !== 'hp' && !next?.key && /^\d[\d+*, -]*$/.test(next?.value ?? '');
    if (isListed || SECOND_FIGURE.test(outsideBrackets(rest)))
      doubts.push(`${quote(stat.text)} gives more than one figure, and the first was taken.`);
    const rival = stats.find(
      ({ key, value }, other) => key === stat.key && value !== stat.value && readings[other],
    );
    if (rival) doubts.push(`It has both ${quote(stat.text)} and ${quote(rival.text)}.`);
    return figure;
  }

  const [hp, hitDice] = [all('hp'), all('hitDice')];
  const toughness = take(hp, readHp) ?? take(hitDice, readHitDice);
  const [given] = [...hp, ...hitDice];
  if (!toughness)
    throw new InputError(
      `${given ? `${quote(given.text)} cannot be read.` : 'It has no HP or Hit Dice.'} Write it like HP 9 or HD 2+1.`,
    );
  if (given && hp.length > 0 && !readHp(given.value))
    doubts.push(`${quote(given.text)} cannot be read, so its Hit Dice were used.`);
  const dice = Number(/^\d+(?=$| ?[+(])/.exec(hitDice[0]?.value ?? '')?.[0]);
  if ('hp' in toughness && Number(toughness.hp) < dice)
    doubts.push(`It has fewer HP than its ${dice} Hit Dice.`);

  const description = descriptionOf(entry);
  const actions = readActions(description);
  const classes = all('ascendingAc', 'ac', 'armor');
  const protection = take(classes, (value, key) =>
    readProtection(value, key, habits.ascends || actions !== undefined),
  );
  const pair = all('ascendingAc', 'ac').map(({ value }) => Number(value));
  if (pair.length === 2 && Math.abs(sum(pair) - 19.5) > 1 && pair[0] !== pair[1])
    doubts.push('Its two Armor Classes do not agree.');
  const morale = take(all('morale'), readMorale);
  const keepsHigher = !entry.stats.some(isAc) && all('score').some(({ text }) => /wil/i.test(text));
  const routine = routineOf(entry, actions, unused);

  // A figure that is missing may stand where it was not recognised.
  const prose = [...description, ...all('other').map(({ text }) => text)].join('\n');
  if (
    !protection &&
    (classes.length > 0 ||
      hitDice.length > 0 ||
      actions ||
      habits.hasAc ||
      /\b(?:AC|Armou?r(?: Class)?):? \d/.test(prose))
  ) {
    doubts.push(
      `${classes[0] ? `${quote(classes[0].text)} cannot be read` : 'No Armor Class was found'}, so it has no Defense.`,
    );
  }
  const isFearless = all('morale').some(({ value }) => /^(?:n\/?a|no|nil|fearless|-)/i.test(value));
  if (
    morale === undefined &&
    !isFearless &&
    (habits.hasMorale || /\b(?:ML|Ml|Morale):? \d/.test(prose))
  )
    doubts.push('No Morale could be read, so it never flees.');
  if (habits.hasAttacks && all('damage').length > 0 && all('attacks').length === 0)
    doubts.push('It does not say how many attacks it has.');
  if (keepsHigher && routine.blows.length > 1)
    doubts.push('In its game a creature makes one attack a turn, but here each is a blow.');
  for (const { text, key } of unused) {
    const changesFigure =
      /^(?:(?:hd|hp|hit.?dice|damage|dmg).?(?:mod|bonus|plus)\w*: [+-]?[1-9]|act:? [2-9]d|multi.?attack: (?!no))/i.test(
        text,
      );
    if (changesFigure) doubts.push(`${quote(text)} was not counted.`);
    else if (isOffence(key) && diceIn(text).length > 0) doubts.push(leftOver(text));
  }
  return {
    toughness,
    protection,
    keepsHigher,
    morale,
    blows: routine.blows,
    leftOut: [
      ...new Set([
        ...routine.leftOut,
        ...[...unused].map(({ text }) => text),
        ...description.filter(isOtherStat),
      ]),
    ],
    doubts: [...new Set([...doubts, ...routine.doubts])].filter((doubt) => doubt !== undefined),
  };
}

/** Labelled attacks come first, then sentences, then dice that have no label. */
function routineOf(
  { rows, stats }: Entry,
  actions: Routine | undefined,
  unused: Set<Stat>,
): Routine {
  /** A label that comes again further down opens a remark, unless it is the `Full Attack`. */
  const labelled = (key: Key): Stat[] => {
    const has = (stat: Stat): boolean => stat.key === key && !/^(?:[+-]\d+|-|)$/.test(stat.value);
    const given = rows.map((row) => row.stats?.filter(has) ?? []).filter((some) => some.length > 0);
    const full = given.flat().filter(({ text }) => /^full/i.test(text));
    if (full.length > 0) for (const stat of given.flat()) unused.delete(stat);
    return full.length > 0 ? full : (given[0] ?? []);
  };
  const damage = labelled('damage');
  const loose = damage.length > 0 || actions ? [] : unlabelledAttacks(rows, stats);
  const attacks = labelled('attacks').length > 0 ? labelled('attacks') : loose;
  const textOf = (some: readonly Stat[]): string => some.map(({ value }) => value).join(', ');
  // Armor may be a die that is taken from damage: `Hide -d2 Bite d6`.
  const [, armor = '', attacksText = ''] = /^(.*?(?<!\S)-d\d+)?(.*)/s.exec(textOf(attacks)) ?? [];
  const routine = readRoutine(
    attacksText.trim().slice(0, LONGEST_VALUE),
    textOf(damage).slice(0, LONGEST_VALUE),
  );
  const used = [...attacks, ...damage];
  if (actions && !routine.blows.some(({ damage }) => /\d/.test(damage))) return actions;
  if (routine.blows.length === 0) {
    const cause =
      used.length === 0
        ? 'It has no attack.'
        : `There are no damage dice in ${quote(used.map(({ text }) => text).join(', '))}.`;
    throw new InputError(`${cause} Write them like Att 1 × bite (1d6), or Damage 0 for none.`);
  }
  if (Math.max(attacksText.length, textOf(damage).length) <= LONGEST_VALUE)
    for (const stat of used) unused.delete(stat);
  const doubts = [...routine.doubts, ...used.flatMap(({ doubt }) => doubt ?? [])];
  // Games that give WIL write `d6 claws`, where others mean so many claws.
  const [unclear] = /(?:^|, )\d*d\d+ [\p{L} ]+(?:s(?:,|$)| \()/u.exec(attacksText) ?? [];
  if (unclear && !stats.some(({ key }) => key === 'score'))
    doubts.push(`The dice in ${quote(attacksText)} may count its attacks.`);
  if (actions) doubts.push('Its description gives other attacks than its stats do.');
  return { blows: routine.blows, leftOut: [...routine.leftOut, ...(armor ? [armor] : [])], doubts };
}

/** Dice among the stats that have no label, or else a short line of them just below. */
function unlabelledAttacks(rows: Entry['rows'], stats: readonly Stat[]): Stat[] {
  const among = stats.filter(isUnlabelledAttack);
  const { text = '' } =
    rows.slice(rows.findLastIndex((row) => row.stats?.length) + 1).find((row) => row.text !== '') ??
    {};
  const below = {
    key: undefined,
    value: text,
    text,
    doubt: `${quote(text)} was taken for its attack.`,
  };
  return among.length === 0 && text.length <= 60 && isUnlabelledAttack(below) ? [below] : among;
}
