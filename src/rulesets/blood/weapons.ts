import * as z from 'zod';
import { weaponDetails } from '../../combat/abilities/shapes.ts';
import type { WeaponDetails } from '../../combat/fight.ts';
import { InputError, refuse } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Armory } from '../../core/scenario.ts';
import { fields, parsedBy, wholeNumber } from '../../core/shapes.ts';

/** Each row has one number for each face of its die. */
export interface MeleeWeapon extends WeaponDetails {
  readonly attack: readonly number[];
  readonly defense: readonly number[];
}

export interface RangedWeapon extends WeaponDetails {
  readonly attack: readonly number[];
  /** 0 or less: how many counts after its shooter's turn a shot lands. */
  readonly aim: readonly number[];
}

export type BloodWeapon = MeleeWeapon | RangedWeapon;

/** The faces of the usual die. */
export const FACES = 6;

export const isRanged = (weapon: BloodWeapon): weapon is RangedWeapon => 'aim' in weapon;

export const MOST_FACES = 20;
const FACES_RULE = `A row needs from 2 to ${MOST_FACES} numbers, one for each face of the die.`;

const row = (least: number, most: number): z.ZodType<number[]> =>
  z.array(wholeNumber(least, most)).min(2, FACES_RULE).max(MOST_FACES, FACES_RULE);

export const weapon: z.ZodType<BloodWeapon> = fields({
  attack: row(0, LIMITS.hp),
  defense: row(-LIMITS.hp, LIMITS.hp).optional(),
  aim: row(-LIMITS.initiative, 0).optional(),
  ...weaponDetails,
}).transform(
  parsedBy(({ attack, defense, aim, ...details }): BloodWeapon => {
    const other = defense ?? aim;
    if (other === undefined || (defense && aim)) {
      throw new InputError('A weapon needs either "defense" (melee) or "aim" (ranged), not both.');
    }
    const key = defense ? 'defense' : 'aim';
    if (other.length !== attack.length) {
      refuse(
        [other.length < attack.length ? key : 'attack'],
        `"attack" has ${attack.length} numbers and "${key}" has ${other.length}. Each row needs one for each face of the die.`,
      );
    }
    return defense ? { attack, defense, ...details } : { attack, aim: other, ...details };
  }),
);

/** The author's tables. The Spear's reach is Quillon's. */
export const starterWeapons: Armory<BloodWeapon> = {
  Shortsword: { attack: [2, 2, 3, 3, 3, 4], defense: [0, 1, 1, 2, 2, 2] },
  Axe: { attack: [1, 1, 1, 6, 6, 7], defense: [0, 0, 1, 1, 1, 2] },
  Spear: { attack: [1, 1, 2, 2, 5, 5], defense: [1, 1, 2, 3, 3, 4], reach: true },
  Shield: { attack: [1, 1, 1, 2, 2, 2], defense: [2, 2, 2, 3, 4, 4] },
  Dagger: { attack: [2, 2, 2, 3, 3, 4], defense: [0, 0, 1, 3, 3, 4] },
  Longbow: { attack: [3, 4, 4, 5, 5, 6], aim: [-3, -3, -2, -2, -2, -1] },
  Shortbow: { attack: [2, 2, 3, 3, 4, 4], aim: [-2, -2, -1, -1, 0, 0] },
  Crossbow: { attack: [1, 2, 2, 2, 6, 6], aim: [-3, -3, -2, -1, 0, 0] },
};
