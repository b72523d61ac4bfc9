import { baselineAbilities, type Rulebook } from '../../content/rulebook.ts';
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

/** `attackBonus` as `attack bonus`. */
export const keyInWords = (key: string): string =>
  key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** Such as `each fighter has stamina 7 and Rage`. HP and weapons are said elsewhere. */
export function baselineInWords(rulebook: Pick<Rulebook, 'baseline'>): string[] {
  const traits = Object.entries(rulebook.baseline ?? {})
    .filter(([key]) => !['hp', 'weapons', 'abilities'].includes(key))
    .map(([key, value]) => `${keyInWords(key)} ${JSON.stringify(value)}`);
  const own = [...traits, ...baselineAbilities(rulebook)];
  return own.length > 0 ? [`each fighter has ${listed(own)}`] : [];
}
