/** Joins the rows that a page wrapped in the middle of a monster's stats. Prose is left as it is. */
import { at } from '../../core/lists.ts';
import { isUsed, isVital, keyOf } from './labels.ts';
import { isSection } from './names.ts';
import { isHeading, type Row } from './rows.ts';
import { findMarks, type Mark, outsideBrackets } from './stats.ts';

export interface Unwrapped {
  readonly rows: Row[];
  text: string;
}

/** A line is joined from no more rows than this, which keeps the work linear. */
const MOST_ROWS = 24;
const UNFINISHED = /(?:[,;/+×(&[-]|\b(?:or|and|x|hit|armou?r|of|no\.))$/i;
const CONTINUES = /^(?:[\p{Ll}([×+/)\]]|-?\d)/u;
/** `3 Goblins` and `2. Orc` begin something new. */
const NUMBERED = /^\d+(?:[.)] \p{Lu}| \p{Lu}\p{Ll}+(?![^:]*\d))/u;
const BULLET = /^\s*[-*•▶►] (?!\d)/;

/** Whether a line is a label and no more, as in a table that was copied from a browser. */
const isLoneLabel = (text: string): boolean => keyOf(text) !== undefined && !isSection(text);

/** Whether the last words are a label whose value is yet to come. In `7 HP`, it came before. */
function endsInLabel(text: string): boolean {
  const phrase = text.slice(-40).split(/[,;] /).at(-1) ?? '';
  if (isUsed(keyOf(phrase))) return !isSection(text);
  const label = /(?<!^\d+) ([A-Z#]\S{1,4})$/.exec(phrase)?.[1];
  return label !== undefined && isUsed(keyOf(label));
}

function continues(text: string, next: Row): boolean {
  if (text === '' || next.text === '' || isHeading(next) || BULLET.test(next.written)) return false;
  if (endsInLabel(text) || (isLoneLabel(text) && /^[^.]{1,40}$/.test(next.text))) {
    const [first] = findMarks(next.text);
    return first?.start !== 0 || first.number !== undefined || !isUsed(first.key);
  }
  const marks = findMarks(text);
  if (marks.length === 0) return /(?:^|: )\d+$/.test(text) && /^hp\b/i.test(next.text);
  return continuesStats(text, marks, next.text);
}

function continuesStats(text: string, marks: readonly Mark[], next: string): boolean {
  const nextMarks = findMarks(next);
  const [first] = nextMarks;
  const hasOpenBracket = /\((?!~|\))/.test(outsideBrackets(text));
  if (hasOpenBracket && /^[^(]{0,20}\)/.test(next)) return true;
  const repeats = ({ key }: Mark): boolean => isUsed(key) && marks.some((one) => one.key === key);
  if (nextMarks.some(({ key }) => isVital(key)) && nextMarks.some(repeats)) {
    // One monster may end, and the next begin, within a row.
    const goesOn = UNFINISHED.test(text) || first?.start === 0 || CONTINUES.test(next);
    return goesOn && /^[^.:]*\. \p{Lu}/u.test(next) && !NUMBERED.test(next);
  }
  if (UNFINISHED.test(text) || (hasOpenBracket && (first || next.includes(')')))) return true;
  if (text.endsWith('.')) return false;
  if (CONTINUES.test(next)) return !NUMBERED.test(next);
  // A labelled line stands alone, but a line that lists several stats may wrap anywhere.
  const lead = next.slice(0, first?.start);
  if (first) return !lead.includes(':') && (marks.length > 1 || at(marks, 0).start > 0);
  return marks.at(-1)?.key === 'attacks' && /^[^.:]{0,30}\(\d*d\d/i.test(lead);
}

/** Mends a word that was broken with a hyphen, but keeps the minus of `1-` and `1`. */
function joined(text: string, next: string): string {
  if (isLoneLabel(text) && /\p{Ll}$/u.test(text)) return `${text}: ${next}`;
  if (/\p{L}-$/u.test(text) && /^\p{Ll}/u.test(next)) return text.slice(0, -1) + next;
  return /\S[-/]$/.test(text) ? text + next : `${text} ${next}`;
}

export function unwrap(rows: readonly Row[]): Unwrapped[] {
  const lines: Unwrapped[] = [];
  for (const row of rows) {
    const last = lines.at(-1);
    if (last && row.text === '' && isLoneLabel(last.text) && endsInLabel(last.text)) continue;
    if (last && last.rows.length < MOST_ROWS && continues(last.text, row)) {
      last.rows.push(row);
      last.text = joined(last.text, row.text);
    } else lines.push({ rows: [row], text: row.text });
  }
  return lines;
}
