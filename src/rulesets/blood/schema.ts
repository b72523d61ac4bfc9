import * as z from 'zod';
import { makeDice, parseDice } from '../../core/dice.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { defineScenario, type Scenario, type ScenarioSchema } from '../../core/scenario.ts';
import { fields, inPlaceOf, listOf, oneOf, parsedBy, wholeNumber } from '../../core/shapes.ts';
import { SMART_BOTS } from '../targeting.ts';
import { type BloodWeapon, FACES, isRanged, starterWeapons } from './weapons.ts';

export interface BloodOptions {
  readonly dualWield: 'each' | 'drop-middle';
  readonly shotSpoiledBy: readonly ('hurt' | 'moved')[];
}

export interface BloodTraits {
  /** Rolled on 1d6 if not given. */
  readonly initiative?: number | undefined;
  readonly baseDefense: number;
  /** The dice that a simple monster rolls as its Attack. */
  readonly damage?: string | undefined;
}

export type BloodScenario = Scenario<BloodOptions, BloodWeapon, BloodTraits>;

export const DEFAULT_HP = 10;

const row = (least: number, most: number): z.ZodType<number[]> =>
  z
    .array(wholeNumber(least, most))
    .length(FACES, `A row needs ${FACES} numbers, one for each face of the die.`);

const weapon = fields({
  attack: row(0, LIMITS.hp),
  defense: row(0, LIMITS.hp).optional(),
  aim: row(-LIMITS.initiative, 0).optional(),
}).transform(
  parsedBy(({ attack, defense, aim }): BloodWeapon => {
    if (defense && !aim) return { attack, defense };
    if (aim && !defense) return { attack, aim };
    throw new InputError('A weapon needs either "defense" (melee) or "aim" (ranged), not both.');
  }),
);

/** A fighter wields one melee weapon, two melee weapons or one ranged weapon. */
export function checkLoadout(name: string, weapons: readonly BloodWeapon[]): void {
  if (weapons.length === 1 || (weapons.length === 2 && !weapons.some(isRanged))) return;
  const message =
    weapons.length === 0
      ? `${name} has no weapon. Give it "weapons", or "damage" dice as a simple monster.`
      : `${name} can wield one melee weapon, two melee weapons or one ranged weapon.`;
  throw new InputError([{ path: ['weapons'], message }]);
}

export const schema: ScenarioSchema<BloodScenario> = defineScenario({
  ruleset: 'blood',
  bots: ['high-die', ...SMART_BOTS],
  defaultHp: DEFAULT_HP,
  options: fields({
    dualWield: oneOf('way to dual wield', ['each', 'drop-middle']).default('each'),
    shotSpoiledBy: listOf(oneOf('way to spoil a shot', ['hurt', 'moved'])).default([]),
  }),
  weapon,
  starterWeapons,
  traits: {
    initiative: wholeNumber(0, LIMITS.initiative).optional(),
    baseDefense: inPlaceOf(
      ['ac', 'armor', 'armorclass', 'defense', 'defence'],
      '0 for an ascending AC up to 13, 1 up to 16, 2 up to 19, and 3 above that.',
      wholeNumber(0, LIMITS.hp).default(0),
    ),
    damage: z
      .union([z.string(), z.int()], { error: 'Expected dice, such as 1d6 or 2d4+1.' })
      .transform(parsedBy((text) => makeDice(parseDice(String(text)))))
      .optional(),
  },
  diceKeys: ['damage'],
  checkFighter({ name, damage }, weapons) {
    if (damage === undefined) checkLoadout(name, weapons);
    else if (weapons.length > 0) {
      const message = `${name} has both "weapons" and "damage". A simple monster has no weapons.`;
      throw new InputError([{ path: ['damage'], message }]);
    }
  },
});
