import { at } from '../../../core/lists.ts';
import { foldName, matchName, resolveName } from '../../../core/names.ts';
import type { Sheet } from '../../../core/scenario.ts';

/** Goblin 1, Goblin 2 and so on, on one side; or one fighter alone. */
export interface Group {
  readonly name: string;
  readonly side: string;
  readonly members: readonly string[];
}

const stemOf = (name: string): string => name.replace(/ \d+$/, '');

/** Every fighter is in just one group. */
export function groupsOf(fighters: readonly Sheet[]): Group[] {
  return fighters.flatMap(({ name, side }): Group[] => {
    const alike = fighters.filter((other) => stemOf(other.name) === stemOf(name));
    if (alike.length === 1 || alike.some((other) => other.side !== side)) {
      return [{ name, side, members: [name] }];
    }
    const members = alike.map((other) => other.name);
    return members[0] === name ? [{ name: stemOf(name), side, members }] : [];
  });
}

/** The group, or the one member of a group, that a name means. */
export function groupNamed(given: string, fighters: readonly Sheet[]): Group {
  const groups = groupsOf(fighters);
  const loners = fighters.map(({ name, side }) => ({ name, side, members: [name] }));
  const isGroup = matchName(given, namesOf(groups)) !== undefined;
  const known = isGroup ? groups : [...groups, ...loners];
  const names = namesOf(known);
  return at(known, names.indexOf(resolveName('fighter', given, names)));
}

/** The players' side: the one named `party`, or else the first that a person could be playing. */
export function partyOf(fighters: readonly Sheet[]): string {
  const member =
    fighters.find(({ side }) => foldName(side) === 'party') ??
    fighters.find(({ bot, weapons }) => bot === undefined && weapons.length > 0);
  return (member ?? at(fighters, 0)).side;
}

/** The groups that face a side, the most numerous first. */
export const foesOf = (party: string, fighters: readonly Sheet[]): Group[] =>
  groupsOf(fighters)
    .filter(({ side }) => side !== party)
    .sort((a, b) => b.members.length - a.members.length);

const namesOf = (groups: readonly Group[]): string[] => groups.map(({ name }) => name);

/** The fighters, with a group grown or shrunk in its place. Unlike members are repeated in turn. */
export function withCount<F extends { readonly name: string }>(
  fighters: readonly F[],
  group: Group,
  count: number,
): F[] {
  const members = fighters.filter(({ name }) => group.members.includes(name));
  const resized = Array.from({ length: count }, (_, index) => ({
    ...at(members, index % members.length),
    name: count === 1 ? group.name : `${group.name} ${index + 1}`,
  }));
  return fighters.flatMap((fighter) =>
    fighter === members[0] ? resized : members.includes(fighter) ? [] : [fighter],
  );
}
