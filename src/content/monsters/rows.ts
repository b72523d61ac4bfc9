/** A row is one line of a book, whatever its format was. */
import { plainDashes } from '../../core/dice-text.ts';
import { TERMINAL_COLOURS } from '../lines.ts';
import type { Row as SheetRow } from '../tables/read/cells.ts';
import { fromField } from '../tables/read/fields.ts';
import { fromMarkdown } from '../tables/read/markdown.ts';
import { isUsed, type Key, keyOf } from './labels.ts';

export interface Stat {
  /** Text with no label, such as the attacks in `7 HP, fists (d8)`, has no key. */
  readonly key: Key | undefined;
  readonly value: string;
  /** The label and its value, as the book has them. */
  readonly text: string;
  /** Why a monster that uses this value must be checked. */
  readonly doubt?: string | undefined;
}

export interface Row {
  /** As the book has it. */
  readonly written: string;
  /** Without the marks of its format. */
  readonly text: string;
  readonly place: string;
  readonly cells?: readonly string[] | undefined;
  /** A heading's level, from 1. */
  readonly depth?: number | undefined;
  /** None in a row of prose, or in one that is yet to be read. */
  readonly stats?: readonly Stat[];
  /** The name that stands with its stats. */
  readonly name?: string | undefined;
  /** Why its stats cannot be read. */
  readonly fault?: string | undefined;
  /** The places of the rows that it was joined from, if there were several. */
  readonly joined?: readonly string[];
}

export const statsOf = (rows: readonly Row[]): Stat[] => rows.flatMap(({ stats = [] }) => stats);

export const isStats = ({ stats = [], name }: Row): boolean =>
  stats.length > 0 || name !== undefined;

/** Whether a stat is one that is converted, and opens with a number or dice. */
export const hasFigure = ({ key, value }: Stat): boolean => isUsed(key) && /^\W?d?\d/.test(value);

const BULLET = /^(?:[>•·▶►▸■◆●○▪]+ ?|[-+] (?=\D|\d+ ?[\p{L}×])|#{1,6} )+/u;
/** The patterns that read Markdown slow down on longer text, which is only ever description. */
const LONGEST_MARKDOWN = 2_000;

/** Text with one kind of dash, quote and space, and with no emphasis, bullet or footnote mark. */
export function unmarked(written: string): string {
  // Bold may close hard against a number, as in **AC**3, which is not Markdown.
  const bare = written
    .replace(TERMINAL_COLOURS, '')
    .replace(/(d\d+) ?\* ?(?=\d)/g, '$1×')
    .replace(/(?<=\p{L})\*(?=\p{Ll})/gu, '')
    .replace(/\\?\*+|__+|\[\[|\]\]/g, ' ')
    .replace(/\s+/g, ' ');
  const { text } = bare.length > LONGEST_MARKDOWN ? { text: bare } : fromMarkdown(bare);
  const visible = text
    .replace(/(?!\u200d\p{Extended_Pictographic})\p{Cf}|[†‡¹²³⁰-⁹]/gu, '')
    .replace(/(?<=\d)(?=[½¼])/g, ' ');
  return plainDashes(visible.normalize('NFKC'))
    .replace(/[‘’′]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/⁄/g, '/')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/ (?=[,;:.)\]](?!\d))|(?<=[([]) /g, '')
    .trim()
    .replace(BULLET, '');
}

/** Cells as a stat line would have them, with a colon after each label. */
const textOf = (cells: readonly string[]): string =>
  cells
    .filter((cell) => cell !== '')
    .map((cell) => (keyOf(cell) ? `${cell.replace(/:$/, '')}:` : `${cell.replace(/[,;]$/, '')},`))
    .join(' ')
    .replace(/,$/, '');

export function rowOf(written: string, place: string, fields?: readonly string[]): Row {
  const cells = fields?.map((field) => unmarked(fromField(field).text));
  return { written, place, cells, text: cells ? textOf(cells) : unmarked(written) };
}

/** A row that the readers of weapon tables made. */
export function fromSheetRow(row: SheetRow): Row {
  const fields = row.written ?? row.cells.map(({ text }) => text);
  const isText = row.form === 'words';
  return rowOf(fields.join(isText ? ' ' : ' | '), row.place(0), isText ? undefined : fields);
}
