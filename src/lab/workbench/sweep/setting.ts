import type { CharacterKeys } from '../../../core/character.ts';
import { LIMITS } from '../../../core/limits.ts';
import { range } from '../../../core/lists.ts';
import type { Armory } from '../../../core/scenario.ts';
import { parseShape, wholeNumber } from '../../../core/shapes.ts';
import type { SettingValue, Weapon } from '../jobs.ts';
import type { Parameter } from '../results.ts';

/** A scenario with settings changed, which is yet to be checked. */
export interface Variant extends CharacterKeys {
  readonly ruleset: string;
  readonly options: unknown;
  readonly weapons: Armory<Weapon>;
  readonly fighters: readonly { readonly name: string }[];
}

/**
 * Changes are made in this order. A character is changed as it was written, and worked out afresh
 * before any number of its sheet is set. A change of class keeps the level, so it precedes one of
 * level. A change of headcount renames fighters, so it comes last.
 */
export const STAGES = ['class', 'character', 'sheet', 'headcount'] as const;

export interface Setting extends Parameter {
  /** `sheet` by default. */
  readonly stage?: (typeof STAGES)[number];
  /** Reads a list of values, where they are not plain numbers or words. */
  readonly parse?: ((text: string) => SettingValue[]) | undefined;
  set(variant: Variant, value: SettingValue): Variant;
}

export const stageOf = ({ stage = 'sheet' }: Setting): number => STAGES.indexOf(stage);

export const changesCharacters = (setting: Setting): boolean =>
  stageOf(setting) < STAGES.indexOf('sheet');

export const around = (value: number, least: number, most = Infinity): number[] =>
  range(Math.max(least, value - 3), Math.min(most, value + 3));

export const checked = (
  value: SettingValue,
  least: number = -LIMITS.hp,
  most: number = LIMITS.hp,
): number => parseShape(wholeNumber(least, most), value);

/** The names of a setting that is one fighter's or one group's, or with no `owner`, everyone's. */
export const ownedBy = (
  owner: string | null,
  key: string,
  noun: string,
): Omit<Parameter, 'values'> => ({
  setting: owner === null ? key : `${owner}.${key}`,
  group: owner === null ? 'Everyone' : 'Fighters',
  label: `${owner ?? 'Everyone'}'s ${noun}`,
});

/** The variant with some of its fighters changed. */
export const withMembers = (
  variant: Variant,
  members: readonly string[],
  change: (fighter: Variant['fighters'][number]) => object,
): Variant => ({
  ...variant,
  fighters: variant.fighters.map((fighter) =>
    members.includes(fighter.name) ? { ...change(fighter), name: fighter.name } : fighter,
  ),
});
