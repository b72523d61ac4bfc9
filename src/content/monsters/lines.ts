/** Makes whole lines of rows that a page wrapped, and tells the lines of stats from the prose. */
import { at } from '../../core/lists.ts';
import { isUsed, isVital, type Key, keyOf } from './labels.ts';
import { isSection, nameIn } from './names.ts';
import type { Row } from './rows.ts';
import { findMarks, type Mark, outsideBrackets, type Stat, statsAt } from './stats.ts';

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

/** A line is joined from no more rows than this, which keeps the work linear. */
const MOST_ROWS = 24;
const UNFINISHED = /(?:[,;/+×(&[-]|\b(?:or|and|x|hit|armou?r|of|no\.))$/i;
const CONTINUES = /^(?:[\p{Ll}([×+/)\]]|-?\d)/u;
/** `3 Goblins` and `2. Orc` begin something new. */
const NUMBERED = /^\d+[.)]? \p{Lu}\p{Ll}+(?![^:]*\d)/u;

const isHeading = ({ written }: Row): boolean => /^[\s>]*#{1,6} /.test(written);
const hasBullet = ({ written }: Row): boolean => /^\s*[-*•▶►] (?!\d)/.test(written);

/** Whether the last words are a label whose value is yet to come. */
function endsInLabel(text: string): boolean {
  const words = text.slice(-40).split(/[,;] /).at(-1)?.split(' ') ?? [];
  if (words.length <= 3 && isUsed(keyOf(words.join(' ')))) return !isSection(text);
  const last = words.at(-1) ?? '';
  const follows = /^\d+$/.test(words.at(-2) ?? '') && words.length === 2;
  return /^[A-Z#]/.test(last) && last.length <= 5 && !follows && isUsed(keyOf(last));
}

function continues(text: string, next: Row): boolean {
  if (next.text === '' || isHeading(next) || hasBullet(next)) return false;
  const marks = findMarks(text);
  const awaitsValue = endsInLabel(text);
  if (!awaitsValue && marks.length === 0)
    return /(?:^|: )\d+$/.test(text) && /^hp\b/i.test(next.text);
  const nextMarks = findMarks(next.text);
  const repeats = ({ key }: Mark): boolean => isVital(key) && marks.some((one) => one.key === key);
  const [first] = nextMarks;
  if (awaitsValue) return first?.start !== 0 || first.number !== undefined;
  if (outsideBrackets(text).includes('(') && /\((?!~|\))/.test(outsideBrackets(text))) {
    // The bracket is open, and may have a label of its own in it: (9 hp).
    if (next.text.includes(')') || first)
      return !nextMarks.some(repeats) || /^[^(]{0,20}\)/.test(next.text);
  }
  if (nextMarks.some(repeats)) return /^[^.:]*\. \p{Lu}/u.test(next.text) && marks.length > 1;
  if (UNFINISHED.test(text)) return true;
  if (text.endsWith('.')) return false;
  if (CONTINUES.test(next.text)) return !NUMBERED.test(next.text);
  // A labelled line stands alone, but a line that lists several stats may wrap anywhere.
  const lead = next.text.slice(0, first?.start);
  if (first) return !lead.includes(':') && (marks.length > 1 || at(marks, 0).start > 0);
  return marks.at(-1)?.key === 'attacks' && /^[^.:]{0,30}\(\d*d\d/i.test(lead);
}

/** Joins a word that was broken at the end of a line, and keeps the minus of `1-` and `1`. */
function joined(text: string, next: string): string {
  if (/\p{L}-$/u.test(text) && /^\p{Ll}/u.test(next)) return text.slice(0, -1) + next;
  return /\S[-/]$/.test(text) ? text + next : `${text} ${next}`;
}

export function readLines(rows: readonly Row[]): Line[] {
  const wrapped: { rows: Row[]; text: string }[] = [];
  for (const row of rows) {
    const last = wrapped.at(-1);
    // A page copied from a browser may have an empty line between a label and its value.
    if (last && row.text === '' && keyOf(last.text) && endsInLabel(last.text)) continue;
    if (last && last.rows.length < MOST_ROWS && continues(last.text, row)) {
      last.rows.push(row);
      last.text = joined(last.text, row.text);
    } else wrapped.push({ rows: [row], text: row.text });
  }
  return wrapped.flatMap(({ rows, text }) => partsOf(text).map((part) => readLine(rows, part)));
}

/** Parts a paragraph that holds several monsters, each at the sentence in which it begins. */
function partsOf(text: string): string[] {
  const cuts = [0];
  const seen = new Set<Key>();
  let from = 0;
  for (const { key, start, end } of findMarks(text)) {
    if (isVital(key) && seen.has(key)) {
      const between = text.slice(Math.max(from, start - 200), start);
      const name = /(?:[.;)] |[\d'"] (?=\p{Lu}))([^.;]*\p{L}[^.;]*)$/u.exec(between)?.[1];
      if (name) cuts.push(start - name.length);
      if (name) seen.clear();
    }
    seen.add(key);
    from = end;
  }
  return cuts.map((cut, index) => text.slice(cut, cuts[index + 1]).trim());
}

function readLine(rows: readonly Row[], text: string): Line {
  const prose = { rows, text, stats: [] };
  const marks = findMarks(text);
  const [first] = marks;
  if (!first) return prose;
  const lead = text.slice(0, first.start).trim();
  // An adventure puts the stats in brackets, and goes on with its sentence.
  const close = lead.endsWith('(') ? outsideBrackets(text).indexOf(')', first.start) : -1;
  const end = close > (marks[1]?.start ?? first.start) ? close : text.length;
  const stats = statsAt(
    text,
    marks.filter(({ start }) => start < end),
    end,
  );
  const after = text.slice(end + 1).replace(/^[ .,;]+/, '');
  const used = new Set(stats.map(({ key }) => key).filter((key) => isUsed(key) || key === 'score'));
  const named = stats.find(({ key }) => key === 'name');
  if (named)
    return { rows, text, name: named.value, stats: stats.filter((stat) => stat !== named) };
  if (lead === '' || isSection(lead)) return used.size > 0 ? { rows, text, stats } : prose;
  const name = nameIn(lead);
  const isList =
    used.size > 1 || (first.number !== undefined && stats.length > 1 && /:$/.test(lead));
  if (name === undefined || !isList || !stats.some(({ value }) => /\d/.test(value))) return prose;
  // A name is all that a plain lead holds. A longer one says something more.
  const isPlain = lead.length <= name.length + 8;
  const asides = [isPlain ? '' : lead.replace(/ ?[(:]$/, ''), after].filter(
    (aside) => aside !== '',
  );
  const others = asides.map((aside): Stat => ({ key: 'other', value: aside, text: aside }));
  return { rows, text, name, stats: [...stats, ...others] };
}
