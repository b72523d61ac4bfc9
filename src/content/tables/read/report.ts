import { InputError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { RulesetId } from '../armory.ts';

const MOST_WARNINGS = 100;

/** Takes note of a guess, or of something that was left out. */
export type Warn = (place: string, message: string) => void;

/** A file as it is read: its name, and the one ruleset to read if the first table is not to decide. */
export type Reading = Readonly<{ source: string; wanted: RulesetId | undefined; warn: Warn }>;

export const refusal = (place: string, message: string): InputError =>
  new InputError([{ place, message }]);

/** A cell's text, short enough for a message. */
export const quote = (text: string): string =>
  `"${text.length > LIMITS.nameLength ? `${text.slice(0, LIMITS.nameLength)}...` : text}"`;

export const dateMessage = (text: string, like: string): string =>
  `${quote(text)} is a date. A spreadsheet turns ${like} into one: format the cells as text, and type them again.`;

/** What stands in a workbook's cell whose formula has no value. */
export const UNWORKED = '#FORMULA';
export const UNWORKED_ADVICE =
  'Its formula was never worked out. Open the workbook in a spreadsheet, and save it again.';

/** Runs `read`, and gives what it warned of. */
export function withWarnings<T>(read: (warn: Warn) => T): T & { warnings: string[] } {
  const said = new Set<string>();
  const value = read((place, message) => said.add(`${place}  ${message}`));
  const more = said.size - MOST_WARNINGS;
  const warnings = [...said].slice(0, MOST_WARNINGS);
  return { ...value, warnings: more > 0 ? [...warnings, `...and ${more} more.`] : warnings };
}

/** Whoever meets this refusal can offer to read the monsters instead. */
export const ONLY_MONSTERS = 'These are monsters, not weapons.';
