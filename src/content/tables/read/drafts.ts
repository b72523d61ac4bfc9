/** Gathers the cells of a sheet's tables by weapon, each with what its headings say of it. */
import { type Block, findBlocks } from './blocks.ts';
import { BLANK, type Cell, cellAt, isText, isValue, makeCell, type Row } from './cells.ts';
import { type Column, findPanels, type Panel, widthOf } from './columns.ts';
import { combine, type Heading, nameParser } from './headings.ts';
import { isDetail, isSecond, type Label, type Reach, type Stat } from './labels.ts';
import { dateMessage, quote, refusal, type Warn } from './report.ts';
import { readCaption, type Title } from './titles.ts';

export interface Entry extends Omit<Label, 'role'> {
  readonly cell: Cell;
  readonly place: string;
}

/** The cells of one weapon, not yet checked. */
export interface Draft {
  readonly name: string | undefined;
  readonly place: string;
  readonly entries: Entry[];
  /** Its name is a guess among several lines. */
  readonly doubtful?: boolean;
  /** For a draft with no name, the one that it may only repeat. */
  readonly follows?: Draft | undefined;
}

/** What a table takes over from those above it. */
interface Flow {
  readonly drafts: Draft[];
  /** The weapon that a row with no name belongs to, and the rows that it has begun. */
  current?: { readonly draft: Draft; readonly begun: Set<string> } | undefined;
  reach?: Reach | undefined;
  /** `defense/attack`, once said, holds until another order is. */
  order: readonly Stat[];
}

/** Blank cells cost nothing in a file but count in a table, so a small file can make a vast one. */
export const MOST_CELLS = 500_000;
export const TOO_MANY_CELLS = `The tables here have more cells than the limit of ${MOST_CELLS.toLocaleString('en')}, counting empty ones.`;

export function readDrafts(
  sheets: readonly (readonly Row[])[],
  source: string,
  warn: Warn,
): Draft[] {
  const drafts: Draft[] = [];
  let cells = 0;
  for (const rows of sheets) {
    const flow: Flow = { drafts, order: [] };
    for (const block of findBlocks(rows, warn)) {
      cells += widthOf(block) * block.body.length;
      if (cells > MOST_CELLS) throw refusal(source, TOO_MANY_CELLS);
      for (const panel of findPanels(block)) readPanel(block, panel, flow, warn);
    }
  }
  return drafts;
}

function readPanel(block: Block, panel: Panel, flow: Flow, warn: Warn): void {
  const caption = readCaption(panel.captions);
  if (caption.reach !== undefined) flow.reach = caption.reach ?? undefined;
  if (caption.stats.length === 2) flow.order = isSecond(caption.stats[0]) ? caption.stats : [];
  const said: Heading = {
    stats: caption.stats.length > 0 ? caption.stats : flow.order,
    reach: flow.reach,
  };
  const { name: corner, ...table } = panel.keys
    .map(({ heading }) => heading)
    .filter(({ stats }) => !isDetail(stats[0]))
    .reduce(combine, said);
  const hasNames = panel.names?.cells.some(isText) === true;
  const columns = valueColumns(block, panel, hasNames, warn);
  const namedAbove = !hasNames && corner !== undefined && !panel.names;
  const place = (block.header ?? block.body[0])?.place(panel.keys[0]?.index ?? 0) ?? '';
  if (namedAbove) begin(flow, { name: corner, place, entries: [] });
  else if (caption.title) begin(flow, draftOf(caption.title));

  const parseName = nameParser(panel.names?.cells ?? []);
  const across = new Map<Column, Draft>();
  for (const row of block.body) {
    const heading = rowHeading(row, panel, parseName, warn);
    if (!heading) continue;
    const entryAt = (column: Column): Entry => {
      const { stats, span, reach } = combine(combine(table, heading), column.heading);
      return {
        stats,
        span,
        reach,
        cell: cellAt(row, column.index),
        place: row.place(column.index),
      };
    };
    const own = columns.filter((column) => hasNames || column.heading.name === undefined);
    const isEmpty =
      !heading.name && !heading.span && own.every(({ index }) => cellAt(row, index) === BLANK);
    if (own.length > 0 && !isEmpty) {
      const entries = own.map(entryAt);
      const draft = draftOfRow(flow, heading.name, entries, row.place(panel.keys[0]?.index ?? 0));
      for (const entry of entries) draft.entries.push(entry);
    }
    for (const column of columns) {
      if (hasNames || column.heading.name === undefined) continue;
      const draft = across.get(column) ?? {
        name: column.heading.name,
        place: block.header?.place(column.index) ?? place,
        entries: [],
      };
      across.set(column, draft);
      draft.entries.push(entryAt(column));
    }
  }
  for (const draft of across.values()) flow.drafts.push(draft);
}

