/** Finds the labels in a line of text, and the value of each. */
import { isOffence, isUsed, isVital, type Key, keyOf, LABEL } from './labels.ts';
import type { Stat } from './rows.ts';

/** A label in a line. If its number stands before it, as in `7 HP`, that is part of it. */
export interface Mark {
  readonly key: Key;
  readonly start: number;
  readonly end: number;
  readonly number?: string;
}

const LABELS = new RegExp(String.raw`(?<![\p{L}#'])(${LABEL})(?![\p{L}'])\.?( ?[:=]+)? ?`, 'giu');
const NUMBER_BEFORE = /(?<![\w/+.-])(\d*d\d+(?:[+-]\d+)?|\d+(?:[+/-]\d+)?) ?$/i;
/** What may stand before a label: nothing, a separator, or the end of another value. */
const BOUNDARY = /(?:(?:^|[,;:|(.•·]| -) ?|[\d)\]'"] )$/;
const NUMBER = /^(?:- )?[-+([]?d?\d/i;
const ARMOR_IN_WORDS = /^(?:as |none|unarmou?red|leather|chain|plate)/i;
/** What goes on as a sentence does: `Attacks with surprise on 1-4`. */
const SENTENCE =
  /^(?:with|on|in|at|from|if|when|are|is|the|an?|any|only|to|of|for|as|and|or|rolls?)\b/i;
/** How far a label's surroundings are looked at, which keeps the work linear. */
const NEAR = 60;

export const isUnlabelledAttack = ({ key, value }: Stat): boolean =>
  key === undefined && /(?:\b|\d)d\d/i.test(value);

/** The text with whatever stands in round brackets blanked out, so that places stay the same. */
export const outsideBrackets = (text: string): string =>
  text.replace(
    /\((?:[^()]|\([^()]{0,200}\)){0,200}\)/g,
    (inner) => `(${'~'.repeat(inner.length - 2)})`,
  );

/** Whether a word with no colon is a label: it stands where one would, and has a value. */
function isLabel(label: string, key: Key, before: string, after: string): boolean {
  const isSetOff = BOUNDARY.test(before);
  const isCapital = /^[A-Z#]/.test(label);
  const isShort = /^[A-Z#][^a-z]{1,4}$/.test(label);
  // D is also a save, as in D10, and Dexterity, as in D +1.
  if (/^d$/i.test(label))
    return isCapital && /^\d+(?:[-d]\d|$|[,;])/.test(after) && /[,;] $/.test(before);
  if (key === 'name' || label === 'at' || (label === 'At' && !/[,;] $/.test(before))) return false;
  if (!isUsed(key)) return isShort || (isSetOff && (isCapital || NUMBER.test(after)));
  if (isOffence(key)) {
    if (/^(?:melee|weapons?)$/i.test(label) && (before !== '' || !isCapital)) return false;
    const hasValue = /^(?:[^:;.]*\d|(?:by )?weapon|none)/i.test(after) && !SENTENCE.test(after);
    const isAbbreviated = isCapital && label.length <= 4;
    return (
      isShort ||
      (hasValue && isSetOff) ||
      (isAbbreviated && (hasValue || isSetOff) && !SENTENCE.test(after))
    );
  }
  // After another label's value a word may come first, as in `AL Neutral ML 8`, but not a clause.
  const isInSentence =
    (/[,;.:] (?:[\p{L}']+ )*\p{Ll}+ $/u.test(before) &&
      /(?: \p{Ll}+){2} $|[,;] \p{Ll}+ $/u.test(before)) ||
    (/\p{Ll} $/u.test(before) && /^\S+ \p{Ll}+ \p{Ll}/u.test(after));
  if (NUMBER.test(after))
    return !isInSentence && (isCapital || isSetOff || /^(?:hp|hd|ac)$/.test(label));
  return isSetOff && (ARMOR_IN_WORDS.test(after) || (isShort && before !== ''));
}

/** The number before a label that is its value, as in `7 HP`, but not in `0 hp gets it up`. */
function numberBefore(key: Key, before: string, after: string): RegExpExecArray | null {
  const mayFollow =
    (isVital(key) || key === 'armor' || key === 'score') &&
    !/^(?:\/|\p{Ll}+(?: \p{Ll}|[.;]|$))/u.test(after);
  const nextOwnsNumber = /^\d+ (?:armou?r|str|dex|wil)\b(?! \d+(?:$|,))/i.test(after);
  return mayFollow && (!NUMBER.test(after) || nextOwnsNumber) ? NUMBER_BEFORE.exec(before) : null;
}

export function findMarks(text: string): Mark[] {
  const marks: Mark[] = [];
  const outside = outsideBrackets(text);
  for (const { 0: whole, 1: label = '', 2: colon, index } of text.matchAll(LABELS)) {
    const key = keyOf(label) ?? 'other';
    const last = marks.at(-1);
    const end = index + whole.length;
    const [before, after] = [
      text.slice(Math.max(0, index - NEAR), index),
      text.slice(end, end + NEAR),
    ];
    // Brackets that open inside a value belong to it, and so does the word of `Damage: Special`.
    const isAside = last && outside[index] === '~' && outside[last.start] !== '~';
    const isValue =
      last?.end === index &&
      !last.number &&
      !colon &&
      isUsed(last.key) &&
      !(isUsed(key) && NUMBER.test(after));
    if (isAside || isValue) continue;
    const isRemark = last && /^(?:special|notes?):/i.test(text.slice(last.start, last.end));
    const [counted = '', number] = (!colon && !isRemark && numberBefore(key, before, after)) || [];
    const start = index - counted.length;
    const isParted =
      !last || last.number || /[,;] ?$/.test(text.slice(Math.max(0, start - 2), start));
    if (number && isParted && start >= (last?.end ?? 0)) marks.push({ key, start, end, number });
    else if (colon ? key !== 'name' || index === 0 : isLabel(label, key, before, after))
      marks.push({ key, start: index, end });
  }
  // A name may hold what looks like a label: `Attack Dog`, `Level 2 Thief:`.
  const first = marks.findIndex(({ start, end, number, key }, index) => {
    const [label, value] = [text.slice(start, end), text.slice(end, marks[index + 1]?.start)];
    if (number || (/[:=]/.test(label) && (value !== '' || index === marks.length - 1))) return true;
    return (
      (isUsed(key) || !/: ?$/.test(value)) &&
      (/\d|[,;] ?$/.test(value) || ARMOR_IN_WORDS.test(value))
    );
  });
  return first < 0 ? [] : marks.slice(first);
}

const trimmed = (text: string): string =>
  text.replace(/^[ ,;|.•·]+|^- (?=\D|$)/, '').replace(/(?<![ ,;|.•·])[ ,;|.•·]+$/, '');

/** Where a value ends before the next label does. Attacks run to the end of their sentence. */
const END_OF_ATTACKS = /\. (?=\p{Lu})|[;,] (?=\p{Lu}[\p{L} ]{1,20}: (?!\d*d\d))/u;
const END_OF_FIGURE =
  /,(?!\d)|;|\. |(?<=[\w-]) (?=\p{Lu}\p{Ll}.*d\d)|(?<=\d) (?=\d \p{Ll}[^(]*\(~)/u;

/** The stats that `marks` label, the last of which runs to `end`. */
export function statsAt(text: string, marks: readonly Mark[], end: number): Stat[] {
  return marks.flatMap(({ key, number, ...mark }, index) => {
    const rest = text.slice(mark.end, marks[index + 1]?.start ?? end);
    const ending = isOffence(key)
      ? END_OF_ATTACKS
      : key === 'other' || key === 'name'
        ? /$/
        : END_OF_FIGURE;
    const length = number ? 0 : (ending.exec(outsideBrackets(rest))?.index ?? rest.length);
    const value = number ?? trimmed(rest.slice(0, length));
    const stat = { key, value, text: trimmed(text.slice(mark.start, mark.end + length)) };
    const loose = trimmed(rest.slice(length));
    return loose === '' ? [stat] : [stat, { key: undefined, value: loose, text: loose }];
  });
}
