/** Gathers the cells of a sheet's tables by weapon, each with what its headings say of it. */
import type { Problem } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { type Block, findBlocks } from './blocks.ts';
import { badHeadingOf, rowHeading, valueColumns } from './body.ts';
import { type Cell, couldBeName, isBlank, makeCell, type Row, resultAt } from './cells.ts';
import { type Column, findPanels, type Panel, widthOf } from './columns.ts';
import { combine, type Heading, nameParser } from './headings.ts';
import { findDetails, isDetail, isSecond, type Label, type Reach, type Stat } from './labels.ts';
import { type Reading, refusal, type Warn } from './report.ts';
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
  /** It has no name, and may only repeat the draft before it. */
  readonly follows?: boolean;
  /** The dice that its table says to roll. */
  readonly formula?: string;
  /** The likely cause, should it be refused. */
  badHeading?: Problem | undefined;
}

/** What a table takes over from those above it. */
interface Flow {
  readonly drafts: Set<Draft>;
  /** The weapon that a row with no name belongs to, and the stats whose first result it has. */
  current?: { readonly draft: Draft; readonly begun: Set<Stat> } | undefined;
  reach?: Reach | undefined;
  /** `defense/attack`, once said, holds until another order is. */
  order: readonly Stat[];
}

/** Blank cells cost nothing in a file but count in a table, so a small file can make a vast one. */
export const MOST_CELLS = 500_000;
export const TOO_MANY_CELLS = `The tables here have more cells than the limit of ${MOST_CELLS.toLocaleString('en')}, counting empty ones.`;

const MOST_TABLES = 10 * LIMITS.weapons;
const HEADER_ROWS = 2;

export function readDrafts(sheets: readonly Row[][], { source, warn }: Reading): Draft[] {
  const drafts = new Set<Draft>();
  let cells = 0;
  let tables = 0;
  for (const rows of sheets) {
    const flow: Flow = { drafts, order: [] };
    for (const block of findBlocks(rows, warn)) {
      cells += widthOf(block) * (block.body.length + HEADER_ROWS);
      if (cells > MOST_CELLS) throw refusal(source, TOO_MANY_CELLS);
      if (++tables > MOST_TABLES)
        throw refusal(source, `There are more tables than the limit of ${MOST_TABLES}.`);
      for (const panel of findPanels(block)) readPanel(block, panel, flow, warn);
    }
  }
  return [...drafts];
}

function readPanel(block: Block, panel: Panel, flow: Flow, warn: Warn): void {
  const caption = readCaption(panel.captions);
  const reach = caption.reach === undefined ? flow.reach : (caption.reach ?? undefined);
  if (!caption.isOwnReach) flow.reach = reach;
  if (caption.stats.length === 2) flow.order = isSecond(caption.stats[0]) ? caption.stats : [];
  const said: Heading = {
    stats: caption.stats.length > 0 ? caption.stats : flow.order,
    reach,
  };
  const { name: corner, ...table } = panel.keys
    .map(({ heading }) => heading)
    .filter(({ stats }) => !isDetail(stats[0]))
    .reduce(combine, said);
  const hasNames = panel.names?.cells.some(couldBeName) === true;
  const columns = valueColumns(block, panel, hasNames, warn);
  const badHeading = badHeadingOf(block, panel);
  const top = block.header ?? block.body[0];
  const left = panel.keys[0]?.index ?? 0;
  if (corner !== undefined && !panel.names)
    begin(flow, { name: corner, place: top?.place(left) ?? '', entries: [] });
  else if (caption.title) begin(flow, draftOf(caption.title));

  const parseName = nameParser(panel.names?.cells ?? []);
  // A column that is headed by a name is a weapon. In the others, each row says whose it is.
  const across = new Map<Column, Draft>();
  for (const column of hasNames ? [] : columns) {
    const { name } = column.heading;
    if (name !== undefined)
      across.set(column, { name, place: top?.place(column.index) ?? '', entries: [] });
  }
  const others = columns.filter((column) => !across.has(column));
  for (const row of block.body) {
    const heading = rowHeading(row, panel, parseName, warn);
    if (!heading) continue;
    const entryAt = (column: Column): Entry => {
      const { stats, span, reach } = combine(combine(table, heading), column.heading);
      const { index } = column;
      return { stats, span, reach, cell: resultAt(row, index), place: row.place(index) };
    };
    for (const [column, draft] of across) draft.entries.push(entryAt(column));
    const entries = others.map(entryAt);
    const isHeaded = heading.name !== undefined || heading.span !== undefined;
    if (!entries.some(({ cell }) => isHeaded || !isBlank(cell))) continue;
    const draft = draftOfRow(flow, heading.name, entries, row.place(left));
    for (const entry of entries) draft.entries.push(entry);
    draft.badHeading ??= badHeading;
  }
  for (const draft of across.values()) flow.drafts.add(draft);
}

/** What running text says of a weapon, such as its cost. */
export function detailsOf(prose: string, place: string): Entry[] {
  const { details } = findDetails(prose);
  return details.map(([stat, text]) => ({ stats: [stat], cell: makeCell({ text }), place }));
}

function draftOf({ lines, ...title }: Title): Draft {
  return { ...title, entries: lines.flatMap(({ text, place }) => detailsOf(text, place)) };
}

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
  const starts = entries.flatMap(({ stats: [stat], span }): Stat[] => {
    if (isDetail(stat)) return [stat];
    return span?.[0].low === 1 ? [isSecond(stat) ? 'second' : 'attack'] : [];
  });
  const { current } = flow;
  // A cost may be said again beside each band.
  const hasFaces = entries.some(({ span }) => span);
  const restarts = starts.some(
    (start) => current?.begun.has(start) && !(hasFaces && isDetail(start)),
  );
  const goesOn = current && (name === undefined ? !restarts : name === current.draft.name);
  const follows = name === undefined && current !== undefined;
  const { draft, begun } = goesOn ? current : begin(flow, { name, place, entries: [], follows });
  flow.drafts.add(draft);
  for (const start of starts) begun.add(start);
  return draft;
}
