import { distance } from 'fastest-levenshtein';
import { InputError } from './errors.ts';
import { LIMITS } from './limits.ts';

const MOST_NAMES_LISTED = 12;

/** Names match whatever their letter case, spacing or way of encoding an accent. */
export const foldName = (name: string): string =>
  name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

/** `Goblin 3` is one of the group `Goblin`. Any other fighter is a group of its own. */
export const groupOf = (name: string): string => name.replace(/ \d+$/, '');

/** `Goblin`, then `Goblin (2)`, cut to the length of a name. */
export function numbered(name: string, number: number): string {
  const mark = number === 1 ? '' : ` (${number})`;
  return name.slice(0, LIMITS.nameLength - mark.length) + mark;
}

/** The first of those that is not taken. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let number = 1;
  while (isTaken(numbered(name, number))) number++;
  return numbered(name, number);
}

/** The known spelling of `name`, if there is one. */
export function matchName<Name extends string>(
  name: string,
  known: readonly Name[],
): Name | undefined {
  const exact = known.find((candidate) => candidate === name);
  if (exact !== undefined) return exact;
  const folded = foldName(name);
  return known.find((candidate) => foldName(candidate) === folded);
}

/** The known spelling of `name`, or an error that suggests one. */
export function resolveName<Name extends string>(
  what: string,
  name: string,
  known: readonly Name[],
): Name {
  const match = matchName(name, known);
  if (match === undefined) throw new InputError(unknownName(what, name, known));
  return match;
}

/** Says that `name` is unknown, and offers the nearest known name or else a list of them. */
export function unknownName(what: string, name: string, known: readonly string[]): string {
  const shown = name.slice(0, LIMITS.nameLength);
  const nearest = nearestName(shown, known);
  const unknown = `Unknown ${what} "${shown}".`;
  if (nearest !== undefined) return `${unknown} Did you mean "${nearest}"?`;
  if (known.length === 0) return unknown;
  const more = known.length > MOST_NAMES_LISTED ? ', ...' : '.';
  return `${unknown} Use one of: ${known.slice(0, MOST_NAMES_LISTED).join(', ')}${more}`;
}

/** The known name that `name` is a likely slip for. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  let nearest: string | undefined;
  let fewestEdits = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of known) {
    const edits = distance(foldName(name), foldName(candidate));
    if (edits < fewestEdits) {
      nearest = candidate;
      fewestEdits = edits;
    }
  }
  return nearest;
}
