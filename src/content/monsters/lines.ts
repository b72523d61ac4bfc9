/** Reads rows of text: joins those that a page wrapped, and tells the stats from the prose. */
import { isOffence, isUsed, isVital, type Key, keyOf } from './labels.ts';
import { isSection, nameIn } from './names.ts';
import { hasFigure, type Row, type Stat } from './rows.ts';
import { findMarks, isUnlabelledAttack, type Mark, outsideBrackets, statsAt } from './stats.ts';

/** A line is joined from no more rows than this, which keeps the work linear. */
const MOST_ROWS = 24;
const UNFINISHED = /(?:[,;/+×(&[]|\S-|\b(?:or|and|x|hit|armou?r|of|no\.))$/i;
/** `ac: 7`, `3 Goblins` and `2. Orc` begin something new, and a number alone is a page's. */
const GOES_ON =
  /^(?![a-z_]+(?: [a-z]+)?: |\d+(?:$|[.)] \p{Lu}| \p{Lu}\p{Ll}+(?![^:]*\d)))(?:[\p{Ll}([×+/)\]]|-?\d)/u;
const BULLET = /^\s*[-*•▶►] (?!\d)/;

export function readLines(rows: readonly Row[]): Row[] {
  const lines: Row[] = [];
  for (const row of rows) {
    const last = lines.at(-1);
    if (last && row.text === '' && !last.depth && isUsed(loneLabel(last.text))) continue;
    if (last && continues(last, row)) lines[lines.length - 1] = join(last, row);
    else lines.push(row);
  }
  return lines.flatMap((line) => {
    if (line.stats) return line;
    const marks = findMarks(line.text);
    const parts = partsOf(line.text, marks);
    if (parts.length === 1) return readLine(line, marks);
    return parts.map((text) => readLine({ ...line, text, written: text }, findMarks(text)));
  });
}

/** The key of a line that is a label and no more, as in a table that was copied from a browser. */
const loneLabel = (text: string): Key | undefined =>
  text.endsWith('.') || (isSection(text) && !/^attacks/i.test(text)) ? undefined : keyOf(text);

/** Whether the last words are a label whose value is yet to come. In `7 HP`, it came before. */
function endsInLabel(text: string, next: string): boolean {
  // A name may end in a label too, as `Rusty Armor` does.
  if (!/\d/.test(text + next.slice(0, 3))) return isUsed(loneLabel(text));
  const phrase = text.slice(-40).split(/[,;] /).at(-1) ?? '';
  return [phrase, /(?<!^\d+) ([A-Z#]\S{1,4})$/.exec(phrase)?.[1] ?? ''].map(loneLabel).some(isUsed);
}

function continues(line: Row, next: Row): boolean {
  const { text, written, joined = [] } = line;
  const isApart = [line, next].some((row) => row.stats || row.depth || row.text === '');
  if (isApart || joined.length >= MOST_ROWS || /<br ?\/?>\s*$/i.test(written)) return false;
  if (!loneLabel(text) && !endsInLabel(text, next.text) && !BULLET.test(next.written))
    return wraps(text, next.text);
  const [first] = findMarks(next.text);
  if ((first?.start === 0 && !first.number && isUsed(first.key)) || isUsed(loneLabel(next.text)))
    return false;
  if (!BULLET.test(next.written))
    return endsInLabel(text, next.text) || /^[^.]{1,40}$/.test(next.text);
  // A list of attacks has one to a bullet.
  return (
    /^attacks?:?$/i.test(joined.length > 0 ? text.slice(0, 7) : text) &&
    /^[^.]{0,40}d\d[^.]{0,30}$/.test(next.text)
  );
}

/** Whether a line of stats was broken off in the middle of a value. */
function wraps(text: string, next: string): boolean {
  if (/[^.]{4}\.$/.test(text) && !UNFINISHED.test(text)) return false;
  const marks = findMarks(text);
  if (marks.length === 0) return /(?:^|: )\d+$/.test(text) && /^hp\b/i.test(next);
  const nextMarks = findMarks(next);
  const [first] = nextMarks;
  const isOpen = /\((?!~|\))/.test(outsideBrackets(text));
  if (isOpen && /^[^(]{0,20}\)/.test(next)) return true;
  const goesOn = UNFINISHED.test(text) || (GOES_ON.test(next) && !text.endsWith('.'));
  const repeats = nextMarks.some(
    ({ key }) => isUsed(key) && marks.some((mark) => mark.key === key),
  );
  // One monster may end, and the next begin, within a row.
  if (repeats && nextMarks.some(({ key }) => isVital(key)))
    return (goesOn || first?.start === 0) && /^[^.:]*\. \p{Lu}/u.test(next);
  if (goesOn || (isOpen && (first || next.includes(')')))) return true;
  if (text.endsWith('.')) return false;
  // The end of a value stands before the next label, or holds the dice that an attack lacks.
  if (first && marks.length > 1)
    return /^[^:.]{0,40}[,;|\d)\]'] $/.test(next.slice(0, first.start));
  return marks.at(-1)?.key === 'attacks' && /^[^.:]{0,30}\(\d*d\d/i.test(next);
}

function join({ text, written, place, joined = [place] }: Row, next: Row): Row {
  return {
    text: joinedText(text, next),
    written: `${written}\n${next.written}`,
    place,
    joined: [...joined, next.place],
  };
}

/** Mends a word that was broken with a hyphen, but keeps the minus of `1-` and `1`. */
function joinedText(text: string, next: Row): string {
  if (loneLabel(text)) return `${text.replace(/(?<=\p{Ll})$/u, ':')} ${next.text}`;
  if (BULLET.test(next.written)) return `${text}, ${next.text}`;
  if (/\p{L}-$/u.test(text) && /^\p{Ll}/u.test(next.text)) return text.slice(0, -1) + next.text;
  return /\S[-/]$/.test(text) ? text + next.text : `${text} ${next.text}`;
}

/** Parts a paragraph that holds several monsters, each at the sentence in which it begins. */
function partsOf(text: string, marks: readonly Mark[]): string[] {
  const cuts = [0];
  const seen = new Set<Key>();
  let from = 0;
  for (const { key, start, end } of marks) {
    const between =
      isVital(key) && seen.has(key) ? text.slice(Math.max(from, start - 200), start) : '';
    const name = /(?:[.;)] |[\d'"] (?=\p{Lu}))([^.;]*\p{L}[^.;]*)$/u.exec(between)?.[1];
    if (name) {
      cuts.push(start - name.length);
      seen.clear();
    }
    seen.add(key);
    from = end;
  }
  return cuts.map((cut, index) => text.slice(cut, cuts[index + 1]).trim());
}

function readLine(row: Row, marks: readonly Mark[]): Row {
  const { text } = row;
  const [first, second = first] = marks;
  if (!first || !second || (first.key === 'other' && /\bHit: /.test(text))) return row;
  const lead = text.slice(0, first.start).trim();
  // An adventure puts the stats in brackets, and goes on with its sentence.
  const close = lead.endsWith('(') ? outsideBrackets(text).indexOf(')', first.start) : -1;
  const end = close > second.start ? close : text.length;
  const stats = statsAt(
    text,
    marks.filter(({ start }) => start < end),
    end,
  );
  if (first.key === 'name') return { ...row, name: stats[0]?.value, stats: stats.slice(1) };

  const kinds = new Set(
    stats.map(({ key }) => key).filter((key) => isUsed(key) || key === 'score'),
  );
  const isLabelled = stats.some(({ key }) => isOffence(key));
  const fights = isLabelled || stats.some(isUnlabelledAttack);
  // Wrapped prose may happen to open with a stat: `AC 2 when it is curled up`.
  const isSentence = /^(?!Armou?r Class|Hit [PD])[^:]*(?:(?: \p{Ll}+){3}|[\p{Ll})]\.$)/u.test(
    outsideBrackets(text.slice(0, 200)),
  );
  const isStray = kinds.size === 1 && !fights && isVital(first.key) && !row.written.includes('**');
  if (kinds.size === 0 || (isSentence && isStray)) return row;
  if (lead === '' || isSection(lead)) return { ...row, stats };

  // After a name, a list of stats is a monster. Within a sentence, only stats with an attack are.
  const name = nameIn(lead);
  const figures = stats.filter(hasFigure);
  const isTough = figures.some(({ key }) => isVital(key));
  const isNamed = name !== undefined && close < 0 && (lead === name || /\P{Ll}$/u.test(lead));
  const isSetOff =
    lead.endsWith(':') &&
    (isTough ? stats.length > 1 : isLabelled && figures.some(({ key }) => !isOffence(key)));
  const isList = isSetOff || (isTough && kinds.size > 1);
  const hasAttack = isLabelled || (fights && name !== undefined && (close > 0 || kinds.size > 2));
  const isWhole = isTough && kinds.size > 1 && hasAttack;
  if (!(isNamed && isList) && !isWhole) return row;
  const saysMore = /\p{L}{2}|\d\)/u.test(lead.replace(name ?? '', ''));
  const asides = [
    saysMore ? lead.replace(/ ?[(:]$/, '') : '',
    text.slice(end + 1).replace(/^[ .,;]+/, ''),
  ]
    .filter((aside) => aside !== '')
    .map((aside): Stat => ({ key: 'other', value: aside, text: aside }));
  return { ...row, name, stats: [...stats, ...asides] };
}
