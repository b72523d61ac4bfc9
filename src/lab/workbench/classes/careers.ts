/** A class at a level, as a person writes it: `Knight 2`. */
import type { CharacterKeys, Level } from '../../../core/character.ts';
import { InputError } from '../../../core/errors.ts';
import { range } from '../../../core/lists.ts';
import { groupOf, matchName, resolveName } from '../../../core/names.ts';
import { counted } from '../../../core/wording.ts';

export interface Career {
  readonly name: string;
  readonly level: number;
}

export const makeCareer = ({ name, level }: Career): string => `${name} ${level}`;

/** The class that a name means, with its levels. */
export function classNamed(
  given: string,
  { classes = {} }: CharacterKeys,
): { name: string; levels: readonly Level[] } {
  const names = Object.keys(classes);
  if (names.length === 0) throw new InputError('There are no classes. A rulebook defines them.');
  const name = resolveName('class', given, names);
  return { name, levels: classes[name] ?? [] };
}

/** Refuses a level that the class does not have. */
export function careerOf(given: string, level: number, keys: CharacterKeys): Career {
  const { name, levels } = classNamed(given, keys);
  if (Number.isInteger(level) && level >= 1 && level <= levels.length) return { name, level };
  throw new InputError(`${name} has ${counted(levels.length, 'level')}, and no level ${level}.`);
}

/** The class that a text names, if any, and the level if it gives one: `Knight 2` or `Knight`. */
export function classIn(
  text: string,
  keys: CharacterKeys,
): { name: string; level?: number } | undefined {
  const names = Object.keys(keys.classes ?? {});
  const whole = text.trim();
  const stem = groupOf(whole);
  // A class's own name may end in a number, so the whole text is only a name if its stem is none.
  const name = stem === whole ? undefined : matchName(stem, names);
  if (name !== undefined) return careerOf(name, Number(whole.slice(stem.length)), keys);
  const bare = matchName(whole, names);
  return bare === undefined ? undefined : { name: bare };
}

/** As `classIn`, for a text that has to name a class. */
export const parseCareer = (text: string, keys: CharacterKeys): { name: string; level?: number } =>
  classIn(text, keys) ?? { name: classNamed(groupOf(text.trim()), keys).name };

/** Every class that has a level, at that level. */
export const careersAt = (level: number, { classes = {} }: CharacterKeys): Career[] =>
  Object.entries(classes).flatMap(([name, { length }]) =>
    level >= 1 && level <= length ? [{ name, level }] : [],
  );

/** From 1 to the last level of the longest class. */
export const levelsIn = ({ classes = {} }: CharacterKeys): number[] =>
  range(1, Math.max(0, ...Object.values(classes).map(({ length }) => length)));

/** The levels that two classes or more have. */
export const contestedLevels = (keys: CharacterKeys): number[] =>
  levelsIn(keys).filter((level) => careersAt(level, keys).length > 1);

/** The names of what a class wields: its own weapons, or else the baseline's, or else the `first`. */
export function wieldedBy(name: string, keys: CharacterKeys, first: string): string[] {
  const held = [keys.classes?.[name]?.[0]?.weapons, keys.baseline?.weapons]
    .map((weapons) => [weapons ?? []].flat().map(String))
    .find(({ length }) => length > 0);
  return held ?? [first];
}
