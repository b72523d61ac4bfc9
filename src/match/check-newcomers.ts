import { usualOptions } from '../core/described.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Sheet } from '../core/scenario.ts';
import { namesAsked } from './newcomers.ts';

/** Checks fighters under a fight's rules, but not the rest of it. None may have a name of `others`. */
export function checkNewcomers(
  ruleset: Ruleset,
  {
    options,
    weapons,
    abilities,
  }: { options?: object; weapons: object; abilities?: object | undefined },
  fighters: readonly unknown[],
  others: readonly { name: string; count?: unknown }[] = [],
): readonly Sheet[] {
  const taken = others.flatMap(({ name, count }) =>
    namesAsked({ name, count: Number(count ?? 1) }),
  );
  return ruleset.schema.parseNewcomers(
    { fighters, weapons, abilities },
    {
      options: { ...(ruleset.description && usualOptions(ruleset)), ...options },
      weapons: ruleset.schema.starterWeapons,
      fighters: taken.map((name) => ({ name })),
    },
  ).fighters;
}
