/** Finds the tables among a sheet's rows: for each, the text above it, its header and its body. */
import { type Cell, cellAt, filled, isBlank, isPair, isText, isValue, type Row } from './cells.ts';
import { partName } from './headings.ts';
import { isDetail, isWordDetail, type Stat } from './labels.ts';
import { isWide, type Span, USUAL_DIE } from './notation.ts';
import { quote, type Warn } from './report.ts';

export interface Block {
  /** The rows since the last table, blank ones included. */
  readonly captions: readonly Row[];
  readonly header: Row | undefined;
  /** The row above the header, which may group its columns. */
  readonly upper: Row | undefined;
  readonly body: readonly Row[];
}

export function findBlocks(rows: readonly Row[], warn: Warn): Block[] {
  const blocks: Block[] = [];
  let open: (Block & { readonly body: Row[] }) | undefined;
  let between: Row[] = [];
  let header: Row | undefined;
  for (const row of rows) {
    if (header?.form !== row.form && filled(row).length > 1) header = undefined;
    const kind = kindOf(row, header);
    const last = between.length === 0 ? open?.body.at(-1) : undefined;
    if (kind === 'header') header = row;
    if (kind !== 'body' && !(kind === 'text' && isDamaged(row, last))) {
      between.push(row);
      continue;
    }
    const sameForm = open?.body[0]?.form === row.form;
    if (!open || !sameForm || between.some((other) => filled(other).length > 0)) {
      const head = headOf(between, row, header, sameForm ? open : undefined);
      warnOfStrays(head.captions, open?.body.at(-1), row, warn);
      open = { ...head, body: [] };
      header = head.header;
      blocks.push(open);
    }
    open.body.push(row);
    between = [];
  }
  warnOfStrays(between, open?.body.at(-1), undefined, warn);
  return blocks;
}

/** Sorts the rows before a table's first into its captions and its header. */
function headOf(
  between: readonly Row[],
  first: Row,
  known: Row | undefined,
  previous: Block | undefined,
): Omit<Block, 'body'> {
  const written = between.filter((row) => filled(row).length > 0);
  const nearest = written.at(-1);
  const isNew = known !== undefined && written.includes(known);
  const followsBody = previous !== undefined && nearest === between[0];
  const implied = !isNew && nearest && namesColumns(nearest, first, followsBody);
  const header = implied ? nearest : known;
  // Without delimiters, a line of prose can pass for a header.
  const fits =
    header?.form === first.form &&
    (first.form !== 'words' || ((isNew || implied) && header.cells.length === first.cells.length));
  if (!fits) return { captions: between, header: undefined, upper: undefined };
  if (!isNew && !implied) return { captions: between, header, upper: previous?.upper };
  const above = between[between.indexOf(header) - 1];
  const upper = above?.form === header.form && groupsColumns(above, header) ? above : undefined;
  return { captions: between.filter((row) => row !== header && row !== upper), header, upper };
}

/** Whether a row of unknown words, such as `, Flail, Sling`, heads the row under it. */
function namesColumns(row: Row, first: Row, followsBody: boolean): boolean {
  const hasCorner = !isBlank(cellAt(row, 0));
  const covers = first.cells.every(
    (cell, column) => !isValue(cell) || column === 0 || !isBlank(cellAt(row, column)),
  );
  return covers && (!hasCorner || (!followsBody && filled(row).length > 2));
}

/** Whether a row tells apart columns that the header under it does not. */
function groupsColumns(upper: Row, header: Row): boolean {
  const headings = filled(header).filter((cell) => !cell.label?.role);
  const repeats = new Set(headings.map((cell) => cell.text)).size < headings.length;
  const roles = filled(header).flatMap((cell) => cell.label?.role ?? []);
  const sideBySide = new Set(roles).size < roles.length;
  const isWritten = filled(upper).length > 0;
  return isWritten && ((repeats && !sideBySide) || kindOf(upper, undefined) === 'header');
}

