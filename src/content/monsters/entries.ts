/**
 * Finds the monsters in a book, before any is read. The book's headings, and the layout that its
 * blocks of stats share, say what each block's name is and where its prose ends.
 */
import { at } from '../../core/lists.ts';
import { foldName } from '../../core/names.ts';
import { quote } from '../tables/read/report.ts';
import { type Block, findBlocks } from './blocks.ts';
import { isUsed, isVital } from './labels.ts';
import { readLines } from './lines.ts';
import { bareName, CHAPTER, isTitle, openingName, titleRank, VARIETY } from './names.ts';
import { isStats, type Row, type Stat, statsOf } from './rows.ts';
import { isUnlabelledAttack } from './stats.ts';
import { readTables } from './tables.ts';

/** One monster as a book has it. */
export interface Entry {
  readonly name: string | undefined;
  readonly place: string;
  /** Its title, its stats and its prose. */
  readonly rows: Row[];
  readonly stats: readonly Stat[];
  /** Why its name must be checked. */
  readonly doubt?: string | undefined;
}

interface Title {
  readonly name: string | undefined;
  readonly row: Row | undefined;
  readonly doubt?: string | undefined;
}

/** The rows above a block that could name it. */
interface Candidates {
  readonly heading: Row | undefined;
  /** The likeliest line under the heading. */
  readonly line: Row | undefined;
  /** The last that has any words. */
  readonly nearest: Row | undefined;
}

/** A line above so many different blocks is a part of the layout, and the name of none. */
const REPEATS = 3;

/** Whether enough of a book's monsters are alike in something for that to be the book's habit. */
export const usually = <Item>(all: readonly Item[], has: (item: Item) => unknown): boolean =>
  all.length > REPEATS && all.filter(has).length >= 0.8 * all.length;

export function findEntries(rows: readonly Row[]): Entry[] {
  const { blocks, below, strays } = findBlocks(readLines(readTables(rows)));
  const titles = titlesOf(blocks);
  const starts = blocks.map(({ above }, index) => {
    const { row } = at(titles, index);
    return row ? above.indexOf(row) : above.length;
  });
  let family: Row | undefined;
  const entries = blocks.map(({ above, rows: own }, index): Entry => {
    const { name: given = '', doubt, row } = at(titles, index);
    family =
      above.findLast((one) => one.depth && isTitle(one) && !VARIETY.test(one.text)) ?? family;
    const isVariety = VARIETY.test(given) && (row?.depth ?? Infinity) > (family?.depth ?? Infinity);
    const name =
      isVariety && family && !CHAPTER.test(family.text) ? `${family.text}, ${given}` : given;
    const after = blocks[index + 1]?.above.slice(0, starts[index + 1]) ?? below;
    // Its prose ends at a heading that is no part of it.
    const end = after.findIndex(
      (one) =>
        one.depth && one.depth <= (row?.depth ?? Infinity) && isTitle(one) && one.text !== name,
    );
    const all = [...above.slice(starts[index]), ...own, ...(end < 0 ? after : after.slice(0, end))];
    const { place } = at(at(own, 0).name === undefined ? all : own, 0);
    return { name: name || undefined, place, rows: all, stats: statsOf(own), doubt };
  });
  const unread = strays.map((row) => ({
    name: row.name,
    place: row.place,
    rows: [row],
    stats: [],
  }));
  return [...entries, ...unread];
}

