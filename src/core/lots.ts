import { at } from './lists.ts';

/** Below 0 if `first` goes before `second`, and 0 if they tie. */
export type Ranking<T> = (first: T, second: T) => number;

/**
 * The dice for a fair lot. Each newcomer in turn that ties with k fighters already placed rolls a
 * die of k + 1 sides for its place among them, which makes every order of a tie equally likely.
 */
export function lotDice<T>(
  placed: readonly T[],
  newcomers: readonly T[],
  rank: Ranking<T>,
): number[] {
  const dice: number[] = [];
  place(placed, newcomers, rank, (places) => {
    dice.push(places);
    return 1;
  });
  return dice;
}

/** The order that results from the faces of `lotDice`. */
export function drawLots<T>(
  placed: readonly T[],
  newcomers: readonly T[],
  rank: Ranking<T>,
  faces: readonly number[],
): T[] {
  let next = 0;
  return place(placed, newcomers, rank, () => at(faces, next++));
}

function place<T>(
  placed: readonly T[],
  newcomers: readonly T[],
  rank: Ranking<T>,
  draw: (places: number) => number,
): T[] {
  const order = [...placed];
  for (const newcomer of newcomers) {
    let ahead = 0;
    let tied = 0;
    for (const other of order) {
      const difference = rank(other, newcomer);
      if (difference < 0) ahead++;
      else if (difference === 0) tied++;
    }
    order.splice(tied === 0 ? ahead : ahead + draw(tied + 1) - 1, 0, newcomer);
  }
  return order;
}
