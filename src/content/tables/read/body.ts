/** Says which rows and columns of a table's body are read, and tells of those that are not. */
import type { Problem } from '../../../core/errors.ts';
import { nearestName } from '../../../core/names.ts';
import type { Block } from './blocks.ts';
import { type Cell, cellAt, isBlank, isPair, isValue, type Row } from './cells.ts';
import type { Column, Panel } from './columns.ts';
import { combine, type Heading } from './headings.ts';
import { USUAL_DIE } from './notation.ts';
import { dateMessage, quote, refusal, type Warn } from './report.ts';

/** What a row's own headings say; nothing for a row to leave out. */
export function rowHeading(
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
    if (isBlank(cell)) continue;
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
export function valueColumns(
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
      const title = heading.name ?? cellAt(block.header, index).text;
      const which = title === '' ? 'A column with no heading' : `The column ${quote(title)}`;
      warn(place, `${which} was skipped: it is not part of a weapon table that Quillon knows.`);
    }
    return isWanted;
  });
  // With no header, two numbers after a face are a pair.
  const isBarePair = !block.header && kept.length === 2 && keys.some(({ cells }) => cells[0]?.span);
  if (!isBarePair || kept.some(({ cells }) => cells.some(isPair))) return kept;
  return kept.map((column, index) => ({
    ...column,
    heading: { stats: [index === 0 ? 'attack' : 'second'] },
  }));
}

/** A skipped column that stands where a face or a margin is lacking, or is nearly headed as a stat. */
export function badHeadingOf({ header }: Block, { values }: Panel): Problem | undefined {
  for (const [position, { heading, cells, index }] of values.entries()) {
    if (!header || heading.span || heading.stats.length > 0 || !cells.some(isValue)) continue;
    const { text, placeholder = text } = cellAt(header, index);
    const due = (values[position - 1]?.heading.span?.at(-1)?.high ?? 0) + 1;
    const next = values[position + 1]?.heading.span?.[0].low;
    const isDue = next === undefined ? due === USUAL_DIE : due < next;
    const stat = nearestName(text, ['Attack', 'Damage', 'Defense']);
    if (!isDue && (!stat || cells.some(isPair))) continue;
    const advice = isDue ? 'Write a face or a band, such as 4 or 4-6.' : `Did you mean "${stat}"?`;
    const message = `The heading ${quote(placeholder)} cannot be read. ${advice}`;
    return { place: header.place(index), message };
  }
  return undefined;
}
