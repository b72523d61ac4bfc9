import type { Abilities, Rule } from '../../core/ability.ts';
import type { Numbers } from '../../core/character.ts';
import { LIMITS } from '../../core/limits.ts';
import { matchName } from '../../core/names.ts';

/** A name as it is typed, and a count. */
export type Row = readonly [string, number];

/** An ability that is used up and never comes back, such as Potion, is given as an item. */
export const isItem = (rules: readonly Rule[]): boolean =>
  rules.length > 0 && rules.every((rule) => rule.uses !== undefined && rule.refill === 'never');

export const itemsAmong = (abilities: Abilities): string[] =>
  Object.entries(abilities).flatMap(([name, rules]) => (isItem(rules) ? name : []));

interface Holdings {
  readonly abilities?: string[] | undefined;
  readonly items?: Numbers | undefined;
}

/** What a list of abilities shows as chosen: a fighter's own, and any that it has as items. */
export const chosenIn = ({ abilities = [], items = {} }: Holdings, known: Abilities): string[] => [
  ...abilities,
  ...itemsAmong(known).filter(
    (name) => matchName(name, Object.keys(items)) && !matchName(name, abilities),
  ),
];

/** A fighter's abilities and items, once these are chosen. One that is used up comes as an item. */
export function withChosen(
  before: Holdings,
  chosen: readonly string[],
  known: Abilities,
): Holdings {
  const had = chosenIn(before, known);
  const gone = had.filter((name) => !chosen.includes(name));
  const usable = itemsAmong(known).filter((name) => !matchName(name, before.abilities ?? []));
  const abilities = chosen.filter((name) => !usable.includes(name));
  const rows = [
    ...Object.entries(before.items ?? {}).filter(
      ([name]) => !(matchName(name, gone) && matchName(name, usable)),
    ),
    ...chosen.flatMap((name): Row[] =>
      usable.includes(name) && !had.includes(name) ? [[name, 1]] : [],
    ),
  ];
  return { abilities: abilities.length > 0 ? abilities : undefined, items: itemsIn(rows, usable) };
}

/** Rows of one name add up, and one that names an ability is spelt as that is. Undefined for none. */
export function itemsIn(rows: readonly Row[], abilities: readonly string[]): Numbers | undefined {
  const counts = new Map<string, number>();
  for (const [typed, count] of rows) {
    const name = matchName(typed.trim(), [...counts.keys(), ...abilities]) ?? typed.trim();
    if (name !== '' && count > 0)
      counts.set(name, Math.min(LIMITS.pool, (counts.get(name) ?? 0) + count));
  }
  return counts.size > 0 ? Object.fromEntries(counts) : undefined;
}
