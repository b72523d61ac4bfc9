/** Reads a book's attacks, and its damage if that is given apart, as the dice of each blow. */
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at, range, sum } from '../../core/lists.ts';
import { quote } from '../tables/read/report.ts';
import { outsideBrackets } from './stats.ts';

/** One item of a routine: `2 × claw (1d4 + poison)`. */
interface Attack {
  readonly text: string;
  readonly count: number | undefined;
  readonly name: string;
  readonly dice: string | undefined;
  /** What it says besides, such as a poison or a bonus to hit. */
  readonly extra: string;
}

export interface Routine {
  /** The damage of each blow, as written, or `WEAPON`. */
  readonly blows: readonly string[];
  readonly leftOut: readonly string[];
  /** Whether the attacks and the damage could not be paired for sure. */
  readonly isGuess?: boolean;
}

/** The damage of a blow that the book gives only as "by weapon". */
export const WEAPON = 'weapon';
export const COUNTS = [
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
];

const DIE = String.raw`\d*d(?:\d+|%)(?:k[hl]\d*)?`;
/** In `1d6 + 1 level` and `1d6 + 1d4 STR`, the second number is no damage. */
const BONUS = String.raw`(?: ?[+-] ?(?:${DIE}|\d+)(?![\dd]| ?(?:levels?|energy|str|dex|con|wil|per|rounds?|turns?|to hit)\b| ?/(?:round|turn|rd)))*`;
const DICE = new RegExp(String.raw`(?<![\p{L}\d])${DIE}${BONUS}`, 'iu');
const RANGE = new RegExp(String.raw`(?<![\w+])\d+ ?- ?\d+(?![\d']| ?ft)${BONUS}`, 'i');
const FLAT = /(?<=\((?:\+\d+, )?)\d+(?=\)|,| \+| ?(?:hp|points?|damage|dmg|plus|and|or)\b)/i;
const COUNT = new RegExp(
  String.raw`^(\d+|${COUNTS.join('|')})( ?(?:-|to) ?\d+)?( ?[x×](?![a-z]{2})|[x×]|(?= |$|\())`,
  'i',
);
const TIMES = /\(?(?<![\p{L}/])[x×] ?(\d+)(?![\dd])\)?|\((\d+) ?[x×]\)/iu;
const CRITICAL = /\/(?:1[5-9]-20|[x×]\d)/g;
const BY_WEAPON = /\b(?:weapons?|wpn)\b/i;
const FILLER = /\b(?:damage|dmg|hp|points?|of|each|attacks?|for|doing|per)\b|[()[\],:.]|\+(?!\d)/gi;

function splitOutside(text: string, separator: RegExp): string[] {
  const cuts = [...outsideBrackets(text).matchAll(separator)];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts
    .map((start, index) => text.slice(start, cuts[index]?.index).trim())
    .filter((part) => part !== '');
}

const rolls = (attacks: readonly Attack[]): boolean =>
  attacks.some(({ dice }) => dice !== undefined && dice !== WEAPON);

export const countOf = (word: string): number =>
  COUNTS.indexOf(word.toLowerCase()) + 1 || Number(word);

