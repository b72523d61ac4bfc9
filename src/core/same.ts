const inOrder = (_: string, value: unknown): unknown =>
  value instanceof Object && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal as JSON, in whatever order the keys come. */
export const same = (first: unknown, second: unknown): boolean =>
  JSON.stringify(first, inOrder) === JSON.stringify(second, inOrder);
