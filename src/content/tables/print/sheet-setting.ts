import { descriptionOf, isKeyed, nounOf, optionsInWords } from '../../../core/described.ts';
import { at } from '../../../core/lists.ts';
import type { Ruleset } from '../../../core/ruleset.ts';
import type { Scenario, ScenarioSchema } from '../../../core/scenario.ts';
import { listed } from '../../../core/wording.ts';
import { baselineAbilities, scenarioOf } from '../../rulebook.ts';
import type { ArmoryData } from '../armory.ts';
import { type Html, html } from './html.ts';

/** Marks what Quillon rules where the design is silent. */
export const RULING = html`<sup>†</sup>`;

/** The checked fighter, options and weapons that a rules sheet is for. With no weapons, the starters. */
export function settingOf<S extends Scenario>(
  schema: ScenarioSchema<S>,
  { ruleset, baseline, options, abilities, weapons: given }: ArmoryData,
): { fighter: S['fighters'][number]; options: S['options']; weapons: S['weapons'] } {
  const own = schema.parseWeapons(given);
  const weapons = Object.keys(own).length > 0 ? own : schema.starterWeapons;
  // Every weapon is checked against the options, by being carried into a duel.
  const duels = Object.entries(weapons).map(([name, table]) => {
    const fighters = ['A', 'B'].map((fighter) => ({ name: fighter, weapons: [name] }));
    const fight = { options, abilities, weapons: { [name]: table }, fighters };
    return schema.parse(scenarioOf({ ruleset, baseline }, fight));
  });
  const duel = at(duels, 0);
  return { fighter: at(duel.fighters, 0), options: duel.options, weapons };
}

/** What a baseline gives that a sheet does not put in words of its own, as a sentence; or nothing. */
export function otherTraits(
  ruleset: Ruleset,
  { baseline = {} }: ArmoryData,
  stated: readonly string[],
): string {
  const traits = descriptionOf(ruleset)
    .fighter.filter(({ key }) => key in baseline && !stated.includes(key))
    .map((field) => `${nounOf(field)} ${inPlainWords(baseline[field.key])}`);
  const all = [...traits, ...baselineAbilities({ baseline })];
  return all.length > 0 ? ` Every fighter also has ${listed(all)}.` : '';
}

const inPlainWords = (value: unknown): string =>
  isKeyed(value)
    ? listed(Object.entries(value).map(([key, amount]) => `${key} ${amount}`))
    : listed([value].flat().map(String));

/** The options in force that a sheet does not put in words of its own, as the ruleset words them. */
export function otherOptions(ruleset: Ruleset, options: object, stated: readonly string[]): Html {
  const others = Object.entries(options).filter(([key]) => !stated.includes(key));
  const rules = optionsInWords(ruleset, Object.fromEntries(others));
  if (rules.length === 0) return html``;
  return html`<section><h2>In this game</h2><p>Whatever is said above, ${listed(rules)}.</p></section>`;
}
