/** Abilities on paper, and what else of a weapon is no part of its table. */

import { describeAbility } from '../../../combat/abilities/sentences.ts';
import type { Abilities } from '../../../core/ability.ts';
import { counted, listed } from '../../../core/wording.ts';
import { type Bearer, givenBy, namesOn, reachedFrom, withLibrary } from '../abilities.ts';
import type { ArmoryData, ArmoryFile } from '../armory.ts';
import { layoutOf } from '../layouts.ts';
import { type Html, html } from './html.ts';

export interface WeaponDetails extends Bearer {
  readonly type?: string | undefined;
  readonly uses?: number | undefined;
  readonly reach?: boolean | undefined;
  readonly ranged?: boolean | undefined;
}

/** An armory's own abilities, those on its weapons and any `more`, with the conditions they give. */
export function abilitiesToPrint(armory: ArmoryFile, more: readonly string[] = []): Abilities {
  const { ruleset, weapons, abilities = {} } = armory;
  const names = [...more, ...namesOn(Object.values<Bearer>(weapons)), ...Object.keys(abilities)];
  return reachedFrom(names, withLibrary(ruleset, abilities), givenBy);
}

/** Such as `Deals fire damage. 6 attacks a fight. Has Venom.` */
export const detailsInWords = ({
  type,
  uses,
  reach,
  ranged,
  abilities = [],
}: WeaponDetails): string =>
  [
    ranged && 'Is ranged.',
    reach && 'Has reach, so it may attack from the back rank.',
    type !== undefined && `Deals ${type} damage.`,
    uses !== undefined && `${counted(uses, 'attack')} a fight.`,
    abilities.length > 0 && `Has ${listed(abilities)}.`,
  ]
    .filter(Boolean)
    .join(' ');

/** The end of a rules sheet; nothing for an armory of plain tables. */
export function abilitiesSection(
  armory: ArmoryFile,
  abilities: Abilities,
  { houseRules = [] }: ArmoryData,
  hasRanks: boolean,
): Html {
  const unsaid = {
    ...(layoutOf(armory).typed && { type: undefined }),
    ...(!hasRanks && { reach: undefined, ranged: undefined }),
  };
  const lines = [
    ...(houseRules.length > 0 ? [['House rules', `Everyone has ${listed(houseRules)}.`]] : []),
    ...Object.entries<WeaponDetails>(armory.weapons).map(([name, table]) => [
      name,
      detailsInWords({ ...table, ...unsaid }),
    ]),
    ...Object.entries(abilities).map(([name, rules]) => [name, describeAbility(rules)]),
  ].flatMap(([name = '', words]) => (words ? html`<p><b>${name}.</b> ${words}</p>` : []));
  return lines.length === 0 ? html`` : html`<section><h2>Abilities</h2>${lines}</section>`;
}
