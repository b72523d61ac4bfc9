import type { RulesetId } from '../../content/tables/armory.ts';

export type Screen =
  | 'report'
  | 'finding'
  | 'rulebook'
  | 'armory'
  | 'weapon'
  | 'abilities'
  | 'ability'
  | 'class'
  | 'new'
  | 'import'
  | 'balance'
  | 'matrix'
  | 'duel'
  | 'variants'
  | 'sweep'
  | 'encounters';

export function labAddress(
  ruleset: RulesetId,
  screen: Screen,
  query: readonly (readonly [string, string])[] = [],
): string {
  const search = new URLSearchParams(query.map((pair) => [...pair])).toString();
  return `#/lab/${ruleset}/${screen}${search && `?${search}`}`;
}

export const weaponAddress = (ruleset: RulesetId, name: string): string =>
  labAddress(ruleset, 'weapon', [['name', name]]);

export const abilityAddress = (ruleset: RulesetId, name: string): string =>
  labAddress(ruleset, 'ability', [['name', name]]);

export const classAddress = (ruleset: RulesetId, name: string, level?: number): string =>
  labAddress(ruleset, 'class', [
    ['name', name],
    ...(level ? [['level', `${level}`] as const] : []),
  ]);

export const encounterAddress = (ruleset: RulesetId, name: string): string =>
  labAddress(ruleset, 'encounters', [['name', name]]);

/** Each fighter is given as the weapons that it carries, or as a class such as `Knight 2`. */
export const duelAddress = (
  ruleset: RulesetId,
  first: readonly string[],
  second: readonly string[],
): string =>
  labAddress(ruleset, 'duel', [
    ...first.map((weapon) => ['first', weapon] as const),
    ...second.map((weapon) => ['second', weapon] as const),
  ]);
