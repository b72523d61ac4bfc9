/** Turns text into rows. A file may mix prose, lists and tables, so each line finds its own form. */
import Papa from 'papaparse';
import { counted } from '../../../core/wording.ts';
import {
  addressOf,
  type Cell,
  cellReader,
  isBlank,
  isText,
  isValue,
  LONGEST_CELL,
  type Row,
  TERMINAL_COLOURS,
} from './cells.ts';
import { fromField } from './fields.ts';
import { fromMarkdown } from './markdown.ts';
import { readPhrase, readWords, splitInlineList } from './phrases.ts';
import { refusal } from './report.ts';

const GAP = '  ';
const DELIMITERS = ['|', '\t', ';', ',', GAP] as const;
type Delimiter = (typeof DELIMITERS)[number];

/** A rule under a header, a code fence, or the hint that tells Excel a file's delimiter. */
const DECORATION = /^(?:(?=.*[-–—=─])[\s|:+\-–—=─┼]+|(?:```|~~~).*|"?sep=."?)$/;
const MOST_LINES = 100_000;
const MOST_LINES_IN_A_FIELD = 30;

interface Line {
  readonly text: string;
  readonly number: number;
}

interface Split {
  readonly delimiter: Delimiter;
  readonly cells: readonly Cell[];
}

/** A line as delimited cells, or as the rows of a phrase. */
type Reading = Split | Cell[][] | undefined;

type Splitter = (text: string, delimiter: Delimiter) => Split | undefined;

export function readLines(text: string, source: string, firstLine = 1): Row[] {
  const split = splitter();
  const lines = linesOf(text, firstLine);
  if (lines.length > MOST_LINES)
    throw refusal(source, `This has more than the limit of ${counted(MOST_LINES, 'line')}.`);
  let above: Split | undefined;
  const readings = lines.map((line) => {
    const reading = readLine(line.text, above, split);
    if (reading && 'delimiter' in reading) above = reading;
    return reading;
  });
  // A title, or a header of names alone, is split as the table under it is.
  let below: Split | undefined;
  const rows: Row[][] = [];
  for (const [index, line] of [...lines.entries()].reverse()) {
    const reading: Reading = readings[index] ?? (below && splitAsBelow(line.text, below, split));
    if (reading && 'delimiter' in reading) {
      below = reading;
      rows.push([delimitedRow(reading, `${source}:${line.number}`, line.number)]);
    } else {
      if (reading) below = undefined;
      const place = (): string => `${source}:${line.number}`;
      const phrases = reading ?? [line.text.trim() === '' ? [] : readWords(clip(line.text))];
      rows.push(phrases.map((cells) => ({ cells, form: 'words', place })));
    }
  }
  return rows.reverse().flat();
}

function splitAsBelow(text: string, { delimiter, cells }: Split, split: Splitter): Reading {
  const alike = isProse(text) ? undefined : split(text, delimiter);
  const headsResults = alike?.cells.length === cells.length && cells.some(isValue);
  // "Sword, Long" is one name.
  const isTitle = isPunctuated(text, delimiter) && alike?.cells.every(isText) && !headsResults;
  return isTitle ? undefined : alike;
}

const clip = (text: string): string => text.trim().slice(0, LONGEST_CELL);

const isProse = (text: string): boolean => /\p{L} \p{L}+[.!?:]$/u.test(text.trimEnd().slice(-40));

function delimitedRow({ delimiter, cells }: Split, line: string, number: number): Row {
  if (delimiter === GAP) return { cells, form: 'words', place: () => line };
  const place = (column: number): string =>
    `${line}, ${delimiter === '|' ? `column ${column + 1}` : `cell ${addressOf(column, number)}`}`;
  return { cells, form: delimiter, place };
}

/** How a line reads by itself, if it shows that. */
function readLine(text: string, above: Split | undefined, split: Splitter): Reading {
  if (text.trim() === '') return undefined;
  const asAbove = above && above.delimiter !== GAP ? split(text, above.delimiter) : undefined;
  if (asAbove?.cells.length === above?.cells.length && telling(asAbove) > 1) return asAbove;
  if (/^\s*\|/.test(text)) return split(text, '|');
  const phrase = readPhrase(clip(text));
  if (phrase) return phrase;
  let best: Split | undefined;
  for (const delimiter of DELIMITERS) {
    const candidate = split(text, delimiter);
    const least = !isPunctuated(text, delimiter) ? 1 : isProse(text) ? Infinity : 2;
    if (telling(candidate) >= Math.max(least, telling(best) + 1)) best = candidate;
  }
  return best ?? (asAbove && !isPunctuated(text, asAbove.delimiter) ? asAbove : undefined);
}

/** Sentences have commas and semicolons too, but with a space after each. */
const isPunctuated = (text: string, delimiter: Delimiter): boolean =>
  (delimiter === ',' && !/,\S/.test(text)) || (delimiter === ';' && !/;\S/.test(text));

/** How many cells look like part of a table. */
const telling = (split: Split | undefined): number =>
  split?.cells.filter((cell) => !isBlank(cell) && !isText(cell)).length ?? 0;

function splitter(): Splitter {
  const readMarkdown = cellReader(fromMarkdown);
  const readField = cellReader(fromField);
  return (text, delimiter) => {
    if (!(delimiter === GAP ? text.trim() : text).includes(delimiter)) return undefined;
    if (delimiter === GAP)
      return { delimiter, cells: text.trim().split(/ {2,}/).map(readMarkdown) };
    if (delimiter !== '|') return { delimiter, cells: fieldsOf(text, delimiter).map(readField) };
    const inner = text.trim().replace(/^\||(?<!\\)\|$/g, '');
    return { delimiter, cells: inner.split(/(?<!\\)\|/).map(readMarkdown) };
  };
}

export function fieldsOf(text: string, delimiter: string): string[] {
  if (!text.includes('"')) return text.split(delimiter);
  // Papa Parse takes a quote for text if a space stands before it.
  const tight = text.replaceAll(new RegExp(`${delimiter} "(?!")`, 'g'), `${delimiter}"`);
  return Papa.parse<string[]>(tight, { delimiter, newline: '\r' }).data[0] ?? [];
}

