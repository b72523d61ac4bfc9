/** Reads the text above a table for a weapon's name, and for what its numbers are. */
import { LIMITS } from '../../../core/limits.ts';
import { type Cell, couldBeName, filled, isText, makeCell, type Row } from './cells.ts';
import { findDetails, isDetail, type Label, type Reach, type Stat } from './labels.ts';

export interface Title {
  readonly name: string;
  readonly place: string;
  /** Another line could as well be the name. */
  readonly doubtful: boolean;
  /** The lines that may give the weapon's details. */
  readonly lines: readonly Line[];
}

export interface Caption {
  readonly title: Title | undefined;
  readonly stats: readonly Stat[];
  /** Null where a heading ends a section of melee or of ranged weapons. */
  readonly reach: Reach | null | undefined;
  /** Its reach is said of its own table, and begins no section. */
  readonly isOwnReach: boolean;
}

interface Line {
  readonly cells: readonly Cell[];
  readonly parts: readonly Cell[];
  readonly text: string;
  readonly place: string;
  readonly prominent: boolean;
  /** Lines with no blank one between them share this. */
  readonly paragraph: number;
}

const MOST_LINES = 12;
const MOST_WORDS = 5;
const ENDING = /\s+[-–—−]+\s+|[—:;]|\s(?=(?:attack|atk) ?\/|costs? \d)/i;
const PARTING = new RegExp(`${ENDING.source}|[(),]`, 'i');
const DESCRIBING =
  /^(?:Very|Quite|Swingy)\b| (?:and|but|with) \p{Ll}| (?:attack|defen[sc]e|damage)\b/u;
const NO_NAME =
  /\b(?:weapons|rules|tables|armou?ry|report|is|are|was|has|here|this|these|it|my|we|you|try)\b|^(?:sheet|tabelle|feuil|hoja|table) ?\d*$|[.!?]$|^[†‡¹²³[*]/i;

export function readCaption(rows: readonly Row[]): Caption {
  const lines = linesOf(rows);
  const candidates = lines.filter((line) => nameIn(line) !== undefined);
  const chosen = candidates.findLast((line) => !describes(line)) ?? candidates.at(-1);
  const own = chosen ? lines.slice(lines.indexOf(chosen)) : lines.slice(-2);
  const labelsOf = (some: readonly Line[]): Label[] =>
    some.flatMap((line) => line.parts.flatMap((part) => part.label ?? []));
  const named = labelsOf(own).filter(({ stats }) => stats.length > 0 && !stats.some(isDetail));
  const notation = labelsOf(lines).findLast(({ stats }) => stats.length === 2);
  const section = lines.findLast(
    (line) => labelsOf([line]).some(({ reach }) => reach) || (line.prominent && line !== chosen),
  );
  return {
    title: chosen && titleOf(chosen, own, candidates),
    stats: notation?.stats ?? [...new Set(named.flatMap(({ stats }) => stats))].slice(0, 2),
    reach: section && (labelsOf([section]).findLast(({ reach }) => reach)?.reach ?? null),
    isOwnReach: chosen !== undefined && own.some((line) => line === section),
  };
}

function titleOf(chosen: Line, own: readonly Line[], candidates: readonly Line[]): Title {
  const hasRival = candidates.some(
    (line) => line !== chosen && line.paragraph === chosen.paragraph && !describes(line),
  );
  const prose = own.slice(1).filter((line) => line.parts.some(isText)).length;
  const standsApart = own[1] !== undefined && own[1].paragraph !== chosen.paragraph;
  const isLiteral = chosen.parts[0]?.literal === true;
  return {
    name: wholeName(chosen),
    place: chosen.place,
    doubtful:
      !isLiteral && (chosen.prominent ? prose > 2 : hasRival || prose > (standsApart ? 0 : 1)),
    lines: own.slice(isLiteral ? 1 : 0),
  };
}

function linesOf(rows: readonly Row[]): Line[] {
  let paragraph = 0;
  const written = rows.flatMap((row) => {
    const cells = filled(row);
    if (cells.length === 0) paragraph++;
    return cells[0] ? [{ row, first: cells[0], cells: cells.slice(0, MOST_LINES), paragraph }] : [];
  });
  return written.slice(-MOST_LINES).map(({ row, first, cells, paragraph }) => ({
    cells,
    parts: cells.flatMap(partsOf),
    text: cells.map((cell) => cell.text).join(', '),
    place: row.place(row.cells.indexOf(first)),
    prominent: first.prominent === true,
    paragraph,
  }));
}

/** `Flail - Swingy, Slow (attack/defense)` has four parts. */
function partsOf(cell: Cell): Cell[] {
  if (cell.literal || cell.label) return [cell];
  return cell.text
    .replace(/^\d{1,3}[.)] /, '')
    .split(PARTING, MOST_LINES)
    .filter((part) => part.trim() !== '')
    .map((text) => makeCell({ text }));
}

