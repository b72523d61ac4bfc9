import * as z from 'zod';
import { weaponDetails } from '../../combat/abilities/shapes.ts';
import type { WeaponDetails } from '../../combat/fight.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Armory } from '../../core/scenario.ts';
import { fields, wholeNumber } from '../../core/shapes.ts';
import { FIRST_LAW, SECOND_LAW } from './laws.ts';

export interface StaminaWeapon extends WeaponDetails {
  /** The stamina that one attack takes: never 0. */
  readonly cost: number;
  readonly accuracy: number;
  /** One number for each band of margins. */
  readonly damage: readonly number[];
}

const MOST_BANDS = 20;

/** One number for each band. */
export const row = (least: number, most: number): z.ZodArray<z.ZodInt> =>
  z
    .array(wholeNumber(least, most))
    .min(1, 'This needs at least one number.')
    .max(MOST_BANDS, `There are more bands than the limit of ${MOST_BANDS}.`);

export const weapon: z.ZodType<StaminaWeapon> = fields({
  cost: wholeNumber(1, LIMITS.stamina, FIRST_LAW),
  accuracy: wholeNumber(-LIMITS.bonus, LIMITS.bonus).default(0),
  // Were a narrow hit to hurt more than a wide one, a defender could pay to be hurt more.
  damage: row(0, LIMITS.hp).refine(
    (damage) => damage.every((amount, band) => amount >= (damage[band - 1] ?? 0)),
    `Damage cannot fall as the margin rises. ${SECOND_LAW}`,
  ),
  ...weaponDetails,
  ranged: z.boolean().optional(),
});

/** Only the Arming Sword's damage row is the author's. */
export const starterWeapons: Armory<StaminaWeapon> = {
  'Arming Sword': { cost: 3, accuracy: 0, damage: [2, 5, 9, 14], type: 'slashing' },
  Knife: { cost: 2, accuracy: 0, damage: [1, 3, 6, 10], type: 'piercing' },
  Greataxe: { cost: 5, accuracy: 0, damage: [5, 9, 14, 20], type: 'slashing' },
  Bow: { cost: 4, accuracy: 1, damage: [3, 7, 11, 16], type: 'piercing', ranged: true },
  Fireball: { cost: 5, accuracy: 1, damage: [7, 8, 10, 12], type: 'fire', ranged: true },
};
