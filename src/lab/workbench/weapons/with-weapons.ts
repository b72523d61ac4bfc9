import { scenarioOf } from '../../../content/rulebook.ts';
import { InputError } from '../../../core/errors.ts';
import { matchName } from '../../../core/names.ts';
import type { LabScenario } from '../arena.ts';
import type { Terms } from '../jobs.ts';

/** A scenario with more weapons to choose from. Those that are `kept` stay as it has them. */
export function withWeapons(scenario: LabScenario, terms: Terms, kept: readonly string[]): object {
  const { ruleset, options, weapons = {}, abilities } = terms;
  if (ruleset !== scenario.ruleset) {
    throw new InputError(
      `The encounter is for ${scenario.ruleset}, and the weapons are for ${ruleset}.`,
    );
  }
  const added = Object.keys(weapons);
  const own = Object.entries(scenario.weapons).filter(
    ([name]) => kept.includes(name) || matchName(name, added) === undefined,
  );
  const fight = { ...scenario, weapons: Object.fromEntries(own) };
  const bands = options?.bands === undefined ? {} : { bands: options.bands };
  return scenarioOf({ ruleset, options: bands, weapons, abilities }, fight, added);
}
