import { traitsInWords } from '../../content/attribute-words.ts';
import type { Rulebook } from '../../content/rulebook.ts';
import { optionsInWords } from '../../core/described.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Scenario } from '../../core/scenario.ts';
import { listed } from '../../core/wording.ts';

export const USUAL_RULES = 'the default options';

/** Such as `the default options`, or `these house rules: a wound spoils a shot`. */
export const rulesInWords = (rules: readonly string[]): string =>
  rules.length === 0 ? USUAL_RULES : `these house rules: ${rules.join('; ')}`;

/** The options and house rules of a scenario that are not the usual ones, in a player's words. */
export const unusualRules = (ruleset: Ruleset, scenario: Scenario): string[] => [
  ...optionsInWords(ruleset, scenario.options),
  ...(scenario.houseRules ?? []).map((name) => `everyone has ${name}`),
];

/** Such as `each fighter has stamina 7 and Rage`. HP and weapons are said elsewhere. */
export function baselineInWords({ baseline = {} }: Pick<Rulebook, 'baseline'>): string[] {
  const { hp: _hp, weapons: _weapons, ...rest } = baseline;
  const own = traitsInWords(rest);
  return own.length > 0 ? [`each fighter has ${listed(own)}`] : [];
}
