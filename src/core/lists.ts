/** The item at an index that must exist. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}.`);
  return item;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/** Of two in the middle, the lower. NaN for an empty list, as the mean is. */
export const median = (numbers: readonly number[]): number =>
  numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) / 2)] ?? Number.NaN;

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

/** The index of the item that scores highest; of equals, the first. */
export function indexOfBest<T>(list: readonly T[], score: (item: T) => number): number {
  let best = 0;
  let highest = -Infinity;
  let index = 0;
  for (const item of list) {
    const value = score(item);
    if (value > highest) {
      best = index;
      highest = value;
    }
    index++;
  }
  return best;
}

/** At most so many of a list, evenly spaced. */
export const spread = <Item>(items: readonly Item[], most: number): Item[] =>
  items.filter((_, index) => (index * most) % items.length < most);

export const mapValues = <From, To>(
  values: Readonly<Record<string, From>>,
  map: (value: From, key: string) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, map(value, key)]));

export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.get(key)?.push(item) === undefined) groups.set(key, [item]);
  }
  return groups;
}
