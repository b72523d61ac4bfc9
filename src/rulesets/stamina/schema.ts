import * as z from 'zod';
import { abilityNames, damageType, repeats } from '../../abilities/schema.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName } from '../../core/names.ts';
import { carry, defineScenario, type Scenario, type ScenarioSchema } from '../../core/scenario.ts';
import { byName, fields, inPlaceOf, oneOf, wholeNumber } from '../../core/shapes.ts';
import { type AbilityTraits, abilityExtension, abilityTraits } from '../ability-schema.ts';
import { SMART_BOTS } from '../targeting.ts';
import { FIRST_LAW, SECOND_LAW } from './laws.ts';
import { vocabulary } from './vocabulary.ts';
import { type StaminaWeapon, starterWeapons } from './weapons.ts';

export interface StaminaOptions {
  readonly activeDefenseBonus: number;
  /** Null for no cap. */
  readonly maxRecovery: number | null;
  readonly bidding: 'each-round' | 'once';
  readonly breath: 'full' | number;
  readonly opening: 'attack' | 'free';
  readonly cedeTo: 'next' | 'chosen';
  readonly die: number;
  /** The lowest margin of each damage column. */
  readonly bands: readonly number[];
  /** The initiative given up for each stamina recovered: 1 unless given. */
  readonly recoveryCost?: number | undefined;
}

export interface StaminaTraits extends AbilityTraits {
  /** The reserve. */
  readonly stamina: number;
  readonly initiative: number;
  readonly attackBonus: number;
  readonly defenseBonus: number;
  readonly resist: Readonly<Record<string, number>>;
  /** Overrides the option of the same name. */
  readonly maxRecovery?: number | undefined;
}

export type StaminaScenario = Scenario<StaminaOptions, StaminaWeapon, StaminaTraits>;

export const DEFAULT_HP = 14;

const MOST_BANDS = 20;

const bonus = wholeNumber(-LIMITS.bonus, LIMITS.bonus);
const recovery = wholeNumber(0, LIMITS.initiative);
const row = (least: number, most: number): z.ZodArray<z.ZodInt> =>
  z
    .array(wholeNumber(least, most))
    .min(1, 'This needs at least one number.')
    .max(MOST_BANDS, `There are more bands than the limit of ${MOST_BANDS}.`);

export const options = fields({
  activeDefenseBonus: wholeNumber(0, LIMITS.bonus, SECOND_LAW).default(2),
  maxRecovery: recovery.nullable().default(null),
  bidding: oneOf('way of bidding', ['each-round', 'once']).default('each-round'),
  breath: z
    .union([oneOf('breath', ['full']), wholeNumber(0, LIMITS.stamina)], {
      error: `Expected "full", or a whole number from 0 to ${LIMITS.stamina}.`,
    })
    .default('full'),
  opening: oneOf('opening', ['attack', 'free']).default('attack'),
  cedeTo: oneOf('way to cede', ['next', 'chosen']).default('next'),
  die: wholeNumber(2, LIMITS.sides).default(12),
  bands: row(1, LIMITS.sides)
    .refine(
      (bands) => bands[0] === 1 && bands.every((band, index) => band > (bands[index - 1] ?? 0)),
      'Bands must start at 1, the lowest margin that hits, and rise from there.',
    )
    .default([1, 4, 7, 10]),
  recoveryCost: wholeNumber(1, LIMITS.initiative).optional(),
});

const weapon = fields({
  cost: wholeNumber(1, LIMITS.stamina, FIRST_LAW),
  accuracy: bonus.default(0),
  // Were a narrow hit to hurt more than a wide one, a defender could pay to be hurt more.
  damage: row(0, LIMITS.hp).refine(
    (damage) => damage.every((amount, band) => amount >= (damage[band - 1] ?? 0)),
    `Damage cannot fall as the margin rises. ${SECOND_LAW}`,
  ),
  type: damageType.optional(),
  uses: repeats.optional(),
  abilities: abilityNames.optional(),
});

/** Below 0, a weakness. */
const resist: z.ZodType<StaminaTraits['resist']> = byName(
  wholeNumber(-LIMITS.hp, LIMITS.hp),
).transform((types) =>
  Object.fromEntries(Object.entries(types).map(([type, less]) => [foldName(type), less])),
);

/** A fighter carries at least one attack, and each has a damage for every band. */
export function checkAttacks(
  sheet: { readonly name: string; readonly weapons: readonly string[] },
  tables: readonly StaminaWeapon[],
  { bands }: StaminaOptions,
): void {
  if (tables.length === 0) {
    const message = `${sheet.name} has no weapon. Give it at least one in "weapons".`;
    throw new InputError([{ path: ['weapons'], message }]);
  }
  tables.forEach(({ damage }, index) => {
    if (damage.length === bands.length) return;
    const message = `${sheet.weapons[index]} has ${damage.length} damage numbers, but there are ${bands.length} bands. Give it one for each.`;
    throw new InputError([{ path: ['weapons', index], message }]);
  });
}

export const schema: ScenarioSchema<StaminaScenario> = defineScenario({
  ruleset: 'stamina',
  bots: SMART_BOTS,
  defaultHp: DEFAULT_HP,
  options,
  weapon,
  starterWeapons,
  traits: {
    stamina: wholeNumber(0, LIMITS.stamina).default(10),
    initiative: wholeNumber(0, LIMITS.initiative).default(4),
    attackBonus: bonus.default(4),
    defenseBonus: inPlaceOf(
      ['ac', 'armor', 'armorclass', 'defense', 'defence'],
      'it is added to the defense roll, as in defenseBonus: 2.',
      bonus.default(0),
    ),
    resist: resist.default({}),
    maxRecovery: recovery.optional(),
    ...abilityTraits,
  },
  checkFighter: checkAttacks,
  extension: abilityExtension<StaminaOptions, StaminaWeapon, StaminaScenario['fighters'][number]>(
    vocabulary,
    {
      defaultHp: DEFAULT_HP,
      link(sheet, armory, catalog) {
        catalog.rulesOf(sheet.name, [
          sheet,
          ...carry(sheet.weapons, armory).map(({ table }) => table),
        ]);
        return sheet;
      },
    },
  ),
});
