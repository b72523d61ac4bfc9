/** Reads the tables among rows, with a row or a column for each monster. Other rows are text. */
import { at, range } from '../../core/lists.ts';
import { isDate, isPlaceholder } from '../tables/read/notation.ts';
import { dateMessage } from '../tables/read/report.ts';
import { columnKey, isHeader, isUsed, isVital } from './labels.ts';
import { type Line, readLines } from './lines.ts';
import type { Row } from './rows.ts';
import { findMarks, type Stat } from './stats.ts';

const WIDEST = 200;

function lineOf(header: readonly string[], cells: readonly string[], rows: readonly Row[]): Line {
  const keys = header.map(columnKey);
  // With no heading that says so, the name is the first text before the stats.
  const unlabelled = keys
    .slice(0, keys.findIndex(isUsed))
    .findIndex((key, column) => !key && /\p{L}/u.test(cells[column] ?? ''));
  const nameColumn = keys.includes('name') ? keys.indexOf('name') : unlabelled;
  const stats = cells.flatMap((value, column): Stat[] => {
    if (column === nameColumn || isPlaceholder(value.toLowerCase())) return [];
    const label = header[column]?.replace(/:$/, '');
    const key = keys[column];
    const text = label ? `${label}: ${value}` : value;
    return [{ key: key === undefined || key === 'name' ? 'other' : key, value, text }];
  });
  const date = stats.find(({ key, value }) => isUsed(key) && isDate(value.toLowerCase()));
  const spills = cells.slice(header.length).some((cell) => cell !== '');
  const fault = spills
    ? 'Its row has more cells than the header. Put quotes around a cell that has a comma in it.'
    : date && dateMessage(date.value, '1-1 or 2-8');
  const name = nameColumn < 0 ? undefined : (cells[nameColumn] ?? '');
  return { rows, text: cells.join(' '), name, stats, fault };
}

/** The rows from `first` on, if they are a table with its labels down the side and several monsters. */
function sideways(rows: readonly Row[], first: number): Row[] {
  const { cells = [] } = at(rows, first);
  const isTop =
    !isUsed(columnKey(cells[0] ?? '')) && cells.slice(1).every((cell) => !columnKey(cell));
  if (
    !isTop ||
    cells.length < 3 ||
    cells.slice(1).filter((cell) => /^\p{L}/u.test(cell)).length < 2
  )
    return [];
  const below = rows.slice(first + 1, first + 40);
  const end = below.findIndex((row) => row.cells?.length !== cells.length || !row.cells[0]);
  const body = end < 0 ? below : below.slice(0, end);
  return isHeader(body.map((row) => row.cells?.[0] ?? '')) ? [at(rows, first), ...body] : [];
}

function columnsOf(table: readonly Row[]): Line[] {
  const column = (index: number): string[] => table.map(({ cells }) => cells?.[index] ?? '');
  const header = ['Name', ...column(0).slice(1)];
  return range(1, Math.min(WIDEST, at(table, 0).cells?.length ?? 0) - 1)
    .filter((index) => column(index).some((cell) => cell !== ''))
    .map((index) => lineOf(header, column(index), table));
}

const isStatLine = ({ text }: Row): boolean =>
  findMarks(text).filter(({ key, number }) => isVital(key) && !number).length > 1;

export function readTablesAndLines(rows: readonly Row[]): Line[] {
  const parts: Line[][] = [];
  let text: Row[] = [];
  let header: readonly string[] | undefined;
  const add = (lines: Line[]): void => {
    parts.push(readLines(text), lines);
    text = [];
  };
  for (let index = 0; index < rows.length; index++) {
    const row = at(rows, index);
    const { cells } = row;
    const table = cells ? sideways(rows, index) : [];
    if (cells && isHeader(cells)) {
      header = cells.slice(0, WIDEST);
      add([]);
    } else if (table.length > 0) {
      header = undefined;
      add(columnsOf(table));
      index += table.length - 1;
    } else if (header && cells && row.text !== '' && isUnder(header, row, text)) {
      add([lineOf(header, cells, [row])]);
    } else text.push(row);
  }
  add([]);
  return parts.flat();
}

/** Whether a row belongs to a table. One that follows other text must have the header's width. */
function isUnder(header: readonly string[], row: Row, between: readonly Row[]): boolean {
  const { cells = [] } = row;
  const follows = between.length < 10 && between.every(({ text }) => text === '');
  const fits = cells.length === header.length || (follows && cells.length > 2);
  const isLabelled = isUsed(columnKey(cells[0] ?? '')) && cells.length === 2;
  return fits && cells.filter((cell) => cell !== '').length > 1 && !isLabelled && !isStatLine(row);
}
