/** Gathers rows of stats into blocks, one for each monster, and sets apart those that fit in none. */
import { at } from '../../core/lists.ts';
import { isOffence, isUsed, isVital, type Key } from './labels.ts';
import { isTitle } from './names.ts';
import { hasFigure, isStats, type Row, statsOf } from './rows.ts';
import { isUnlabelledAttack } from './stats.ts';

/** Rows of stats that belong together, and the prose since the block before. */
export interface Block {
  readonly above: Row[];
  readonly rows: Row[];
  readonly keys: Set<Key | undefined>;
}

export interface Blocks {
  readonly blocks: readonly Block[];
  /** The prose after the last block. */
  readonly below: readonly Row[];
  /** Rows that look like stats but are kept as prose, each with the reason as its fault. */
  readonly strays: readonly Row[];
}

const REMARK = 'These few stats seem a remark on the monster above, and are kept in its notes.';
const IN_PROSE =
  'These stats stand within other text. Put them on a line of their own, under a name.';
/** Text with all of these looks like stats, whatever was made of its labels. */
const SIGNS_OF_STATS = [
  /\b(?:AC|Armou?r Class)\W{0,3}\d/i,
  /\b(?:HD|HP|Hit (?:Dice|Points))\W{0,3}\d|\d ?(?:HD|HP)\b/i,
  /\b(?:AC|Class|HD|HP|Dice|Points)\b[^.]{0,80}d\d/i,
];
const FEW_STATS = 3;

export function findBlocks(rows: readonly Row[]): Blocks {
  const { blocks: runs, below, strays } = runsOf(rows);
  const blocks: Block[] = [];
  for (const run of runs) {
    const last = blocks.at(-1);
    const { name } = at(run.rows, 0);
    // A note's front matter may give a few of the stats that its stat block gives in full.
    const isRestated = name !== undefined && last?.rows.length === 1 && last.rows[0]?.name === name;
    if (isRestated && ![...last.keys].some(isOffence) && !run.above.some(({ stats }) => stats))
      blocks.pop();
    if (standsAlone(run, last)) blocks.push(run);
    else if (last) extend(last, run);
  }
  return { blocks, below, strays };
}

/** Runs of stats, each of which ends at a name, or where a vital stat comes again. */
function runsOf(rows: readonly Row[]): Blocks {
  const blocks: Block[] = [];
  const strays: Row[] = [];
  let above: Row[] = [];
  for (const row of rows) {
    const open = blocks.at(-1);
    if (!isStats(row)) {
      if (!row.stats && SIGNS_OF_STATS.every((sign) => sign.test(row.text)))
        strays.push({ ...row, fault: IN_PROSE });
      above.push(row);
    } else if (open && isRemark(row, open) && !above.slice(-FEW_STATS).some(({ depth }) => depth)) {
      strays.push({ ...row, fault: REMARK });
      above.push({ ...row, stats: [], name: undefined });
    } else {
      const keys = statsOf([row])
        .map(({ key }) => key)
        .filter(isUsed);
      const repeats = keys.some((key) => isVital(key) && open?.keys.has(key));
      const run = { above, rows: [row], keys: new Set(keys) };
      if (!open || repeats || row.name !== undefined || above.some(isTitle)) blocks.push(run);
      else extend(open, run);
      above = [];
    }
  }
  return { blocks, below: above, strays };
}

/** Whether a few named stats only remark on the titled monster above: `Young: HD 5, 3d6 breath`. */
function isRemark({ name, stats = [], cells }: Row, { above, rows }: Block): boolean {
  if (
    name === undefined ||
    stats.length === 0 ||
    cells ||
    stats.length > FEW_STATS ||
    stats.some(({ key }) => isOffence(key))
  )
    return false;
  return (
    rows[0]?.name === undefined &&
    statsOf(rows.slice(0, 20)).length > FEW_STATS &&
    above.slice(-20).some(isTitle)
  );
}

function extend(block: Block, { above, rows, keys }: Block): void {
  for (const row of [...above, ...rows]) block.rows.push(row);
  for (const key of keys) block.keys.add(key);
}

/** Whether a run is a monster's own, and not more of the one before, past a page or a subheading. */
function standsAlone({ above, rows, keys }: Block, before: Block | undefined): boolean {
  const { name, cells, fault } = at(rows, 0);
  const stats = statsOf(rows);
  const [hasNumbers, hasDice] = [stats.some(hasFigure), stats.some(isUnlabelledAttack)];
  if (name !== undefined) return hasNumbers || keys.size > 1 || Boolean(cells ?? fault);
  const titles = above.filter(isTitle);
  const isTitled = titles.length > 0;
  const repeats = !before || [...keys].some((key) => before.keys.has(key));
  if (![...keys].some(isVital))
    return repeats && hasNumbers && keys.size > 1 && (isTitled || !before);
  // A block that lacks its attacks may go on under the heading of the next page.
  const followsWhole =
    isTitled && [...(before?.keys ?? [])].some(isOffence) && (hasDice || keys.size > 1);
  const isNew = repeats || followsWhole || titles.some(({ depth }) => depth);
  return isNew && (hasNumbers || hasDice) && (isTitled || keys.size > 1 || hasDice);
}
