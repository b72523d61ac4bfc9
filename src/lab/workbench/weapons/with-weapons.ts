import { definitionsFor, mergeAbilities, namesOn } from '../../../content/tables/abilities.ts';
import { InputError } from '../../../core/errors.ts';
import { matchName } from '../../../core/names.ts';
import type { Fight } from '../arena.ts';
import type { Terms } from '../jobs.ts';
import { Banding } from './bands.ts';

/**
 * A scenario with more weapons to choose from. Those that its fighters carry stay as they are, and
 * every weapon keeps its meaning, whatever bands it came with.
 */
export function withWeapons({ ruleset, scenario }: Fight, terms: Terms): object {
  const banding = new Banding(ruleset);
  if (terms.ruleset !== scenario.ruleset) {
    throw new InputError(
      `The encounter is for ${scenario.ruleset}, and the weapons are for ${terms.ruleset}.`,
    );
  }
  const carried = scenario.fighters.flatMap(({ weapons }) => weapons);
  const known = Object.keys(scenario.weapons);
  const theirs = banding.inOptions(terms.options);
  const added = Object.entries(terms.weapons ?? {})
    .filter(([name]) => matchName(name, carried) === undefined)
    .map(([name, table]) => ({
      name: matchName(name, known) ?? name,
      ...banding.banded(table, theirs),
    }));
  const before = banding.inOptions(scenario.options) ?? [];
  const bands = banding.splitFor(before, added);
  const tables = added.map((weapon) => {
    const table = banding.onBands(weapon, bands);
    if (table) return [weapon.name, table] as const;
    throw new InputError(`${weapon.name} has damage bands that cannot join the encounter's.`);
  });
  const brought = definitionsFor(
    terms.ruleset,
    terms.abilities,
    namesOn(added.map(({ table }) => table)),
  );
  return {
    ...scenario,
    ...(brought.abilities && { abilities: mergeAbilities(brought.abilities, scenario.abilities) }),
    options: bands === before ? scenario.options : { ...Object(scenario.options), bands },
    weapons: {
      ...banding.armoryOnBands(scenario.weapons, before, bands),
      ...Object.fromEntries(tables),
    },
  };
}
