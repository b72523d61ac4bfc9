/** Scans text into lines and cells, for the readers of weapon tables and of monsters alike. */
import Papa from 'papaparse';
import { InputError } from '../core/errors.ts';
import { counted } from '../core/wording.ts';

/** Two spaces or more part the columns of a table that was lined up by hand. */
export const GAP = '  ';
export const DELIMITERS = ['|', '\t', ';', ',', GAP] as const;
export type Delimiter = (typeof DELIMITERS)[number];

export const TERMINAL_COLOURS = /\p{Cc}\[[\d;]*m/gu;
const MOST_LINES = 100_000;
const MOST_LINES_IN_A_FIELD = 30;

export interface Line {
  readonly text: string;
  readonly number: number;
}

/** A rule under a header, a code fence, or the hint that tells Excel a file's delimiter. */
const isDecoration = (line: string): boolean =>
  /^(?:```|~~~|"?sep=."?$)/.test(line) || (/^[\s|:+\-–—=─┼]+$/.test(line) && /[-–—=─]/.test(line));

/** The lines that say something, where a quoted field with line breaks counts as part of one. */
export function linesOf(text: string, source: string, firstLine: number): Line[] {
  const physical = text.replace(/^\uFEFF/, '').split(/\r\n|[\n\r]/);
  const lines: Line[] = [];
  for (let index = 0; index < physical.length; ) {
    const number = index + firstLine;
    const record = physical.slice(index, index + linesInRecord(physical, index));
    index += record.length;
    const line = record
      .join(' ')
      .replace(TERMINAL_COLOURS, '')
      .replace(/^(?:> ?){1,9}(?!=)/, '')
      .replaceAll('│', '|');
    const isSecondBlank = line.trim() === '' && lines.at(-1)?.text.trim() === '';
    if (!isSecondBlank && !isDecoration(line.trim())) lines.push({ text: line, number });
  }
  if (lines.length <= MOST_LINES) return lines;
  const message = `This has more than the limit of ${counted(MOST_LINES, 'line')}.`;
  throw new InputError([{ place: source, message }]);
}

const hasOddQuotes = (line: string): boolean => line.split('"').length % 2 === 0;

function linesInRecord(lines: readonly string[], first: number): number {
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

/** A line's fields, if the delimiter is in it. */
export function fieldsOf(text: string, delimiter: Delimiter): string[] | undefined {
  if (!(delimiter === GAP ? text.trim() : text).includes(delimiter)) return undefined;
  if (delimiter === GAP) return text.trim().split(/ {2,}/);
  if (delimiter === '|')
    return text
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/);
  if (!text.includes('"')) return text.split(delimiter);
  // Papa Parse takes a quote for text if a space stands before it.
  const tight = text.replaceAll(new RegExp(`${delimiter} "(?!")`, 'g'), `${delimiter}"`);
  return Papa.parse<string[]>(tight, { delimiter, newline: '\r' }).data[0] ?? [];
}

/** Sentences have commas and semicolons too, but with a space after each. */
export const isPunctuated = (text: string, delimiter: Delimiter): boolean =>
  (delimiter === ',' && !/,\S/.test(text)) || (delimiter === ';' && !/;\S/.test(text));
