import { InputError } from './errors.ts';
import { LIMITS } from './limits.ts';

/**
 * Refuses parsed data that is absurdly large or deep, before a shape checks it: a shape reports
 * every bad item of a list, however long, and JSON.stringify recurses.
 */
export function checkExtent(data: unknown): void {
  let values = 0;
  function walk(value: unknown, depth: number): void {
    if (typeof value !== 'object' || value === null) return;
    if (depth >= LIMITS.nesting) {
      throw new InputError(`This is nested deeper than the limit of ${LIMITS.nesting} levels.`);
    }
    const inside: unknown[] = Array.isArray(value) ? value : Object.values(value);
    values += inside.length;
    if (values > LIMITS.values) {
      throw new InputError(`This holds more than the limit of ${LIMITS.values} values.`);
    }
    for (const item of inside) walk(item, depth + 1);
  }
  walk(data, 0);
}
