import { asShown } from '../../../combat/abilities/amount-words.ts';
import { descriptionOf, isKeyed, nounOf, optionsInWords } from '../../../core/described.ts';
import { at } from '../../../core/lists.ts';
import type { Ruleset } from '../../../core/ruleset.ts';
import type { Scenario, ScenarioSchema } from '../../../core/scenario.ts';
import { listed } from '../../../core/wording.ts';
import { baselineAbilities, scenarioOf } from '../../rulebook.ts';
import type { ArmoryData } from '../armory.ts';
import { type Html, html } from './html.ts';
import { figure } from './page.ts';

/** Marks what Quillon rules where the design is silent. */
export const RULING = html`<sup>†</sup>`;

/** The checked fighter, options and weapons that a rules sheet is for. With no weapons, the starters. */
export function settingOf<S extends Scenario>(
  schema: ScenarioSchema<S>,
  { ruleset, baseline, stats, pools, classes, options, abilities, weapons: given }: ArmoryData,
): { fighter: S['fighters'][number]; options: S['options']; weapons: S['weapons'] } {
  const own = schema.parseWeapons(given);
  const weapons = Object.keys(own).length > 0 ? own : schema.starterWeapons;
  // An amount may name a class, but nobody here has a level in one.
  const unlevelled =
    classes && Object.fromEntries(Object.keys(classes).map((name) => [name, [{}]]));
  const rulebook = { ruleset, baseline, stats, pools, classes: unlevelled };
  // Every weapon is checked against the options, by being carried into a duel.
  const duels = Object.entries(weapons).map(([name, table]) => {
    const fighters = ['A', 'B'].map((fighter) => ({ name: fighter, weapons: [name] }));
    const fight = { options, abilities, weapons: { [name]: table }, fighters };
    return schema.parse(scenarioOf(rulebook, fight));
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
    .map((field) => `${nounOf(field)} ${asShown(inPlainWords(baseline[field.key]))}`);
  const all = [...traits, ...baselineAbilities({ baseline })];
  return all.length > 0 ? ` Every fighter also has ${listed(all)}.` : '';
}

/** A fighter's key in words: a number, some names, amounts by name, or a monster's blows. */
export function inPlainWords(value: unknown): string {
  if (Array.isArray(value)) return listed(value.map(inPlainWords));
  if (!isKeyed(value)) return String(value);
  if (value.dice === undefined) return listed(Object.entries(value).map((pair) => pair.join(' ')));
  const range = ['reach', 'ranged'].filter((key) => value[key]);
  const more = [value.type, range, value.abilities].flat().filter(Boolean).join(', ');
  return [value.name, value.dice, more && `(${more})`].filter(Boolean).join(' ');
}

/** What everyone starts with: the baseline's own amount, if it gives one, or else the number. */
export function startOf({ baseline }: ArmoryData, key: string, settled: string | number): string {
  const written = baseline?.[key];
  return figure(typeof written === 'string' ? written : settled);
}

/** The options in force that a sheet does not put in words of its own, as the ruleset words them. */
export function otherOptions(ruleset: Ruleset, options: object, stated: readonly string[]): Html {
  const others = Object.entries(options).filter(([key]) => !stated.includes(key));
  const rules = optionsInWords(ruleset, Object.fromEntries(others));
  if (rules.length === 0) return html``;
  return html`<section><h2>In this game</h2><p>Whatever is said above, ${listed(rules)}.</p></section>`;
}
