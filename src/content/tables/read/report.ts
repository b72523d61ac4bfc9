import { InputError, type Problem } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';

const MOST_WARNINGS = 100;
const MOST_PROBLEMS = 10;

/** Takes note of a guess, or of something that was left out. */
export type Warn = (place: string, message: string) => void;

export const refusal = (place: string, message: string): InputError =>
  new InputError([{ place, message }]);

/** A cell's text, short enough for a message. */
export const quote = (text: string): string =>
  `"${text.length > LIMITS.nameLength ? `${text.slice(0, LIMITS.nameLength)}...` : text}"`;

export const dateMessage = (text: string, like: string): string =>
  `${quote(text)} is a date. A spreadsheet turns ${like} into one: format the cells as text, and type them again.`;

/** Runs `read`, and gives what it warned of. */
export function withWarnings<T>(read: (warn: Warn) => T): T & { warnings: string[] } {
  const said = new Set<string>();
  const value = read((place, message) => said.add(`${place}  ${message}`));
  const more = said.size - MOST_WARNINGS;
  const warnings = [...said].slice(0, MOST_WARNINGS);
  return { ...value, warnings: more > 0 ? [...warnings, `...and ${more} more.`] : warnings };
}

/** Maps every item, so that one error tells of the first several that are refused. */
export function mapAll<Item, Out>(items: readonly Item[], map: (item: Item) => Out): Out[] {
  const problems: Problem[] = [];
  const mapped = items.flatMap((item) => {
    if (problems.length >= MOST_PROBLEMS) return [];
    try {
      return [map(item)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  });
  if (problems.length > 0) throw new InputError(problems);
  return mapped;
}
