import { readCharacters } from '../combat/characters/keys.ts';
import { isKeyed, usualOptions, valueIn } from '../core/described.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Sheet } from '../core/scenario.ts';
import { namesAsked } from './newcomers.ts';

/**
 * Checks fighters under a fight's rules, but not the rest of it. `fight` has a scenario's keys, as
 * they are written. No fighter may have a name of `others`.
 */
export function checkNewcomers(
  ruleset: Ruleset,
  fight: object,
  fighters: readonly unknown[],
  others: readonly { name: string; count?: unknown }[] = [],
): readonly Sheet[] {
  const { description, schema } = ruleset;
  const taken = others.flatMap(({ name, count }) =>
    namesAsked({ name, count: Number(count ?? 1) }),
  );
  const baseline = valueIn(fight, 'baseline');
  return schema.parseNewcomers(
    { fighters, weapons: valueIn(fight, 'weapons'), abilities: valueIn(fight, 'abilities') },
    {
      ...readCharacters(description?.fighter ?? [], fight),
      ...(isKeyed(baseline) && { baseline }),
      options: { ...(description && usualOptions(ruleset)), ...Object(valueIn(fight, 'options')) },
      weapons: schema.starterWeapons,
      fighters: taken.map((name) => ({ name })),
    },
  ).fighters;
}
