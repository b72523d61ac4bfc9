import { bandNames, bandRanges } from '../../../core/described.ts';
import { at } from '../../../core/lists.ts';
import type { StaminaWeapon } from '../../../rulesets/stamina/weapons.ts';
import { isMissile } from '../../missiles.ts';
import type { Grid, Layout } from '../write/layout.ts';
import { bandMismatch, bandsOf, type StaminaArmory } from './armory.ts';

/** Melee goes without saying, unless the weapon's name would be read as saying otherwise. */
function rangeOf(name: string, { reach, ranged }: StaminaWeapon): string | null {
  const words = [reach && 'reach', ranged && 'ranged'].filter(Boolean).join(' and ');
  return words || (isMissile(name) ? 'melee' : null);
}

export function staminaLayout(armory: StaminaArmory): Layout {
  const all = Object.entries(armory.weapons);
  const names = bandNames(bandsOf(armory));
  const rangeHead = all.some((weapon) => rangeOf(...weapon)) ? ['Range'] : [];
  const rowAWeapon = (prefix: string, asText: (text: string) => string): Grid => ({
    header: [
      'Weapon',
      'Cost',
      'Accuracy',
      ...names.map((band) => prefix + band),
      'Type',
      ...rangeHead,
    ],
    rows: all.map(([name, weapon]) => [
      asText(name),
      weapon.cost,
      weapon.accuracy,
      ...weapon.damage,
      weapon.type === undefined ? null : asText(weapon.type),
      ...rangeHead.map(() => rangeOf(name, weapon)),
    ]),
  });
  return {
    fault: bandMismatch(armory),
    typed: true,
    sheet: () => rowAWeapon('Damage ', String),
    tables: (asText) => [rowAWeapon('', asText)],
    lists: () =>
      all.map(([name, weapon]) => ({
        name,
        notation: [],
        formula: '1d12',
        details: Object.entries({
          Cost: weapon.cost,
          Accuracy: weapon.accuracy,
          Type: weapon.type ?? null,
          Range: rangeOf(name, weapon),
        }).flatMap(([label, value]) => (value === null ? [] : [[label, value] as const])),
        results: bandRanges(bandsOf(armory)).map((range, band) => ({
          ...range,
          heading: `${at(names, band)}:`,
          text: String(at(weapon.damage, band)),
        })),
      })),

    help: ['Look up the damage by the margin of the hit.'],
  };
}
