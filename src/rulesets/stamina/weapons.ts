import type { Armory } from '../../core/scenario.ts';

export interface StaminaWeapon {
  /** The stamina that one attack takes: never 0. */
  readonly cost: number;
  readonly accuracy: number;
  /** One number for each band of margins. */
  readonly damage: readonly number[];
  /** What a fighter's `resist` may name, in lower case. */
  readonly type?: string | undefined;
  /** How many attacks it makes in a fight, if there is a limit. */
  readonly uses?: number | undefined;
  readonly abilities?: readonly string[] | undefined;
}

/** Only the Arming Sword's damage row is the author's. */
export const starterWeapons: Armory<StaminaWeapon> = {
  'Arming Sword': { cost: 3, accuracy: 0, damage: [2, 5, 9, 14], type: 'slashing' },
  Knife: { cost: 2, accuracy: 0, damage: [1, 3, 6, 10], type: 'piercing' },
  Greataxe: { cost: 5, accuracy: 0, damage: [5, 9, 14, 20], type: 'slashing' },
  Bow: { cost: 4, accuracy: 1, damage: [3, 7, 11, 16], type: 'piercing' },
  Fireball: { cost: 5, accuracy: 1, damage: [7, 8, 10, 12], type: 'fire' },
};
