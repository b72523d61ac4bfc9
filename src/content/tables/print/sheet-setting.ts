import { optionsInWords } from '../../../core/described.ts';
import { at } from '../../../core/lists.ts';
import type { Ruleset } from '../../../core/ruleset.ts';
import type { Scenario, ScenarioSchema } from '../../../core/scenario.ts';
import { listed } from '../../../core/wording.ts';
import type { ArmoryData } from '../armory.ts';
import { type Html, html } from './html.ts';

/** Marks what Quillon rules where the design is silent. */
export const RULING = html`<sup>†</sup>`;

/** The checked HP, options and weapons that a rules sheet is for. With no weapons, the starters. */
export function settingOf<S extends Scenario>(
  schema: ScenarioSchema<S>,
  { ruleset, hp, options, abilities, weapons: given }: ArmoryData,
): { hp: number; options: S['options']; weapons: S['weapons'] } {
  const own = schema.parseWeapons(given);
  const weapons = Object.keys(own).length > 0 ? own : schema.starterWeapons;
  // Every weapon is checked against the options, by being carried into a duel.
  const duels = Object.entries(weapons).map(([name, table]) => {
    const fighters = ['A', 'B'].map((fighter) => ({ name: fighter, hp, weapons: [name] }));
    return schema.parse({ ruleset, options, abilities, weapons: { [name]: table }, fighters });
  });
  const duel = at(duels, 0);
  return { hp: at(duel.fighters, 0).hp, options: duel.options, weapons };
}

/** The options in force that a sheet does not put in words of its own, as the ruleset words them. */
export function otherOptions(ruleset: Ruleset, options: object, stated: readonly string[]): Html {
  const others = Object.entries(options).filter(([key]) => !stated.includes(key));
  const rules = optionsInWords(ruleset, Object.fromEntries(others));
  if (rules.length === 0) return html``;
  return html`<section><h2>In this game</h2><p>Whatever is said above, ${listed(rules)}.</p></section>`;
}
