import { within } from '../../core/errors.ts';
import type { Armory } from '../../core/scenario.ts';
import { oneOf, parseShape } from '../../core/shapes.ts';
import { schema as blood } from '../../rulesets/blood/schema.ts';
import type { BloodWeapon } from '../../rulesets/blood/weapons.ts';
import { schema as stamina } from '../../rulesets/stamina/schema.ts';
import type { StaminaWeapon } from '../../rulesets/stamina/weapons.ts';

export const RULESET_IDS = ['blood', 'stamina'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export interface BloodArmory {
  readonly ruleset: 'blood';
  readonly weapons: Armory<BloodWeapon>;
}

export interface StaminaArmory {
  readonly ruleset: 'stamina';
  /** Given only where the damage columns are not the usual ones. */
  readonly options?: { readonly bands: readonly number[] };
  readonly weapons: Armory<StaminaWeapon>;
}

/** Checked weapons of one ruleset, in the form that a scenario gives them. */
export type ArmoryFile = BloodArmory | StaminaArmory;

/** Weapons that are yet to be checked. A scenario will do. */
export interface ArmoryData {
  readonly ruleset: string;
  readonly options?: unknown;
  readonly weapons: unknown;
}

export const parseRulesetId = (name: unknown): RulesetId =>
  parseShape(oneOf('ruleset', RULESET_IDS), name);

export function parseArmory({ ruleset, weapons }: ArmoryData): ArmoryFile {
  const id = within(['ruleset'], () => parseRulesetId(ruleset));
  return id === 'blood'
    ? { ruleset: id, weapons: blood.parseWeapons(weapons) }
    : { ruleset: id, weapons: stamina.parseWeapons(weapons) };
}
