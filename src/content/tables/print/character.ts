/** Settles a character for its printed sheet, by putting it into a duel. */

import type { CombatTraits } from '../../../combat/declaration.ts';
import { characterKeysOf } from '../../../core/character.ts';
import type { Values } from '../../../core/described.ts';
import type { Description } from '../../../core/description.ts';
import { InputError, restating, unlessRefused } from '../../../core/errors.ts';
import { at } from '../../../core/lists.ts';
import type { Scenario, Sheet } from '../../../core/scenario.ts';
import { builtIn, descriptionFor, rulesets } from '../../../rulesets/index.ts';
import { type Rulebook, scenarioOf } from '../../rulebook.ts';
import { parseRulebook } from '../../rulebook-file.ts';
import type { ArmoryData } from '../armory.ts';

export interface Character {
  readonly rulebook: Rulebook;
  readonly description: Description;
  /** Holds its weapons, and the options in force. */
  readonly scenario: Scenario;
  /** Undefined for a blank sheet. */
  readonly sheet: (Sheet & CombatTraits) | undefined;
}

/** Of `rules`, which may be a campaign or a scenario, only a rulebook's keys are read. */
export function characterOf(rules: ArmoryData, entry: Values | undefined): Character {
  const { ruleset, name, options, houseRules, weapons, abilities } = rules;
  const given = { ruleset, name: name || undefined, options, houseRules, weapons, abilities };
  const rulebook = parseRulebook({ ...given, ...characterKeysOf(rules) }, rulesets);
  const { schema } = builtIn(rulebook.ruleset);
  const standIn: Values = { weapons: [at(Object.keys(schema.starterWeapons), 0)] };
  const { status, count, hidden, bot, id, ...own } = entry ?? standIn;
  const meet = (sheet: Values): Scenario => {
    const fighters = [
      { name: 'A character', ...sheet, side: 'one' },
      { ...standIn, name: 'Any other fighter' },
    ];
    return restating(
      ({ path = [], ...problem }) => ({
        ...problem,
        path: path.slice(path[0] === 'fighters' ? 2 : 0),
      }),
      () => schema.parse(scenarioOf(rulebook, { fighters })),
    );
  };
  const met = unlessRefused(() => meet(own));
  if (met instanceof InputError && (own.weapons ?? own.damage) !== undefined) throw met;
  // A class need name no weapons, though nobody can fight without.
  const scenario = met instanceof InputError ? meet({ ...own, ...standIn }) : met;
  const sheet = { ...at(scenario.fighters, 0), ...(scenario !== met && { weapons: [] }) };
  const description = descriptionFor(rulebook.ruleset);
  return { rulebook, description, scenario, sheet: entry && sheet };
}
