import type { Rule } from '../../core/ability.ts';
import { valueIn } from '../../core/described.ts';
import { matchName } from '../../core/names.ts';

export type Items = Readonly<Record<string, number>>;

/** A name as it is typed, and a count. */
export type Row = readonly [string, number];

/** An ability that is used up and never comes back, such as Potion, is given as an item. */
export const isItem = (rules: readonly Rule[]): boolean =>
  rules.length > 0 &&
  rules.every((rule) => rule.uses !== undefined && valueIn(rule, 'refill') === 'never');

/** Rows of one name add up, and one that names an ability is spelt as that is. Undefined for none. */
export function itemsIn(rows: readonly Row[], abilities: readonly string[]): Items | undefined {
  const counts = new Map<string, number>();
  for (const [typed, count] of rows) {
    const name = matchName(typed.trim(), [...counts.keys(), ...abilities]) ?? typed.trim();
    if (name !== '' && count > 0) counts.set(name, (counts.get(name) ?? 0) + count);
  }
  return counts.size > 0 ? Object.fromEntries(counts) : undefined;
}
