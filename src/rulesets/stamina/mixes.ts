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

/** Of many amounts, the first few are looked at, then ever fewer, and always the last. */
const after = (place: number, count: number): number =>
  place === count - 1 ? count : Math.min(count - 1, place < 2 ? place + 1 : 2 * place);

/** Half way between what each fighter could make sure of if the other knew its pick. */
export function roughValue(stakes: Stakes): number {
  const { rows, columns } = stakes;
  const highest: number[] = [];
  let floor = -Infinity;
  for (let row = 0; row < rows; row = after(row, rows)) {
    let lowest = Infinity;
    for (let column = 0, seen = 0; column < columns; column = after(column, columns), seen++) {
      const worth = stakes.at(row, column);
      lowest = Math.min(lowest, worth);
      highest[seen] = Math.max(highest[seen] ?? worth, worth);
    }
    floor = Math.max(floor, lowest);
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
