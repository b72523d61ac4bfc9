import type { Armory } from '../../core/scenario.ts';

export interface WeaponDetails {
  /** What a `type` test may name, in lower case. */
  readonly type?: string | undefined;
  /** How many attacks it makes in a fight, if there is a limit. */
  readonly uses?: number | undefined;
  readonly abilities?: readonly string[] | undefined;
}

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

/** The author's tables. */
export const starterWeapons: Armory<BloodWeapon> = {
  Shortsword: { attack: [2, 2, 3, 3, 3, 4], defense: [0, 1, 1, 2, 2, 2] },
  Axe: { attack: [1, 1, 1, 6, 6, 7], defense: [0, 0, 1, 1, 1, 2] },
  Spear: { attack: [1, 1, 2, 2, 5, 5], defense: [1, 1, 2, 3, 3, 4] },
  Shield: { attack: [1, 1, 1, 2, 2, 2], defense: [2, 2, 2, 3, 4, 4] },
  Dagger: { attack: [2, 2, 2, 3, 3, 4], defense: [0, 0, 1, 3, 3, 4] },
  Longbow: { attack: [3, 4, 4, 5, 5, 6], aim: [-3, -3, -2, -2, -2, -1] },
  Shortbow: { attack: [2, 2, 3, 3, 4, 4], aim: [-2, -2, -1, -1, 0, 0] },
  Crossbow: { attack: [1, 2, 2, 2, 6, 6], aim: [-3, -3, -2, -1, 0, 0] },
};
