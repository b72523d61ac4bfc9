import type { Armory } from '../../../core/scenario.ts';
import { blood } from '../../../rulesets/blood/index.ts';
import type { BloodWeapon } from '../../../rulesets/blood/weapons.ts';

export interface BloodArmory {
  readonly ruleset: 'blood';
  readonly weapons: Armory<BloodWeapon>;
}

export const parseBloodArmory = (weapons: unknown): BloodArmory => ({
  ruleset: 'blood',
  weapons: blood.schema.parseWeapons(weapons),
});