const draftOf = ({ name, place, doubtful, details }: Title): Draft => ({
  name,
  place,
  doubtful,
  entries: details.map(({ stat, text, place }) => ({
    stats: [stat],
    cell: makeCell({ text }),
    place,
  })),
});

function begin(flow: Flow, draft: Draft): NonNullable<Flow['current']> {
  flow.current = { draft, begun: new Set() };
  return flow.current;
}

/** A row with no name goes on with the weapon above it, unless it starts that weapon again. */
function draftOfRow(
  flow: Flow,
  name: string | undefined,
  entries: readonly Entry[],
  place: string,
): Draft {
  const starts = entries.flatMap(({ stats: [stat], span }) => {
    if (isDetail(stat)) return [stat];
    return span?.[0].low === 1 ? [isSecond(stat) ? 'second' : 'first'] : [];
  });
  const { current } = flow;
  const hasFaces = entries.some(({ span }) => span);
  const restarts = starts.some(
    (start) => current?.begun.has(start) && (!hasFaces || start === 'first' || start === 'second'),
  );
  const goesOn = current && (name === undefined ? !restarts : name === current.draft.name);
  const follows = name === undefined ? current?.draft : undefined;
  const { draft, begun } = goesOn ? current : begin(flow, { name, place, entries: [], follows });
  if (!begun.has('rows')) flow.drafts.push(draft);
  for (const start of ['rows', ...starts]) begun.add(start);
  return draft;
}

/** What a row's own headings say; nothing for a row to leave out. */
function rowHeading(
  row: Row,
  { keys, names, values }: Panel,
  parseName: (cell: Cell) => Heading,
  warn: Warn,
): Heading | undefined {
  const hasFaces = [...keys, ...values].some(
    ({ heading }) => heading.span ?? heading.role === 'faces',
  );
  let heading: Heading = { stats: [] };
  for (const column of keys) {
    const cell = cellAt(row, column.index);
    const { label, span } = cell;
    if (cell === BLANK) continue;
    if (label?.role === 'aside') {
      warn(row.place(column.index), `The row ${quote(cell.text)} was skipped.`);
      return undefined;
    }
    const isStat = label && label.stats.length > 0 && !label.span;
    if (column === names && !isStat && (hasFaces || !(span ?? label?.span))) {
      // "Dagger (ranged)" keeps its whole name, since "Dagger (melee)" may be the next row.
      const parts = parseName(cell);
      heading = combine(heading, parts.stats.length > 0 ? parts : { ...parts, name: cell.text });
    } else if (span ?? label) heading = combine(heading, label ?? { stats: [], span });
    else if (cell.date) throw refusal(row.place(column.index), dateMessage(cell.text, '1-3'));
    else {
      const message = `The row ${quote(cell.text)} was skipped: that is no face, margin or stat.`;
      warn(row.place(column.index), message);
      return undefined;
    }
  }
  return heading;
}

/** The columns that hold weapons' numbers. Any other that holds numbers is told of. */
function valueColumns(
  block: Block,
  { values, keys }: Panel,
  hasNames: boolean,
  warn: Warn,
): Column[] {
  const isKnown = ({ heading }: Column): boolean =>
    heading.stats.length > 0 || heading.span !== undefined;
  const anyKnown = values.some(isKnown);
  const kept = values.filter((column) => {
    const { heading, cells, index } = column;
    if (isKnown(column)) return true;
    const isWeapon = !hasNames && heading.name !== undefined;
    const isWanted = isWeapon
      ? cells.some(isValue)
      : !anyKnown && (!block.header || values.length === 1 || cells.some(isValue));
    if (!isWanted && (isWeapon || cells.some(isValue))) {
      const place = (block.header ?? block.body[0])?.place(index) ?? '';
      const which =
        heading.name === undefined
          ? 'A column with no heading'
          : `The column ${quote(heading.name)}`;
      warn(place, `${which} was skipped: it is not part of a weapon table that Quillon knows.`);
    }
    return isWanted;
  });
  // With no header, two numbers after a face are a pair.
  const isBarePair = !block.header && kept.length === 2 && keys.some(({ cells }) => cells[0]?.span);
  if (
    !isBarePair ||
    kept.some(({ cells }) => cells.some(({ result }) => result?.numbers.length === 2))
  )
    return kept;
  return kept.map((column, index) => ({
    ...column,
    heading: { stats: [index === 0 ? 'attack' : 'second'] },
  }));
}
