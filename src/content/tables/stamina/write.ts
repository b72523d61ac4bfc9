import { bandNames, bandRanges } from '../../../core/described.ts';
import { at } from '../../../core/lists.ts';
import type { Grid, Layout } from '../write/layout.ts';
import { bandMismatch, bandsOf, type StaminaArmory } from './armory.ts';

export function staminaLayout(armory: StaminaArmory): Layout {
  const all = Object.entries(armory.weapons);
  const names = bandNames(bandsOf(armory));
  const rowAWeapon = (prefix: string, asText: (text: string) => string): Grid => ({
    header: ['Weapon', 'Cost', 'Accuracy', ...names.map((band) => prefix + band), 'Type'],
    rows: all.map(([name, { cost, accuracy, damage, type }]) => [
      asText(name),
      cost,
      accuracy,
      ...damage,
      type === undefined ? null : asText(type),
    ]),
  });
  return {
    fault: bandMismatch(armory),
    typed: true,
    sheet: () => rowAWeapon('Damage ', String),
    tables: (asText) => [rowAWeapon('', asText)],
    lists: () =>
      all.map(([name, { cost, accuracy, damage, type }]) => ({
        name,
        notation: [],
        formula: '1d12',
        details: [
          ['Cost', cost],
          ['Accuracy', accuracy],
          ...(type === undefined ? [] : [['Type', type] as const]),
        ],
        results: bandRanges(bandsOf(armory)).map((range, band) => ({
          ...range,
          heading: `${at(names, band)}:`,
          text: String(at(damage, band)),
        })),
      })),

    help: ['Look up the damage by the margin of the hit.'],
  };
}
