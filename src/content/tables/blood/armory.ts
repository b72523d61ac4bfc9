import type { Armory } from '../../../core/scenario.ts';
import { schema } from '../../../rulesets/blood/schema.ts';
import type { BloodWeapon } from '../../../rulesets/blood/weapons.ts';

export interface BloodArmory {
  readonly ruleset: 'blood';
  readonly weapons: Armory<BloodWeapon>;
}

export const parseBloodArmory = (weapons: unknown): BloodArmory => ({
  ruleset: 'blood',
  weapons: schema.parseWeapons(weapons),
});