/** How many blows an item stands for, and the item without that. */
function takeCount(text: string, isDamage: boolean): { count?: number; rest: string } {
  const times = TIMES.exec(text);
  const [lead = '', number, upTo, sign] = COUNT.exec(text) ?? [];
  const rest = text.slice(lead.length);
  // A number or a range alone is points of damage, unless the damage comes after it.
  const precedesDamage = isDamage
    ? /^ [\p{L} ]+\(?\d*d\d/u.test(rest) && !upTo
    : !upTo || /\(.*\d/.test(rest);
  if (number !== undefined && (sign || (precedesDamage && !times))) {
    return { count: countOf(number), rest: upTo ? `${rest}, ${number}${upTo} times` : rest };
  }
  if (!times) return { rest: text };
  const count = Number(times[1] ?? times[2]);
  if (count < 10) return { count, rest: text.replace(TIMES, ' ') };
  throw new InputError(`Dice cannot be multiplied, as in ${quote(text)}. Write the dice in full.`);
}

function findDamage(text: string, isDamage: boolean): RegExpExecArray | undefined {
  const found = [DICE, RANGE, isDamage ? /^\d+(?![\d.]| ?\(\d*d)/ : FLAT]
    .map((pattern) => pattern.exec(text))
    .filter((match) => match !== null);
  // Damage opens with itself, as in `1 + 2d4 poison`, but an attack may first give its reach.
  return isDamage ? found.sort((first, second) => first.index - second.index)[0] : found[0];
}

function readAttack(text: string, isDamage: boolean): Attack {
  const slip = /(?<![\p{L}\d])\d+d(?![\d%]|\p{L}{2})[^\s,)]*/iu.exec(text)?.[0];
  if (slip) throw new InputError(`${quote(slip)} is not a dice roll. Write it like 1d6 or 2d4+1.`);
  const { count, rest } = takeCount(text, isDamage);
  const found = findDamage(rest.trim(), isDamage);
  const words = found ? rest.replace(found[0], '(') : rest;
  const name = /^[ (]*((?!plus |and |or )[\p{L}' -]*)/u.exec(words)?.[1]?.trim() ?? '';
  const extra = words.replace(name, '').replace(FILLER, ' ').replace(/\s+/g, ' ').trim();
  return {
    text,
    count,
    name,
    extra,
    dice: found?.[0] ?? (BY_WEAPON.test(text) ? WEAPON : undefined),
  };
}

const ITEMS =
  /[,;&]|\/(?! ?(?:round|turn|rd|day)\b)| and |(?<=\)) ?(?:\+|plus) (?=[^(]*\(|\d+ ?\p{L}{2})|(?<=\p{L}) \+ (?=\d+ \p{L})/giu;

function readAttacks(routine: string, isDamage: boolean): Attack[] {
  // In `3 (2 claws, bite)` and `claw/claw/bite (1d3/1d3/1d6)`, the brackets hold the list.
  const [, head = '', inner = ''] = /^([^()]*)\(([^()]+)\)$/.exec(routine) ?? [];
  const total = /^(\d+) ?[x×]? ?$/.exec(head)?.[1];
  const isList =
    inner.includes('/') && inner.split('/').every((part) => DICE.test(part) || RANGE.test(part));
  if ((total && !isDamage) || isList) {
    const [first = inner] = splitOutside(inner, / or /gi);
    const attacks = splitOutside(first, ITEMS).map((item) =>
      readAttack(item, isDamage || /^\d+$/.test(item)),
    );
    const [only] = attacks;
    const others =
      first === inner
        ? []
        : [{ ...readAttack('', false), count: 0, text: inner.slice(first.length).trim() }];
    return [
      ...(only && attacks.length === 1
        ? [{ ...only, count: only.count ?? Number(total ?? 1) }]
        : attacks),
      ...others,
    ];
  }
  const attacks = splitOutside(routine, ITEMS).map((item) => readAttack(item, isDamage));
  // Once damage is in brackets, dice outside them are something else, such as how many appear.
  const inBrackets = ({ text, dice }: Attack): boolean =>
    !outsideBrackets(text).includes(dice ?? '');
  if (isDamage || !attacks.some(inBrackets)) return attacks;
  return attacks.map((attack) =>
    inBrackets(attack) || attack.count || attack.dice === WEAPON
      ? attack
      : { ...attack, dice: undefined },
  );
}

/** The first routine that deals damage, or else the first, and the others as text. */
function firstRoutine(text: string, isDamage: boolean): { attacks: Attack[]; others: string[] } {
  const plain = text
    .replace(CRITICAL, '')
    .replace(/\[([^[\]]*\([^[\]]*)\]/g, '$1')
    .replace(/\[([^[\]]*)\]/g, '($1)')
    .replace(/(?<=\(\d+) ?d (?=\d)|(?<=\(\d+) d(?=\d)/gi, 'd');
  const routines = splitOutside(plain, /(?:[,;] ?| )or /gi);
  const read = routines.map((routine) => readAttacks(routine, isDamage));
  const chosen = Math.max(0, read.findIndex(rolls));
  const others = routines.filter((_, index) => index !== chosen).map((routine) => `or ${routine}`);
  return { attacks: read[chosen] ?? [], others };
}

function blowsOf(attacks: readonly Attack[]): string[] {
  const dealing = attacks.filter(({ dice }) => dice !== undefined);
  if (sum(dealing.map(({ count = 1 }) => count)) > LIMITS.attacks) {
    throw new InputError(`It has more attacks in a turn than the limit of ${LIMITS.attacks}.`);
  }
  return dealing.flatMap(({ count = 1, dice = '' }) => range(1, count).map(() => dice));
}

const leftOutOf = (attacks: readonly Attack[]): string[] =>
  attacks.flatMap(({ text, name, dice, extra }) => {
    if (dice === undefined) return /^\+\d+$/.test(text) ? [`${text} to hit`] : [text];
    return extra === '' ? [] : [name === '' ? extra : `${name}: ${extra}`];
  });

const stem = (name: string): string =>
  name.toLowerCase().replace(/^(?:per|each) | each$|(?:ves|f|e?s|e)\b/g, '');

/** Gives each damage the count of its attack. */
function paired(attacks: readonly Attack[], damage: readonly Attack[]): Attack[] | undefined {
  const total = (list: readonly Attack[]): number => sum(list.map(({ count = 1 }) => count));
  const dealing = damage.filter(({ dice }) => dice !== undefined);
  const isOneKind = attacks.length === 1 && at(attacks, 0).name !== '';
  const namesake = ({ name }: Attack): Attack | undefined =>
    name === '' ? undefined : attacks.find((attack) => stem(attack.name) === stem(name));
  const names = new Set(dealing.map(({ name }) => name));
  if (names.size === dealing.length && !names.has('') && dealing.some(namesake)) {
    return damage.map((one) => ({ ...one, count: one.count ?? namesake(one)?.count }));
  }
  if (attacks.length === 0 || total(isOneKind ? dealing : damage) === total(attacks))
    return [...damage];
  if (damage.length === attacks.length)
    return damage.map((one, index) => ({ ...one, count: one.count ?? at(attacks, index).count }));
  const isForAll = attacks.length === 1 || /\beach\b/i.test(dealing[0]?.text ?? '');
  return dealing.length === 1 && isForAll
    ? damage.map((one) => ({ ...one, count: total(attacks) }))
    : undefined;
}

/** Of routines joined by "or", the first is taken. */
export function readRoutine(attacksText: string, damageText: string): Routine {
  const { attacks, others } = firstRoutine(attacksText, false);
  const damage = firstRoutine(damageText, true);
  const isApart =
    rolls(damage.attacks) || (!rolls(attacks) && damage.attacks.some(({ dice }) => dice));
  if (!isApart) {
    const unused = damageText === '' ? [] : [`Damage: ${damageText}`];
    return { blows: blowsOf(attacks), leftOut: [...leftOutOf(attacks), ...others, ...unused] };
  }
  const counted = attacks.filter(
    ({ count, name }) => count !== 0 && (count !== undefined || name !== ''),
  );
  const pairs = paired(counted, damage.attacks);
  const blows = blowsOf(pairs ?? damage.attacks);
  const isAllUsed =
    others.length === 0 &&
    attacks.every(({ extra, count }) => extra === '' && count !== 0) &&
    blows.length === sum(counted.map(({ count = 1 }) => count));
  const unused = isAllUsed || attacksText === '' ? [] : [`Attacks: ${attacksText}`];
  return {
    blows,
    leftOut: [...unused, ...leftOutOf(damage.attacks), ...damage.others],
    isGuess: !pairs,
  };
}
