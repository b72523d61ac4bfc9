/** Reads the tables among rows, with a row or a column for each monster. */
import { at, range } from '../../core/lists.ts';
import { isDate, isPlaceholder } from '../tables/read/notation.ts';
import { dateMessage } from '../tables/read/report.ts';
import { columnKey, isHeader, isUsed, isVital } from './labels.ts';
import { CHAPTER, titleRank } from './names.ts';
import type { Row, Stat } from './rows.ts';
import { findMarks } from './stats.ts';

const WIDEST = 200;
const TALLEST_SIDEWAYS = 60;
const NO_HEADER =
  'Its table has no header, such as Name, HD, AC, Attacks, to say what each cell is.';
const SPILLS =
  'Its row has more cells than the header. Put quotes around a cell that has a comma in it.';

function labelled(row: Row, header: readonly string[], cells: readonly string[]): Row {
  const keys = header.map(columnKey);
  // With no heading that says so, the name is the first text before the stats.
  const unlabelled = keys
    .slice(0, keys.findIndex(isUsed))
    .findIndex((key, column) => !key && /\p{L}/u.test(cells[column] ?? ''));
  const nameColumn = keys.includes('name') ? keys.indexOf('name') : unlabelled;
  const stats = cells.flatMap((value, column): Stat[] => {
    if (column === nameColumn || isPlaceholder(value.toLowerCase())) return [];
    const label = header[column]?.replace(/:$/, '');
    return [{ key: keys[column] ?? 'other', value, text: label ? `${label}: ${value}` : value }];
  });
  const date = stats.find(({ key, value }) => isUsed(key) && isDate(value.toLowerCase()));
  const spills = cells.slice(header.length).some((cell) => cell !== '');
  const fault = spills ? SPILLS : date && dateMessage(date.value, '1-1 or 2-8');
  return { ...row, name: cells[nameColumn], stats, fault };
}

/** The rows from `first` on, if they are a table with its labels down the side and several monsters. */
function sideways(rows: readonly Row[], first: number): Row[] {
  const [corner = '', ...names] = at(rows, first).cells ?? [];
  if (
    isUsed(columnKey(corner)) ||
    names.some(columnKey) ||
    names.filter((name) => /^\p{L}/u.test(name)).length < 2
  )
    return [];
  const below = rows.slice(first + 1, first + TALLEST_SIDEWAYS);
  const end = below.findIndex(
    ({ cells = [], text }) => text !== '' && (cells.length < 2 || cells[0] === ''),
  );
  const body = end < 0 ? below : below.slice(0, end);
  return isHeader(body.map(({ cells }) => cells?.[0] ?? '')) ? [at(rows, first), ...body] : [];
}

function columnsOf(table: readonly Row[], above: Row | undefined): Row[] {
  // A value that is given once holds for every column.
  const column = (index: number): string[] =>
    table.map(({ cells = [] }) =>
      cells.slice(2).some(Boolean) ? (cells[index] ?? '') : (cells[1] ?? ''),
    );
  const header = ['Name', ...table.slice(1).map(({ cells }) => cells?.[0] ?? '')];
  const { place, cells = [] } = at(table, 0);
  const family =
    cells[0] === '' && above && titleRank(above) === 2 && !CHAPTER.test(above.text) && above.text;
  const whole = {
    place,
    text: '',
    written: table.map(({ written }) => written).join('\n'),
    joined: table.map((row) => row.place),
  };
  return (
    range(1, Math.min(WIDEST, cells.length) - 1)
      .filter((index) => cells[index] !== '')
      .map((index) => labelled(whole, header, column(index)))
      // Under `Ant`, the columns may say only `Giant` and `Huge`.
      .map((row) =>
        family && !` ${row.name}`.toLowerCase().includes(` ${family.slice(0, 3).toLowerCase()}`)
          ? { ...row, name: `${family}, ${row.name}` }
          : row,
      )
  );
}

/** Whether cells with no labels look like a monster's: a name, then figures and an attack. */
const lookLikeStats = ([name = '', ...rest]: readonly string[]): boolean =>
  /^\p{L}/u.test(name) &&
  !columnKey(name) &&
  rest.filter((cell) => /^-?\d[^d]*$/.test(cell)).length > 1 &&
  rest.some((cell) => /\p{L}{3}.*\dd\d|^\d+ \[\d+\]$/u.test(cell));

/** The rows, in which those of a table of monsters have their stats, and its header is gone. */
export function readTables(rows: readonly Row[]): Row[] {
  const read: Row[] = [];
  let header: readonly string[] = [];
  let follows = false;
  for (let index = 0; index < rows.length; index++) {
    const row = at(rows, index);
    const { cells = [], text } = row;
    const table = sideways(rows, index);
    const isBare =
      cells.filter(Boolean).length > 1 &&
      !isUsed(columnKey(cells[0] ?? '')) &&
      findMarks(text).filter(({ key, number }) => isVital(key) && !number).length < 2;
    // A row that follows other text must have the header's width.
    const fits: boolean =
      isBare && (cells.length === header.length || (follows && cells.length > 2));
    const isTop = isHeader(cells);
    if (isTop) header = cells.slice(0, WIDEST);
    else if (table.length > 0) {
      read.push(
        ...columnsOf(
          table.filter((one) => one.text !== ''),
          read.slice(-2).findLast((one) => one.text !== ''),
        ),
      );
      [header, index] = [[], index + table.length - 1];
    } else if (fits) read.push(labelled(row, header, cells));
    else if (isBare && lookLikeStats(cells))
      read.push({ ...row, name: cells[0], stats: [], fault: NO_HEADER });
    else read.push(row);
    follows = isTop || fits || (follows && text === '');
    if (row.depth && !follows) header = [];
  }
  return read;
}
