/** Finds the labels in a line of text, and the value of each. */
import { isUsed, isVital, type Key, keyOf, LABEL } from './labels.ts';

export interface Stat {
  /** Text with no label, such as the attacks in `7 HP, fists (d8)`, has no key. */
  readonly key: Key | undefined;
  readonly value: string;
  /** The label and its value, as the book has them. */
  readonly text: string;
}

export const isUnlabelledAttack = ({ key, value }: Stat): boolean =>
  key === undefined && /(?:\b|\d)d\d/i.test(value);

/** A label in a line. If its number stands before it, as in `7 HP`, that is part of it. */
export interface Mark {
  readonly key: Key;
  readonly start: number;
  readonly end: number;
  readonly number?: string;
}

const LABELS = new RegExp(String.raw`(?<![\p{L}#'])(${LABEL})(?![\p{L}'])\.?( ?[:=])? ?`, 'giu');
const NUMBER_BEFORE = /(?<![\w/+.-])(\d*d\d+(?:[+-]\d+)?|\d+(?:[+/-]\d+)?) ?$/i;
const SEPARATOR_BEFORE = /(?:^|[,;:|(.•·]| -) ?$/;
const NUMBER = /^(?:- )?[-+([]?d?\d/i;
const ARMOR_IN_WORDS = /^(?:as |none|unarmou?red|leather|chain|plate)/i;
/** What goes on as a sentence does: `Attacks with surprise on 1-4`. */
const SENTENCE = /^(?:with|on|in|at|from|if|when|are|is|the|an?|any|only|to|of|for|as|and|or)\b/i;
/** How far a label's surroundings are looked at, which keeps the work linear. */
const NEAR = 60;

/** The text with whatever stands in round brackets blanked out, so that places stay the same. */
export const outsideBrackets = (text: string): string =>
  text.replace(
    /\((?:[^()]|\([^()]{0,200}\)){0,200}\)/g,
    (inner) => `(${'~'.repeat(inner.length - 2)})`,
  );

/** Whether a label with no colon is one, and not just a word. */
function isLabel(label: string, key: Key, before: string, after: string): boolean {
  const isParted = SEPARATOR_BEFORE.test(before);
  const isCapital = /^[A-Z#]/.test(label);
  const isShort = isCapital && label.length <= 5 && !/[a-z]/.test(label);
  const endsValue = isParted || /[\d)\]'"] $/.test(before);
  // D is also a save, as in D10, and Dexterity, as in D +1.
  if (/^d$/i.test(label))
    return isCapital && /^\d+(?:[-d]\d|$|[,;])/.test(after) && /[,;] $/.test(before);
  if (key === 'name') return false;
  if (key === 'attacks' || key === 'damage') {
    if (/^(?:melee|weapons?)$/i.test(label) && (before !== '' || !isCapital)) return false;
    const hasValue = /^(?:[^:;.]*\d|(?:by )?weapon|none)/i.test(after) && !SENTENCE.test(after);
    const isNamed = isCapital && (endsValue || (label.length <= 4 && label !== 'At'));
    return (isNamed && (hasValue || isShort)) || (endsValue && hasValue && label !== 'at');
  }
  if (!isUsed(key)) return isShort || (endsValue && (isCapital || NUMBER.test(after)));
  if (NUMBER.test(after)) return isCapital || endsValue || /^(?:hp|hd|ac)$/.test(label);
  return isParted && before !== ''
    ? isShort || ARMOR_IN_WORDS.test(after)
    : isCapital && ARMOR_IN_WORDS.test(after);
}

/** The number before a label that is its value, as in `7 HP`, but not in `Guard 2 HP 9`. */
function numberBefore(key: Key, before: string, after: string): RegExpExecArray | null {
  const mayFollow = isVital(key) || key === 'armor' || key === 'score';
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
    // Brackets that open inside a value belong to it, and so does the word of `Damage: Special`.
    const isAside = last && outside[index] === '~' && outside[last.start] !== '~';
    const isValue = last?.end === index && isUsed(last.key) && !isUsed(key) && !colon;
    if (isAside || isValue) continue;
    const before = text.slice(Math.max(0, index - NEAR), index);
    const after = text.slice(end, end + NEAR);
    const [counted = '', number] = (!colon && numberBefore(key, before, after)) || [];
    const start = index - counted.length;
    const isParted =
      !last || last.number || /[,;] ?$/.test(text.slice(Math.max(0, start - 2), start));
    if (number && isParted && start >= (last?.end ?? 0)) marks.push({ key, start, end, number });
    else if (colon ? key !== 'name' || index === 0 : isLabel(label, key, before, after))
      marks.push({ key, start: index, end });
  }
  return withoutNames(marks, text);
}

/** Drops what only looks like a label in the name before the stats: `Attack Dog`, `Level 2 Thief:`. */
function withoutNames(marks: readonly Mark[], text: string): Mark[] {
  const first = marks.findIndex(({ start, end, number, key }, index) => {
    const [label, value] = [text.slice(start, end), text.slice(end, marks[index + 1]?.start)];
    if (number || (/[:=]/.test(label) && (value !== '' || index === marks.length - 1))) return true;
    return (isUsed(key) || !/: ?$/.test(value)) && /\d|[,;] ?$/.test(value);
  });
  return first < 0 ? [] : marks.slice(first);
}

const trimmed = (text: string): string =>
  text.replace(/^[ ,;|.•·]+|^- (?=\D|$)/, '').replace(/(?<![ ,;|.•·])[ ,;|.•·]+$/, '');

/** Where a value ends before the next label does: a number at a comma, and attacks with their sentence. */
function valueLength(key: Key, rest: string): number {
  if (key === 'other' || key === 'name') return rest.length;
  const isList = key === 'attacks' || key === 'damage';
  const end = isList
    ? /\. (?=\p{Lu})|[;,] (?=\p{Lu}[\p{L} ]{1,20}: (?!\d*d\d))/u
    : /,(?!\d{3}\b)|;|\. /;
  return end.exec(outsideBrackets(rest))?.index ?? rest.length;
}

/** The stats that `marks` label, the last of which runs to `end`. */
export function statsAt(text: string, marks: readonly Mark[], end: number): Stat[] {
  return marks.flatMap((mark, index) => {
    const rest = text.slice(mark.end, marks[index + 1]?.start ?? end);
    const length = mark.number ? 0 : valueLength(mark.key, rest);
    const value = mark.number ?? trimmed(rest.slice(0, length));
    const stat = { key: mark.key, value, text: trimmed(text.slice(mark.start, mark.end + length)) };
    const loose = trimmed(rest.slice(length));
    return loose === '' ? [stat] : [stat, { key: undefined, value: loose, text: loose }];
  });
}
