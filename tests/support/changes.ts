/** Tools for JSON values that were stored as they changed, and for saying where two differ. */

const isNested = (value) => typeof value === 'object' && value !== null;

function withChange(value, [key, ...rest], ...replacement) {
  if (key === undefined) return replacement[0];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (rest.length === 0 && replacement.length === 0) delete copy[key];
  else copy[key] = withChange(value[key], rest, ...replacement);
  return copy;
}

/** Each change is `[path, value]`, or `[path]` for a key that is gone. `start` is left as it was. */
export const applyChanges = (start, changes) =>
  changes.reduce((value, change) => withChange(value, ...change), start);

/**
 * Where `now` first departs from what was `shown`, or null. An object may have gained keys, since
 * a later release may show more, but a list must have the same length.
 */
export function firstDifference(shown, now) {
  if (shown === now) return null;
  const alike = Array.isArray(shown)
    ? Array.isArray(now) && now.length === shown.length
    : isNested(shown) && isNested(now);
  if (!alike) return { path: [], shown, now };
  for (const key in shown) {
    const difference = firstDifference(shown[key], now[key]);
    if (difference) return { ...difference, path: [key, ...difference.path] };
  }
  return null;
}
