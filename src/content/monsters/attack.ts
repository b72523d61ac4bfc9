/** Reads one attack, such as `2 × claw (1d4 + poison)`, or one damage, such as `1d4 claw`. */
import { InputError } from '../../core/errors.ts';
import { quote } from '../tables/read/report.ts';

export interface Attack {
  readonly text: string;
  readonly count: number | undefined;
  readonly name: string;
  /** As written, or `WEAPON`. */
  readonly dice: string | undefined;
  /** What it says besides, such as a poison or a bonus to hit. */
  readonly extra: string;
}

/** The damage of a blow that the book gives only as "by weapon". */
export const WEAPON = 'weapon';
export const COUNTS = 'one two three four five six seven eight nine ten'.split(' ');

const DIE = String.raw`\d*d(?:\d+|%)(?:k[hl]\d*)?`;
/** Dice of an element come with every blow. Others, as in `+ 2d8 hug`, come only at times. */
const MORE_DICE = String.raw`${DIE}(?! (?!fire|cold|acid|lightning|damage|dmg|each|plus|and|or|x\b)[a-z])`;
/** In `1d6 + 1 level`, the second number is no damage. */
const NO_DAMAGE = String.raw`(?:levels?|energy|str|dex|con|wil|per|rounds?|turns?|to hit)\b|/(?:round|turn|rd)`;
const BONUS = String.raw`(?: ?[+-] ?(?:${MORE_DICE}|\d+)(?![\dd]| ?(?:${NO_DAMAGE})))*`;
const DICE = new RegExp(String.raw`(?<![\p{L}\d])${DIE}${BONUS}`, 'iu');
const RANGE = new RegExp(String.raw`(?<![\w+])\d+ ?- ?\d+(?![\d']| ?ft)${BONUS}`, 'i');
const POINTS_IN_BRACKETS =
  /(?<=\((?:\+\d+, )?)\d+(?=\)|,| ?\+| ?(?:hp|points?|damage|dmg|plus|and|or)\b)/i;
const POINTS_FIRST = /^\d+(?![\d.]| ?\(\d*d)/;

/** What makes a count vary: `1-4 ×`, `1 to 4 ×` or `1d4 ×`. */
const UP_TO = String.raw` ?(?:-|to) ?\d+|d\d+(?= ?[x×] [a-z]| [a-z]+s \()`;
const COUNT_FIRST = new RegExp(
  String.raw`^(\d+|${COUNTS.join('|')})(${UP_TO})?( ?[x×](?![a-z]{2})|[x×]|(?= |$|\())`,
  'i',
);
const COUNT_LAST = /\(?(?<![\p{L}/])[x×] ?(\d+)(?![\dd])\)?|\((\d+) ?[x×]\)/iu;
const BY_WEAPON = /\b(?:weapons?|wpn)\b/i;
const FILLER = /\b(?:damage|dmg|hp|points?|each|attacks?|doing)\b/gi;

export const countOf = (word: string): number =>
  COUNTS.indexOf(word.toLowerCase()) + 1 || Number(word);

/** How many blows an item stands for, and the item without that. */
function takeCount(text: string, isDamage: boolean): { count?: number; rest: string } {
  const times = COUNT_LAST.exec(text);
  const [lead = '', number, upTo, sign] = COUNT_FIRST.exec(text) ?? [];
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
  if (count < 10) return { count, rest: text.replace(COUNT_LAST, ' ') };
  throw new InputError(`Dice cannot be multiplied, as in ${quote(text)}. Write the dice in full.`);
}

function findDamage(text: string, isDamage: boolean): RegExpExecArray | undefined {
  const found = [DICE, RANGE, isDamage ? POINTS_FIRST : POINTS_IN_BRACKETS]
    .map((pattern) => pattern.exec(text))
    .filter((match) => match !== null);
  // Damage opens with itself, as in `1 + 2d4 poison`, but an attack may first give its reach.
  return isDamage ? found.sort((first, second) => first.index - second.index)[0] : found[0];
}

export function readAttack(text: string, isDamage: boolean): Attack {
  const slip = /(?<![\p{L}\d])\d+d(?![\d%]|\p{L}{2})[^\s,)]*/iu.exec(text)?.[0];
  if (slip) throw new InputError(`${quote(slip)} is not a dice roll. Write it like 1d6 or 2d4+1.`);
  const { count, rest } = takeCount(text, isDamage);
  const found = findDamage(rest.trim(), isDamage);
  // The bracket ends a name that stands before the dice.
  const words = (found ? rest.replace(found[0], '(') : rest).replace(FILLER, ' ');
  const name = /^[ (]*((?!plus |and |or )[\p{L}' -]*)/u.exec(words)?.[1]?.trim() ?? '';
  const extra = words
    .replace(name, '')
    .replace(/(?:[()[\],:.\s]|\+(?!\d))+/g, ' ')
    .trim();
  return {
    text,
    count,
    name,
    extra,
    dice: found?.[0] ?? (BY_WEAPON.test(text) ? WEAPON : undefined),
  };
}
