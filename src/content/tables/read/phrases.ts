/** Lines that have no delimiter: the items of a blog's list, and columns set apart by spaces. */
import { type Cell, isBlank, isPair, isText, isValue, makeCell } from './cells.ts';
import { findDetails } from './labels.ts';
import { fromMarkdown } from './markdown.ts';
import { plainText } from './notation.ts';
import { readRangeLine } from './range-labels.ts';

const BULLETS = /^(?:[-*+•·>] ?(?=\D)|[•·>])+\s*/;
const SPAN = String.raw`\d+(?: ?(?:-|,|to|or|&) ?\d+)*(?: ?\+| or more)?`;
const ITEM = new RegExp(
  String.raw`^(?:(?:roll|face|margin|on|hit by)(?: of)?(?: an?)? )?\(?(${SPAN})(?: ?(?:[.):=→]+|[-=]>|- ) ?| )(.+)$`,
);

const ITEM_START = /(?<=^|[\s,;|])\d{1,3}(?:[-–,]\d{1,3}){0,5}\+?[.:)](?= \d|\d+\/)/g;

const cellOf = (text: string): Cell => makeCell({ text });

/** The items of a list that is written on one line, after whatever leads up to them. */
export function splitInlineList(line: string): string[] {
  const starts = [...line.matchAll(ITEM_START)].map(({ index }) => index);
  if (starts.length < (starts[0] === 0 ? 2 : 3) || /^\s*\||["\t]/.test(line)) return [line];
  return [0, ...starts].map((start, part) =>
    line
      .slice(start, starts[part])
      .trim()
      .replace(/ ?[,;|]$/, ''),
  );
}

/** A quoted text is literal. */
function quoted(text: string): Cell | undefined {
  const [, inner] = /^"((?:[^"]|"")+)"$/.exec(text) ?? [];
  return inner === undefined ? undefined : { text: inner.replaceAll('""', '"'), literal: true };
}

/** The rows of a line that is plainly in blog notation. */
export function readPhrase(line: string): Cell[][] | undefined {
  const type = quoted(/^type: (.*)$/i.exec(line)?.[1] ?? '');
  if (type) return [[cellOf('type'), type]];
  const name = quoted(line);
  if (name) return [[name]];
  if (line.includes('\t')) return undefined;
  const text = fromMarkdown(line).text.replace(BULLETS, '');
  if (!/[\d:⚀-⚅０-９]/.test(text)) return undefined;
  const range = readRangeLine(text);
  if (range) return [[{ text: 'Range', label: range.label }, range.answer]];
  const row = readItem(text, isValue) ?? readNamedRow(text);
  if (row) return [row];
  const { details, rest } = findDetails(text);
  const onlyDetails = details.length > 0 && !/[\p{L}\d]/u.test(rest);
  return onlyDetails ? details.map((detail) => detail.map(cellOf)) : undefined;
}

/** `4,5. 3/1` */
function readItem(text: string, accept: (result: Cell) => boolean): Cell[] | undefined {
  const plain = plainText(text);
  const [, span, rest] = ITEM.exec(plain) ?? [];
  if (span === undefined || rest === undefined) return undefined;
  const result = cellOf(rest);
  const isDecimal = /^\d+\.\d/.test(plain) && !isPair(result);
  return accept(result) && !isDecimal ? [cellOf(span), result] : undefined;
}

/** `Flail: 0/0, 1/0, 3/0, ...` or `Damage: 2/5/9/14` */
function readNamedRow(text: string): Cell[] | undefined {
  const [, head, tail] = /^([^:]+): (.+)$/.exec(text) ?? [];
  if (head === undefined || tail === undefined) return undefined;
  const results = wordsOf(tail.replace(/[,;] |\.$/g, ' ')).map(cellOf);
  const isRow = results.length > 2 || results.some((cell) => cell.series);
  return isRow && results.every(isValue) ? [cellOf(head), ...results] : undefined;
}

const wordsOf = (text: string): string[] =>
  text
    .replace(/\s?\/\s?/g, '/')
    .trim()
    .split(/\s+/);

/** Reads a line that nothing else has claimed: as columns, a damaged item, or else one cell. */
export function readWords(line: string): Cell[] {
  // The name in "**Flail** swings wide" ends where the bold does.
  const unmarked = fromMarkdown(line.replace(/^(\*\*[^*]*\p{L}\*\*) (?=\p{L})/u, '$1: '));
  if (unmarked.literal) return [unmarked];
  const text = unmarked.text.replace(BULLETS, '');
  const whole = makeCell({ text, prominent: unmarked.prominent });
  if (isBlank(whole) || isValue(whole) || !/\d| {2}|^weapon /i.test(text)) return [whole];
  const isShort = (result: Cell): boolean => /^[^ ]*[\d/][^ ]*$/.test(result.text);
  return readColumns(text) ?? readItem(text, (cell) => isPair(cell) || isShort(cell)) ?? [whole];
}

function readColumns(text: string): Cell[] | undefined {
  const words = wordsOf(text).map((word) => cellOf(word.replace(/[,;]$/, '')));
  const telling = words.filter(
    (word) => !isText(word) && !isBlank(word) && word.label?.role !== 'aside',
  ).length;
  const isSentence =
    /\p{L}[.!?:]$/u.test(text) ||
    words.some(({ label }) => label?.stats.length === 0 && !label.role);
  // "Maul (cost 5, accuracy 1)" is a title.
  const hasDetails = /[()]|\b(?:cost|accuracy):? [+-]?\d+(?:$|[ ,])/i.test(text);
  if (isSentence || hasDetails || telling < 3 || telling * 2 <= words.length) return undefined;
  const cells: Cell[] = [];
  for (const word of words) {
    const last = cells.at(-1);
    if (last && isText(last) && isText(word))
      cells.splice(-1, 1, cellOf(`${last.text} ${word.text}`));
    else cells.push(word);
  }
  return cells;
}