function kindOf(row: Row, header: Row | undefined): 'header' | 'body' | 'text' {
  const cells = filled(row);
  if (cells.some(isPair)) return 'body';
  if (cells.length < 2) return 'text';
  const headings = cells.filter(isHeading);
  const spans = risingSpans(cells);
  if (spans.filter(isWide).length > 1) return 'header';
  if (!cells.some(isValue)) {
    const isWordRow = headings.length === 1 && isWordDetail(cells[0]?.label?.stats[0]);
    const isReachRow = isBlank(cellAt(row, 0)) && cells.every((cell) => cell.label?.reach);
    return isWordRow ? 'body' : headings.length > 0 || isReachRow ? 'header' : 'text';
  }
  const headsTable = ({ label }: Cell): boolean =>
    Boolean(label?.role) || label?.stats.length === 2;
  if (
    headings.some(headsTable) ||
    (headings.length > 1 && (spans.length > 0 || cells.some(({ date }) => date)))
  )
    return 'header';
  const top = spans.at(-1)?.[0].high ?? 0;
  const listsFaces =
    spans[0]?.[0].low === 1 &&
    (top === Infinity
      ? spans.length > 2
      : spans.length > 4 && top <= Math.max(USUAL_DIE, spans.length));
  return listsFaces && !(header && fitsUnder(header, row)) ? 'header' : 'body';
}

const isHeading = ({ label }: Cell): boolean =>
  label !== undefined &&
  label.role !== 'aside' &&
  (label.stats.length > 0 || Boolean(label.role ?? label.span));

/** A row's numbers, if they rise from 1 as faces and bands do; else none. */
function risingSpans(cells: readonly Cell[]): Span[] {
  const spans = cells.flatMap((cell) => (cell.span ? [cell.span] : []));
  const rises = spans.every(([{ low }], index) => {
    const before = spans[index - 1]?.[0].high;
    return before === undefined ? low <= 1 : low > before || (low === 1 && before >= USUAL_DIE);
  });
  return rises ? spans : [];
}

/** Whether `1 2 3 4 5 6` is a row of results: so it is, if it and its header name one stat. */
function fitsUnder(header: Row, row: Row): boolean {
  const statsOf = ({ cells }: Row): Stat[] =>
    cells.flatMap((cell) => (cell.label ?? partName(cell))?.stats ?? []);
  const headed = statsOf(header);
  if (row.cells.findLastIndex(isValue) >= header.cells.length) return false;
  return headed.some(isDetail) || headed.length > 2 || headed.length + statsOf(row).length === 1;
}

/** Whether a row with no result in it has a face where the row above does. */
const isDamaged = (row: Row, above: Row | undefined): boolean =>
  above?.form === row.form &&
  row.cells.some((cell, column) => cell.span && cellAt(above, column).span && column < 2);

/** Whether a row has numbers in several cells, or several pairs in its prose. */
const hasNumbers = ({ cells }: Row): boolean =>
  cells.filter(({ text }) => /\d/.test(text)).length > 2 ||
  cells.some(({ text }) => (text.match(/\d ?\/ ?\S?\d/g) ?? []).length > 2);

/** Tells of rows that look like a table, or like a part of the one above, but hold no results. */
function warnOfStrays(
  rows: readonly Row[],
  above: Row | undefined,
  below: Row | undefined,
  warn: Warn,
): void {
  const isTabular = (row: Row | undefined): boolean =>
    row !== undefined && row.form !== 'words' && filled(row).length > 1;
  rows.forEach((row, index) => {
    const [first] = filled(row);
    if (!first) return;
    const column = row.cells.indexOf(first);
    const place = row.place(column);
    const continues = index === 0 && row.form === above?.form && row.form !== 'words';
    const next = rows[index + 1] ?? below;
    if (isTabular(row) && !isTabular(rows[index - 1]) && isTabular(rows[index + 1])) {
      warn(place, 'This table was skipped: it has no results that Quillon can read.');
    } else if (continues && isText(first) && isText(cellAt(above, column))) {
      const isTitle = next && filled(next).length > 0 && !isText(cellAt(next, column));
      if (isTitle && !isTabular(row)) return;
      warn(place, `The row ${quote(first.text)} was skipped: it has no results.`);
    } else if (hasNumbers(row)) {
      warn(place, 'This line was skipped: it has numbers, but not as a weapon table has.');
    }
  });
}
