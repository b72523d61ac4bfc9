import { within } from '../../../core/errors.ts';
import type { Armory } from '../../../core/scenario.ts';
import { parseShape } from '../../../core/shapes.ts';
import { stamina } from '../../../rulesets/stamina/index.ts';
import { options as staminaOptions } from '../../../rulesets/stamina/sheet.ts';
import type { StaminaWeapon } from '../../../rulesets/stamina/weapons.ts';

export interface StaminaArmory {
  readonly ruleset: 'stamina';
  /** Given only where the damage columns are not the usual ones. */
  readonly options?: { readonly bands: readonly number[] };
  readonly weapons: Armory<StaminaWeapon>;
}

export const USUAL_BANDS: readonly number[] = parseShape(staminaOptions, {}).bands;

export const areUsualBands = (bands: readonly number[]): boolean =>
  bands.join() === USUAL_BANDS.join();

export const bandsOf = (armory: StaminaArmory): readonly number[] =>
  armory.options?.bands ?? USUAL_BANDS;

/** Of the options, only the bands bear on weapons. */
export function parseStaminaArmory(weapons: unknown, options: unknown): StaminaArmory {
  const { bands } = within(['options'], () => parseShape(staminaOptions, options ?? {}));
  return {
    ruleset: 'stamina',
    ...(areUsualBands(bands) ? {} : { options: { bands } }),
    weapons: stamina.schema.parseWeapons(weapons),
  };
}

/** Says which weapon, if any, has not one damage number for each band. */
export function bandMismatch(armory: StaminaArmory): string | undefined {
  const { length } = bandsOf(armory);
  const odd = Object.entries(armory.weapons).find(([, { damage }]) => damage.length !== length);
  if (!odd) return undefined;
  const [name, { damage }] = odd;
  return `${name} has ${damage.length} damage numbers, but there are ${length} bands. Give the lowest margin of each in the option "bands".`;
}
