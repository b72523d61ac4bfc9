/** Turns text into rows. A file may mix prose, lists and tables, so each line finds its own form. */
import { DELIMITERS, type Delimiter, fieldsOf, GAP, isPunctuated, linesOf } from '../../lines.ts';
import {
  addressOf,
  type Cell,
  cellReader,
  isBlank,
  isText,
  isValue,
  LONGEST_CELL,
  type Row,
} from './cells.ts';
import { fromField } from './fields.ts';
import { fromMarkdown } from './markdown.ts';
import { readPhrase, readWords, splitInlineList } from './phrases.ts';

interface Split {
  readonly delimiter: Delimiter;
  readonly cells: readonly Cell[];
}

/** A line as delimited cells, or as the rows of a phrase. */
type Reading = Split | Cell[][] | undefined;

type Splitter = (text: string, delimiter: Delimiter) => Split | undefined;

export function readLines(text: string, source: string, firstLine = 1): Row[] {
  const split = splitter();
  const lines = linesOf(text, source, firstLine).flatMap((line) =>
    line.text.length > LONGEST_CELL
      ? line
      : splitInlineList(line.text).map((part) => ({ ...line, text: part })),
  );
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

/** How many cells look like part of a table. */
const telling = (split: Split | undefined): number =>
  split?.cells.filter((cell) => !isBlank(cell) && !isText(cell)).length ?? 0;

function splitter(): Splitter {
  const readMarkdown = cellReader(fromMarkdown);
  const readField = cellReader(fromField);
  return (text, delimiter) => {
    const read = delimiter === GAP || delimiter === '|' ? readMarkdown : readField;
    const cells = fieldsOf(text, delimiter)?.map(read);
    return cells && { delimiter, cells };
  };
}
