/** Gathers lines into entries: a name, its stats, and the prose that goes with them. */
import { at } from '../../core/lists.ts';
import { foldName } from '../../core/names.ts';
import { isUsed, isVital } from './labels.ts';
import type { Line } from './lines.ts';
import { bareName, titleRank } from './names.ts';
import { isHeading, type Row } from './rows.ts';
import { findMarks, isUnlabelledAttack, type Stat } from './stats.ts';
import { readTablesAndLines } from './tables.ts';

/** One monster as a book has it. */
export interface Entry {
  readonly name: string | undefined;
  readonly place: string;
  /** Its stats, with the prose before and after them. */
  readonly lines: readonly Line[];
  readonly stats: readonly Stat[];
}

/** Lines of stats that belong together, and the prose before them. */
interface Block {
  readonly before: Line[];
  readonly lines: Line[];
  readonly stats: Stat[];
}

const isProse = ({ stats, name }: Line): boolean => stats.length === 0 && name === undefined;

const rankOf = ({ text, rows }: Line): number => {
  const rank = titleRank(text, at(rows, 0));
  return rank > 0 && findMarks(text)[0]?.start === 0 ? 0 : rank;
};

const usedKeys = (stats: readonly Stat[]): Set<Stat['key']> =>
  new Set(stats.map(({ key }) => key).filter(isUsed));

/** A block holds no more stats than this, which keeps the work linear. */
const MOST_STATS = 300;

function blocksOf(lines: readonly Line[]): { blocks: Block[]; after: Line[] } {
  const blocks: Block[] = [];
  let before: Line[] = [];
  for (const line of lines) {
    if (isProse(line)) {
      before.push(line);
      continue;
    }
    const last = blocks.at(-1);
    const has = usedKeys(last?.stats ?? []);
    const repeats = line.stats.some(({ key }) => isVital(key) && has.has(key));
    // What looks like a name before the attacks that a monster still lacks is a page's heading.
    const isAwaited =
      !has.has('attacks') &&
      !has.has('damage') &&
      line.stats[0]?.key === 'attacks' &&
      !line.stats.some(({ key }) => isVital(key));
    const isTitled = has.size > 0 && !isAwaited && before.some((prose) => rankOf(prose) > 0);
    const isParted = repeats || isTitled;
    if (last && line.name === undefined && !isParted && last.stats.length < MOST_STATS) {
      for (const one of [...before, line]) last.lines.push(one);
      for (const stat of line.stats) last.stats.push(stat);
    } else blocks.push({ before, lines: [line], stats: [...line.stats] });
    before = [];
  }
  return { blocks, after: before };
}

/** Where the name is among lines of prose: the last that could be one, unless it is a subtitle. */
function titleIndex(prose: readonly Line[]): number {
  const ranks = prose.map(rankOf);
  const last = ranks.findLastIndex((rank) => rank > 0);
  const sure = ranks.lastIndexOf(2);
  const startsParagraph = prose[last - 1]?.text === '' && /^\P{Ll}/u.test(prose[last]?.text ?? '');
  return sure < 0 || startsParagraph ? last : sure;
}

/** The name in a description that opens with it: `Mud Crab. It lurks in...`. */
const openingName = ({ text }: Line): string | undefined =>
  findMarks(text)[0]?.start === 0
    ? undefined
    : /^(\p{Lu}[\p{L}'-]*(?:,? \p{Lu}[\p{L}'-]*){0,4})(?:[.:]| -)(?: |$)/u.exec(text)?.[1];

export function readEntries(rows: readonly Row[]): Entry[] {
  const { blocks, after } = blocksOf(readTablesAndLines(rows));
  const entries: (Entry & Pick<Block, 'lines' | 'stats'>)[] = [];
  const describe = (lines: readonly Line[]): void => {
    for (const line of lines) entries.at(-1)?.lines.push(line);
  };
  for (const { before, lines, stats } of blocks) {
    const own = at(lines, 0).name;
    const titled = titleIndex(before);
    const index = titled < 0 && own === undefined ? before.findLastIndex(openingName) : titled;
    const line = before[index];
    const title = line && (titled < 0 ? openingName(line) : bareName(line.text));
    const has = usedKeys(stats);
    const isHeaded = titled >= 0 && [...has].some(isVital);
    if (own === undefined && has.size < 2 && !isHeaded) {
      // A stray label, under a heading within the entry.
      describe([...before, ...lines]);
      for (const stat of stats) entries.at(-1)?.stats.push(stat);
      continue;
    }
    describe(index < 0 ? before : before.slice(0, index));
    const isOwn = own === undefined || foldName(own).includes(foldName(title ?? own));
    const opening = line && isOwn ? before.slice(index) : [];
    // A heading that names something else may still be a part of the entry above.
    if (line && !isOwn && !isHeading(at(line.rows, 0))) describe(before.slice(index));
    const { place } = at(at(own === undefined ? [...opening, ...lines] : lines, 0).rows, 0);
    entries.push({
      name: (own ?? title) || undefined,
      place,
      lines: [...opening, ...lines],
      stats,
    });
  }
  describe(after);
  return entries;
}

/** Whether an entry is surely a monster's. A weapon has attacks and a Defense too. */
export function isMonster({ stats }: Entry): boolean {
  const telling = stats.filter(({ text }) => !/^defen[cs]e/i.test(text));
  const keys = usedKeys(telling);
  return [...keys].some(isVital) && (keys.size > 1 || stats.some(isUnlabelledAttack));
}

/** An entry's description, without its name. */
export const descriptionOf = ({ lines, name }: Entry): string[] =>
  lines
    .filter(
      (line) => isProse(line) && line.text !== '' && bareName(line.text.slice(0, 200)) !== name,
    )
    .map(({ text }) => text);

export const writtenText = ({ lines }: Entry): string =>
  [...new Set(lines.flatMap(({ rows }) => rows))]
    .map(({ written }) => written)
    .join('\n')
    .trim();
