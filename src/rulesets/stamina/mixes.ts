/** Quick, rough answers to a pair of secret picks. */
import { at, indexOfBest, range } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';

/** What the fighter who picks a row gains, and the one who picks a column loses. */
export interface Stakes {
  readonly rows: number;
  readonly columns: number;
  at(row: number, column: number): number;
}

const REPLIES = 24;

/** Half way between what each fighter could make sure of if the other knew its pick. */
export function roughValue(stakes: Stakes): number {
  const highest = new Array<number>(stakes.columns).fill(-Infinity);
  let floor = -Infinity;
  for (let row = 0; row < stakes.rows; row++) {
    let lowest = Infinity;
    for (let column = 0; column < stakes.columns; column++) {
      const worth = stakes.at(row, column);
      if (worth < lowest) lowest = worth;
      if (worth > (highest[column] ?? 0)) highest[column] = worth;
    }
    if (lowest > floor) floor = lowest;
  }
  return (floor + Math.min(...highest)) / 2;
}

/**
 * A pick that is hard to read, by fictitious play: each fighter in turn makes the best reply to all
 * that the other has picked so far, and one of the later replies is drawn.
 */
export function drawPick(stakes: Stakes, picks: 'row' | 'column', random: Random): number {
  const columns = range(0, stakes.columns - 1);
  const table = range(0, stakes.rows - 1).map((row) =>
    columns.map((column) => stakes.at(row, column)),
  );
  const gains = table.map((row) => Math.min(...row));
  const losses = columns.map(() => 0);
  const last = REPLIES / 4 + random.below(REPLIES);
  for (let reply = 0; ; reply++) {
    const row = indexOfBest(gains, (gain) => gain);
    for (const column of columns) losses[column] = at(losses, column) + at(at(table, row), column);
    const column = indexOfBest(losses, (loss) => -loss);
    if (reply === last) return picks === 'row' ? row : column;
    table.forEach((worths, place) => {
      gains[place] = at(gains, place) + at(worths, column);
    });
  }
}
