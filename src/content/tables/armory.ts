import { within } from '../../core/errors.ts';
import { range } from '../../core/lists.ts';
import type { Armory } from '../../core/scenario.ts';
import { oneOf, parseShape } from '../../core/shapes.ts';
import { schema as blood } from '../../rulesets/blood/schema.ts';
import { type BloodWeapon, FACES } from '../../rulesets/blood/weapons.ts';
import { schema as stamina, options as staminaOptions } from '../../rulesets/stamina/schema.ts';
import type { StaminaWeapon } from '../../rulesets/stamina/weapons.ts';

export const RULESET_IDS = ['blood', 'stamina'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export const RULESET_NAMES = { blood: 'Blood', stamina: 'Stamina' } as const;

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
  /** What fighters start with, for a rules sheet. */
  readonly hp?: number | undefined;
  readonly options?: unknown;
  readonly weapons?: unknown;
}

export const ALL_FACES: readonly number[] = range(1, FACES);

export const USUAL_BANDS: readonly number[] = parseShape(staminaOptions, {}).bands;

export const areUsualBands = (bands: readonly number[]): boolean =>
  bands.join() === USUAL_BANDS.join();

export const bandsOf = (armory: StaminaArmory): readonly number[] =>
  armory.options?.bands ?? USUAL_BANDS;

/** Bands as a table heads them: `1-3`, `4`, `5+`. */
export const bandNames = (bands: readonly number[]): string[] =>
  bands.map((low, band) => {
    const next = bands[band + 1];
    if (next === undefined) return `${low}+`;
    return next === low + 1 ? `${low}` : `${low}-${next - 1}`;
  });

export const parseRulesetId = (name: unknown): RulesetId =>
  parseShape(oneOf('ruleset', RULESET_IDS), name);

/** Checks weapons against their ruleset. Of the options, only Stamina's bands bear on them. */
export function parseArmory({ ruleset, options, weapons }: ArmoryData): ArmoryFile {
  const id = within(['ruleset'], () => parseRulesetId(ruleset));
  if (id === 'blood') return { ruleset: id, weapons: blood.parseWeapons(weapons) };
  const { bands } = within(['options'], () => parseShape(staminaOptions, options ?? {}));
  return {
    ruleset: id,
    ...(areUsualBands(bands) ? {} : { options: { bands } }),
    weapons: stamina.parseWeapons(weapons),
  };
}

/** Says which weapon, if any, has not one damage number for each band. */
export function bandMismatch(armory: ArmoryFile): string | undefined {
  if (armory.ruleset === 'blood') return undefined;
  const { length } = bandsOf(armory);
  const odd = Object.entries(armory.weapons).find(([, { damage }]) => damage.length !== length);
  if (!odd) return undefined;
  const [name, { damage }] = odd;
  return `${name} has ${damage.length} damage numbers, but there are ${length} bands. Give the lowest margin of each in the option "bands".`;
}
