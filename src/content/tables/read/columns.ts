/** Works out what each column of a table is for. */
import { indexOfBest, range } from '../../../core/lists.ts';
import type { Block } from './blocks.ts';
import { BLANK, type Cell, cellAt, isBlank, isPair, isText, isValue, type Row } from './cells.ts';
import { combine, type Heading, inContext, nameParser } from './headings.ts';
import { isWordDetail, type Label } from './labels.ts';
import { rangeLabel } from './range-labels.ts';
import { dateMessage, refusal } from './report.ts';

export interface Column {
  readonly index: number;
  readonly heading: Heading;
  /** Its cells in the body that are not blank. */
  readonly cells: readonly Cell[];
}

/** One table of those that a block may have side by side. */
export interface Panel {
  readonly captions: readonly Row[];
  /** The columns that head rows, of which `names` is one. */
  readonly keys: readonly Column[];
  readonly names: Column | undefined;
  readonly values: readonly Column[];
}

export const widthOf = ({ header, body }: Block): number =>
  body.reduce((most, row) => Math.max(most, row.cells.length), header?.cells.length ?? 0);

export function findPanels(block: Block): Panel[] {
  const headings = headingsOf(block);
  const columns = headings.map((heading, index) => {
    const cells = block.body.map((row) => cellAt(row, index)).filter((cell) => !isBlank(cell));
    const answers = cells.map(({ text }) => text);
    const range = rangeLabel(cellAt(block.header, index).text, answers);
    return { index, heading: range ?? heading, cells };
  });
  const groups = sideBySide(columns);
  return groups.map((group, index) => {
    const start = index === 0 ? 0 : (group[0]?.index ?? 0);
    const end = groups[index + 1]?.[0]?.index;
    const slice = (row: Row): Row => ({
      ...row,
      cells: row.cells.slice(start, end),
      place: (column) => row.place(start + column),
    });
    const captions = groups.length === 1 ? block.captions : block.captions.slice(-4).map(slice);
    return { captions, ...assignRoles(group) };
  });
}

function headingsOf(block: Block): Heading[] {
  const { header, upper } = block;
  const lower = inContext(header?.cells ?? []);
  const parseName = nameParser([...lower, ...(upper?.cells ?? [])]);
  const headingOf = (cell: Cell): Heading => {
    if (isBlank(cell)) return { stats: [] };
    return cell.label ?? (cell.span ? { stats: [], span: cell.span } : parseName(cell));
  };
  let group: Heading = { stats: [] };
  return range(0, widthOf(block) - 1).map((column) => {
    const cell = lower[column] ?? BLANK;
    if (header && cell.date) throw refusal(header.place(column), dateMessage(cell.text, '1-3'));
    // A merged cell has its text in its first column only.
    const above = cellAt(upper, column);
    const isPast = isText(cell) && headsResults(lower[column - 1]);
    if (!isBlank(above) || isBlank(cell) || group.role || isPast) group = headingOf(above);
    const own = headingOf(cell);
    return own.role
      ? own
      : { ...combine(group, own), role: isBlank(cell) ? group.role : undefined };
  });
}

/** A word such as `Price` after a run of these is no part of their group. */
const headsResults = ({ span, label }: Cell = BLANK): boolean =>
  span !== undefined || (label !== undefined && !label.role && label.stats.length > 0);

const isGap = (column: Column | undefined): boolean =>
  column?.cells.length === 0 &&
  column.heading.stats.length === 0 &&
  !(column.heading.name ?? column.heading.span);

/** A new table starts where the columns that head rows come round again. */
function sideBySide(columns: readonly Column[]): Column[][] {
  const groups: Column[][] = [];
  let roles = new Set<Label['role']>();
  for (const column of columns.filter((column) => !isGap(column))) {
    const group = groups.at(-1);
    const { role, stats, span } = column.heading;
    const repeatsRole =
      (role === 'names' || role === 'faces') && roles.has(role) && stats.length !== 1;
    const afterGap = isGap(columns[column.index - 1]) && !span && stats.length !== 1;
    const repeatsKeys = [0, 1].every((row) => column.cells[row] === group?.[0]?.cells[row]);
    if (
      !group ||
      repeatsRole ||
      (afterGap && (repeatsKeys || (stats.length === 2 && mostly(column, isText))))
    ) {
      groups.push([column]);
      roles = new Set();
    } else group.push(column);
    roles.add(role);
  }
  return groups;
}

const mostly = ({ cells }: Column, test: (cell: Cell) => boolean): boolean =>
  cells.filter(test).length * 2 > cells.length;

const namesStat = ({ label, result }: Cell): boolean =>
  !result && !label?.span && (label?.stats.length ?? 0) > 0;

function assignRoles(all: readonly Column[]): Omit<Panel, 'captions'> {
  const columns = all.filter(({ heading }) => heading.role !== 'aside');
  // Where faces run across, a column of numbers such as `#` may come before the names.
  const firstSpan = columns.findIndex(({ heading }) => heading.span);
  const firstValue = columns.findIndex((column) => mostly(column, isValue));
  const leading = columns.slice(0, Math.max(0, firstSpan < 0 ? firstValue : firstSpan));
  const wordy = leading.filter(
    (column) =>
      !isWordDetail(column.heading.stats[0]) &&
      mostly(
        column,
        (cell) => isText(cell) || Boolean(cell.label?.span && cell.label.stats.length > 0),
      ),
  );
  const names =
    columns.find(({ heading }) => heading.role === 'names') ??
    (wordy.length > 0 ? wordy[indexOfBest(wordy, ({ cells }) => new Set(cells).size)] : undefined);
  const labels = columns.filter((column) =>
    mostly(
      column,
      (cell) =>
        namesStat(cell) ||
        (cell.label?.reach !== undefined && !isWordDetail(column.heading.stats[0])),
    ),
  );
  const faces = facesColumn(columns, names, labels);
  const keys = new Set([names, faces, ...labels]);
  return {
    names,
    keys: columns.filter((column) => keys.has(column)),
    values: columns.filter((column) => !keys.has(column)),
  };
}

function facesColumn(
  columns: readonly Column[],
  names: Column | undefined,
  labels: readonly Column[],
): Column | undefined {
  // "Attack roll" heads faces only if no other column does.
  const headed = columns.filter(({ heading }) => heading.role === 'faces');
  const named = headed.find(({ heading }) => heading.stats.length === 0) ?? headed[0];
  if (named || columns.some(({ heading }) => heading.span)) return named;
  const [first, second] = columns;
  const isFace = (cell: Cell): boolean =>
    Boolean(cell.span ?? cell.label?.span ?? cell.date) || namesStat(cell);
  const holdsFaces = (column: Column | undefined): column is Column =>
    column?.heading.stats.length !== 1 &&
    column !== undefined &&
    !column.cells.some(isPair) &&
    mostly(column, isFace);
  if (holdsFaces(first) && columns.length > 1) return first;
  const follows = first === names && labels.length === 0 && holdsFaces(second);
  return follows && second.cells.length > 1 && second.cells[0]?.span?.[0].low === 1
    ? second
    : undefined;
}