/** The name that a line begins with, after any such word as `Weapon:`. */
function nameIn({ parts, text, prominent }: Line): string | undefined {
  const lead = parts[0]?.label;
  const skips = lead && lead.role !== 'aside' && lead.stats.length === 0;
  const name = parts[skips || /^table \d+$/i.test(parts[0]?.text ?? '') ? 1 : 0];
  if (!name || !couldBeName(name)) return undefined;
  if (name.literal) return name.text;
  const isSetOff = prominent || isTitleCase(name.text);
  const isShort =
    name.text.length <= LIMITS.nameLength &&
    (isSetOff || name.text.split(' ').length <= MOST_WORDS);
  // "However, it hits hard." begins as a title would.
  const isSentence = text.startsWith(`${name.text},`) && /[.!?:]$/.test(text);
  const isDetails = !/\p{L}/u.test(findDetails(name.text).rest);
  return isShort && !isSentence && !isDetails && !NO_NAME.test(name.text) ? name.text : undefined;
}

/** A name goes on through commas and brackets, as in `Sword, Long`, until they hold stats. */
function wholeName(line: Line): string {
  let name = nameIn(line) ?? '';
  const { text = '', literal } = line.cells.find((cell) => cell.text.includes(name)) ?? {};
  const rest = literal ? '' : text.slice(text.indexOf(name) + name.length);
  for (const [piece] of rest.matchAll(/ ?\([^()]*\)|[, ](?:(?! \()[^,(])*/gy)) {
    const [kept = ''] = /^ ?\(/.test(piece) ? [piece] : piece.split(ENDING);
    const hasStats = findDetails(kept).details[0] ?? partsOf({ text: kept }).find(isStat);
    if (hasStats || NO_NAME.test(kept) || (name + kept).length > LIMITS.nameLength) break;
    name += kept.replace(/[, ]+$/, '');
    if (kept !== piece) break;
  }
  return name;
}

const isStat = ({ label }: Cell): boolean =>
  Boolean(label?.stats[0] ?? label?.role ?? label?.reach);

/** Every word of four letters or more has a capital. */
const isTitleCase = (text: string): boolean => !/(?:^| )\p{Ll}\p{L}{3}/u.test(text);

/** Whether a line is more like `Swingy attack, low defense` than a name. */
function describes(line: Line): boolean {
  if (line.prominent || line.parts[0]?.literal) return false;
  const name = nameIn(line) ?? '';
  return line.text.startsWith(`${name},`) || (line.text === name && DESCRIBING.test(name));
}

/** Whether a name, on a line of its own, would be read back as that name. */
export function isPlainTitle(name: string): boolean {
  if (!/^\p{L}+(?:[ '-]\p{L}+)*$/u.test(name)) return false;
  const row = { cells: [makeCell({ text: name })], form: 'words', place: () => '' };
  return !/^weapon /i.test(name) && readCaption([row]).title?.name === name;
}
