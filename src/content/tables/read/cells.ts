import { TERMINAL_COLOURS } from '../../lines.ts';
import { type Label, parseLabel, parseNamedPair } from './labels.ts';
import {
  isDate,
  isPlaceholder,
  parseResult,
  parseSeries,
  parseSpan,
  plainText,
  type Result,
  type Span,
  withoutFootnotes,
} from './notation.ts';
import type { Warn } from './report.ts';

/** The text of a cell, once the marks of its file's format are taken off. */
export interface Unmarked {
  readonly text: string;
  /** It was escaped or quoted: it is a name, to the letter, whatever it looks like. */
  readonly literal?: boolean;
  /** It was a heading, or bold. */
  readonly prominent?: boolean | undefined;
}

/** A cell's text, with every way to read it. Where the cell stands decides among them. */
export interface Cell extends Unmarked {
  readonly span?: Span | undefined;
  readonly result?: Result | undefined;
  readonly series?: readonly string[] | undefined;
  readonly label?: Label | undefined;
  readonly date?: boolean;
  /** What stands in a cell that counts as blank, such as `n/a`. */
  readonly placeholder?: string;
}

export interface Row {
  readonly cells: readonly Cell[];
  /** In a workbook, its cells to the letter: a stat line needs its brackets and its full length. */
  readonly written?: readonly string[];
  /** What parts its cells, such as `|` or `words`. The rows of one table have the same. */
  readonly form: string;
  /** Where a person finds one of its cells. */
  place(column: number): string;
  /** In a workbook or a page, the cell that one of its cells is merged with. */
  merged?(column: number): Cell | undefined;
  /** In a workbook, tells of the cells that do not hold what they show. */
  warn?(warn: Warn): void;
}

export const BLANK: Cell = { text: '' };

export const isBlank = (cell: Cell): boolean => cell.text === '';

/** No name or result is longer. Cutting text here bounds the work of every pattern that reads it. */
export const LONGEST_CELL = 400;

export function makeCell(unmarked: Unmarked): Cell {
  if (unmarked.literal) return unmarked;
  const visible = unmarked.text.slice(0, LONGEST_CELL).replace(TERMINAL_COLOURS, '');
  const plain = plainText(visible);
  if (isPlaceholder(plain)) return { text: '', placeholder: visible.trim() };
  const text = withoutFootnotes(visible.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  const { prominent } = unmarked;
  if (!/\d/.test(plain)) return { text, prominent, label: parseLabel(plain) };
  if (isDate(plain)) return { text, date: true };
  const named = parseNamedPair(plain);
  if (named) return { text, result: parseResult(named.pair), label: { stats: named.stats } };
  const label = parseLabel(plain);
  const result = label ? undefined : parseResult(plain);
  return { text, prominent, label, result, span: parseSpan(plain), series: parseSeries(plain) };
}

export const cellAt = (row: Row | undefined, column: number): Cell => row?.cells[column] ?? BLANK;

export const filled = (row: Row): Cell[] => row.cells.filter((cell) => !isBlank(cell));

export const isPair = (cell: Cell): boolean => cell.result?.numbers.length === 2;

/** Whether a cell holds what the body of a table does, or did before a spreadsheet changed it. */
export const isValue = (cell: Cell): boolean => Boolean(cell.result ?? cell.series ?? cell.date);

/** What a row gives in a column of results, where a merged number counts in each of its cells. */
export function resultAt(row: Row, column: number): Cell {
  const merged = row.merged?.(column);
  return merged && isValue(merged) ? merged : cellAt(row, column);
}

/** Whether a cell can only be a name or a remark. */
export const isText = (cell: Cell): boolean =>
  !isBlank(cell) && !isValue(cell) && !cell.span && !cell.label;

/** `+1 Sword` has the form of `6 slashing`. */
export const couldBeName = (cell: Cell): boolean =>
  isText(cell) || (cell.result?.words !== undefined && !isPair(cell));

/** Makes the cells of one file. Tables repeat themselves, so each text is read once. */
export function cellReader(unmark: (source: string) => Unmarked): (source: string) => Cell {
  const known = new Map<string, Cell>();
  return (source) => {
    const kept = source.trim().slice(0, LONGEST_CELL);
    const cell = known.get(kept) ?? makeCell(unmark(kept));
    known.set(kept, cell);
    return cell;
  };
}

/** A cell's address in a spreadsheet, such as `C7`. Columns count from 0, and rows from 1. */
export function addressOf(column: number, row: number | ''): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (column % 26));
  return `${column < 26 ? '' : addressOf(Math.floor(column / 26) - 1, '')}${letter}${row}`;
}