function titlesOf(blocks: readonly Block[]): Title[] {
  const under = new Map<string, Set<string>>();
  for (const { above, rows } of blocks) {
    const figures = JSON.stringify(statsOf(rows).filter(({ key }) => isUsed(key)));
    for (const { text } of above.filter(isTitle))
      under.set(text, (under.get(text) ?? new Set()).add(figures));
  }
  const isLayout = ({ text }: Row): boolean => (under.get(text)?.size ?? 0) >= REPEATS;
  const found = blocks.map(({ above }) => candidatesIn(above, isLayout));
  const isHeaded = usually(found, ({ heading, line }) => heading && !line);
  const isAdjacent = usually(found, ({ line, nearest }) => line && line === nearest);

  return blocks.map(({ above, rows }, index): Title => {
    const { heading, line, nearest } = at(found, index);
    const { name } = at(rows, 0);
    if (name !== undefined)
      return { name, row: [line, heading].find((row) => row && isWithin(row.text, name)) };
    if (isAdjacent && nearest && nearest !== line && nearest !== heading) {
      return titled(line ?? nearest, "Its name does not stand where this book's other names do.");
    }
    const hasSeveral = index + 1 < found.length && !at(found, index + 1).heading;
    // `**Reed Imp** - a pest of the fens` names it, unless the heading is its own.
    const lead = nearest && /^\*\*[^*]+\*\* *[-–—]/.test(nearest.written) && openingName(nearest);
    if (lead && !line && (!heading || hasSeveral)) return { name: lead, row: nearest };
    if (heading && line) {
      const isChapter = CHAPTER.test(heading.text);
      if (!isChapter && (isHeaded || (titleRank(line) < 2 && !hasSeveral))) return titled(heading);
      if (isChapter || hasSeveral || isWithin(line.text, heading.text)) return titled(line);
      return titled(heading, `Its name may be ${quote(line.text)}.`);
    }
    // Of two titles together, the first may head the page, or the second be a subtitle.
    const over = line && above[above.indexOf(line) - 1];
    if (
      line &&
      over &&
      isTitle(over) &&
      titleRank(over) === 2 &&
      !isLayout(over) &&
      !CHAPTER.test(over.text) &&
      !isWithin(over.text, line.text)
    ) {
      return titled(line, `Its name may be ${quote(over.text)}.`);
    }
    const only = heading ?? line;
    if (only)
      return titled(
        only,
        /^\D\D/.test(only.text) && CHAPTER.test(only.text)
          ? 'Its name may be that of a chapter.'
          : undefined,
      );
    const row = above.findLast(openingName);
    return {
      name: row && openingName(row),
      row,
      doubt: row === nearest ? undefined : 'Its name was taken from a paragraph above it.',
    };
  });
}

const titled = (row: Row, doubt?: string): Title => ({ name: bareName(row.text), row, doubt });

const isWithin = (title: string, text: string): boolean =>
  foldName(text).includes(foldName(bareName(title)));

function candidatesIn(above: readonly Row[], isLayout: (row: Row) => boolean): Candidates {
  const all = above.filter(isTitle);
  const titles = all.some((row) => !isLayout(row) && titleRank(row) === 2)
    ? all.filter((row) => !isLayout(row))
    : all;
  const heading = titles.findLast(({ depth }) => depth);
  const lines = titles.slice(heading ? titles.indexOf(heading) + 1 : 0);
  const last = lines.at(-1);
  const opensParagraph =
    last && above[above.indexOf(last) - 1]?.text === '' && /^\P{Ll}/u.test(last.text);
  const line = opensParagraph ? last : (lines.findLast((row) => titleRank(row) === 2) ?? last);
  return { heading, line, nearest: above.findLast(({ text }) => /\p{L}/u.test(text)) };
}

/** Whether an entry is surely a monster's. A weapon has attacks and a Defense too. */
export function isMonster({ stats, rows }: Entry): boolean {
  const keys = new Set(stats.filter(({ text }) => !/^def/i.test(text)).map(({ key }) => key));
  const telling = [...keys].filter(isUsed).length + Number(stats.some(isUnlabelledAttack));
  return (
    ([...keys].some(isVital) && telling > 1) ||
    (stats.length === 0 && rows.some(({ fault }) => fault))
  );
}

/** An entry's prose, without its name. */
export const descriptionOf = ({ rows, name }: Entry): string[] =>
  rows
    .filter((row) => !isStats(row) && row.text !== '' && bareName(row.text.slice(0, 200)) !== name)
    .map(({ text }) => text);