/** The lines of a text, where a quoted field with line breaks in it counts as part of one. */
function linesOf(text: string, firstLine: number): Line[] {
  const physical = text.replace(/^\uFEFF/, '').split(/\r\n|[\n\r]/);
  const lines: Line[] = [];
  for (let index = 0; index < physical.length; ) {
    const number = index + firstLine;
    const count = linesInRecord(physical, index);
    const record = physical
      .slice(index, index + count)
      .join(' ')
      .replace(TERMINAL_COLOURS, '');
    index += count;
    const line = record.replace(/^(?:> ?){1,9}(?!=)/, '').replaceAll('│', '|');
    if (line.trim() === '' && lines.at(-1)?.text.trim() === '') continue;
    for (const part of partsOf(line)) lines.push({ text: part, number });
  }
  return lines;
}

function partsOf(line: string): string[] {
  if (line.length > LONGEST_CELL) return /^[\s|:-]+$/.test(line) ? [] : [line];
  return DECORATION.test(line.trim()) ? [] : splitInlineList(line);
}

const hasOddQuotes = (line: string): boolean => line.split('"').length % 2 === 0;

export function linesInRecord(lines: readonly string[], first: number): number {
  const line = lines[first] ?? '';
  if (!hasOddQuotes(line)) return 1;
  const rest = lines.slice(first + 1, first + MOST_LINES_IN_A_FIELD);
  const last = rest.findIndex(hasOddQuotes);
  const closing = rest[last] ?? '';
  // A quotation in prose has no delimiter hard against it.
  const isField =
    (/[,;\t]"[^"]*$/.test(line) && /"(?:[,;\t]|$)/.test(closing)) ||
    (/^"[^"]*$/.test(line) && /^[^"]*"[,;\t]\S/.test(closing));
  return isField ? last + 2 : 1;
}
