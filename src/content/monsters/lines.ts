/** Tells the lines of stats from the prose, and finds the name that stands on one. */
import { isUsed, isVital, type Key } from './labels.ts';
import { isSection, nameIn } from './names.ts';
import type { Row } from './rows.ts';
import { findMarks, isUnlabelledAttack, outsideBrackets, type Stat, statsAt } from './stats.ts';
import { unwrap } from './wrapping.ts';

export interface Line {
  readonly rows: readonly Row[];
  readonly text: string;
  /** None in a line of prose. */
  readonly stats: readonly Stat[];
  /** The name that stands on the line, before its stats. */
  readonly name?: string | undefined;
  /** Why its stats cannot be trusted. */
  readonly fault?: string | undefined;
}

export const readLines = (rows: readonly Row[]): Line[] =>
  unwrap(rows).flatMap((line) => partsOf(line.text).map((part) => readLine(line.rows, part)));

/** Parts a paragraph that holds several monsters, each at the sentence in which it begins. */
function partsOf(text: string): string[] {
  const cuts = [0];
  const seen = new Set<Key>();
  let from = 0;
  for (const { key, start, end } of findMarks(text)) {
    if (isVital(key) && seen.has(key)) {
      const between = text.slice(Math.max(from, start - 200), start);
      const name = /(?:[.;)] |[\d'"] (?=\p{Lu}))([^.;]*\p{L}[^.;]*)$/u.exec(between)?.[1];
      if (name) {
        cuts.push(start - name.length);
        seen.clear();
      }
    }
    seen.add(key);
    from = end;
  }
  return cuts.map((cut, index) => text.slice(cut, cuts[index + 1]).trim());
}

/** Whether a line only happens to open with a stat, as wrapped prose may: `AC 2 when it is curled`. */
const isSentence = (text: string, stats: readonly Stat[]): boolean =>
  isVital(stats[0]?.key) &&
  !stats.some(isUnlabelledAttack) &&
  /^[^:]*(?:(?: \p{Ll}+){3}|[\p{Ll})]\.$)/u.test(outsideBrackets(text.slice(0, 200)));

function readLine(rows: readonly Row[], text: string): Line {
  const prose = { rows, text, stats: [] };
  const marks = findMarks(text);
  const [first, second = first] = marks;
  if (!first || !second) return prose;
  const lead = text.slice(0, first.start).trim();
  // An adventure puts the stats in brackets, and goes on with its sentence.
  const close = lead.endsWith('(') ? outsideBrackets(text).indexOf(')', first.start) : -1;
  const end = close > second.start ? close : text.length;
  const within = marks.filter(({ start }) => start < end);
  const stats = statsAt(text, within, end);
  const named = stats.find(({ key }) => key === 'name');
  if (named) return { rows, text, name: named.value, stats: stats.filter((one) => one !== named) };

  const kinds = new Set(
    stats.map(({ key }) => key).filter((key) => isUsed(key) || key === 'score'),
  );
  if (kinds.size === 0 || (kinds.size === 1 && isSentence(text.slice(first.start), stats)))
    return prose;
  if (lead === '' || isSection(lead)) return { rows, text, stats };

  const name = nameIn(lead);
  const isList = lead.endsWith(':')
    ? kinds.size > 1 || (isVital(first.key) && stats.length > 1)
    : kinds.size > 1 && stats.some(({ value }) => /\d/.test(value));
  // A description may mention a leader in brackets, without making a monster of it.
  const isMention =
    close > 0 &&
    close < text.length - 2 &&
    !kinds.has('attacks') &&
    !kinds.has('damage') &&
    !stats.some(isUnlabelledAttack);
  if (name === undefined || !isList || isMention) return prose;
  const saysMore = /\p{L}{2}|\d\)/u.test(lead.replace(name, ''));
  const asides = [
    saysMore ? lead.replace(/ ?[(:]$/, '') : '',
    text.slice(end + 1).replace(/^[ .,;]+/, ''),
  ]
    .filter((aside) => aside !== '')
    .map((aside): Stat => ({ key: 'other', value: aside, text: aside }));
  return { rows, text, name, stats: [...stats, ...asides] };
}
