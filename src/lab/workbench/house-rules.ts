import { blood } from '../../rulesets/blood/index.ts';
import type { BloodOptions } from '../../rulesets/blood/schema.ts';
import { stamina } from '../../rulesets/stamina/index.ts';
import type { StaminaOptions } from '../../rulesets/stamina/schema.ts';

type Options = BloodOptions | StaminaOptions;

export const USUAL_RULES = 'the default options';

const SPOILERS = { hurt: 'a wound spoils a shot', moved: 'moving spoils a shot' };

const duelOf = (ruleset: string, weapon: string): object => ({
  ruleset,
  fighters: ['A', 'B'].map((name) => ({ name, weapons: [weapon] })),
});

/** Each option that is not at its default, in a player's words. */
export function houseRules(options: Options): string[] {
  const usual = inWords(
    'bands' in options
      ? stamina.schema.parse(duelOf(stamina.id, 'Knife')).options
      : blood.schema.parse(duelOf(blood.id, 'Axe')).options,
  );
  return inWords(options).filter((rule) => !usual.includes(rule));
}

/** Such as `the default options`, or `these house rules: a wound spoils a shot`. */
export const rulesInWords = (rules: readonly string[]): string =>
  rules.length === 0 ? USUAL_RULES : `these house rules: ${rules.join('; ')}`;

function inWords(options: Options): string[] {
  if ('dualWield' in options) {
    return [
      options.dualWield === 'each'
        ? 'two weapons roll 2d6 each'
        : 'two weapons drop the middle die',
      ...options.shotSpoiledBy.map((cause) => SPOILERS[cause]),
    ];
  }
  const { activeDefenseBonus, maxRecovery, bidding, breath, opening, cedeTo, die, bands } = options;
  return [
    `an active defense adds ${activeDefenseBonus}`,
    maxRecovery === null ? 'recovery has no cap' : `a bid recovers ${maxRecovery} at most`,
    bidding === 'once' ? 'there is one bid a fight' : 'there is a bid each round',
    `a lull restores ${breath === 'full' ? 'all' : breath} stamina`,
    `the winner of the bid ${opening === 'attack' ? 'must attack' : 'may cede'}`,
    `a holder cedes to ${cedeTo === 'next' ? 'the next in order' : 'anyone'}`,
    `both roll a d${die}`,
    `damage bands begin at ${bands.join(', ')}`,
  ];
}
