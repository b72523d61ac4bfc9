/** The registry of armories. Their layouts, which a page loads only on demand, are in `layouts.ts`. */

import type { Abilities } from '../../core/ability.ts';
import type { CharacterKeys } from '../../core/character.ts';
import type { Weapon } from '../../core/described.ts';
import { within } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { oneOf, parseShape } from '../../core/shapes.ts';
import { descriptionFor } from '../../rulesets/index.ts';
import { parseAbilities } from './abilities.ts';
import { type BloodArmory, parseBloodArmory } from './blood/armory.ts';
import { parseStaminaArmory, type StaminaArmory } from './stamina/armory.ts';

export const RULESET_IDS = ['blood', 'stamina'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export const byRuleset = <Value>(make: (id: RulesetId) => Value): Record<RulesetId, Value> => ({
  blood: make('blood'),
  stamina: make('stamina'),
});

export const RULESET_NAMES = byRuleset((id) => descriptionFor(id).title);

const PARSERS = { blood: parseBloodArmory, stamina: parseStaminaArmory };

/** Checked weapons and abilities of one ruleset, in the form that a scenario gives them. */
export type ArmoryFile = (BloodArmory | StaminaArmory) & { readonly abilities?: Abilities };

/** Weapons that are yet to be checked. A scenario will do. */
export interface ArmoryData extends CharacterKeys {
  readonly ruleset: string;
  readonly options?: unknown;
  readonly weapons?: unknown;
  readonly abilities?: unknown;
  /** These, and the keys of characters, are for the rules and the character sheet on paper. */
  readonly name?: string | undefined;
  readonly houseRules?: readonly string[] | undefined;
  readonly frontage?: number | undefined;
}

export const parseRulesetId = (name: unknown): RulesetId =>
  parseShape(oneOf('ruleset', RULESET_IDS), name);

/** Checks weapons against their ruleset, and keeps the options that bear on them. */
export const parseTables = ({ ruleset, options, weapons }: ArmoryData): ArmoryFile =>
  PARSERS[within(['ruleset'], () => parseRulesetId(ruleset))](weapons, options);

/** Checks one table, and fills in its defaults. */
export const parseTable = (ruleset: string, table: unknown): Weapon =>
  at<Weapon>(Object.values(parseTables({ ruleset, weapons: { table } }).weapons), 0);

/** As `parseTables`, for an armory that must define every ability it names outside the library. */
export function parseArmory(data: ArmoryData): ArmoryFile {
  const tables = parseTables(data);
  const abilities = parseAbilities(tables.ruleset, data.abilities ?? undefined, tables.weapons);
  return Object.keys(abilities).length === 0 ? tables : { ...tables, abilities };
}

export const isEmpty = ({ weapons, abilities = {} }: ArmoryFile): boolean =>
  Object.keys({ ...weapons, ...abilities }).length === 0;
