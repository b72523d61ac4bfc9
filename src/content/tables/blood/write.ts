import { at } from '../../../core/lists.ts';
import { type BloodWeapon, FACES, isRanged } from '../../../rulesets/blood/weapons.ts';
import type { Layout } from '../write/layout.ts';
import { ALL_FACES, type BloodArmory } from './armory.ts';

const notationOf = (weapon: BloodWeapon): string =>
  isRanged(weapon) ? 'Attack/Aim' : 'Attack/Defense';

/** A weapon's results as the author writes them. An Aim of 0 keeps its minus, to mark it as Aim. */
const pairsOf = (weapon: BloodWeapon): string[] =>
  weapon.attack.map((attack, face) =>
    isRanged(weapon)
      ? `${attack}/-${Math.abs(at(weapon.aim, face))}`
      : `${attack}/${at(weapon.defense, face)}`,
  );

export function bloodLayout({ weapons }: BloodArmory): Layout {
  const all = Object.entries(weapons);
  return {
    typed: false,
    sheet: () => ({
      header: ['Weapon', 'Roll', 'Attack', 'Defense', 'Aim'],
      rows: all.flatMap(([name, weapon]) =>
        weapon.attack.map((attack, face) => [
          name,
          face + 1,
          attack,
          ...(isRanged(weapon) ? [null, at(weapon.aim, face)] : [at(weapon.defense, face), null]),
        ]),
      ),
    }),
    // One table for the melee weapons, and one for the ranged.
    tables: (asText) =>
      [...new Set(all.map(([, weapon]) => notationOf(weapon)))].map((notation) => ({
        header: [`Weapon, ${notation}`, ...ALL_FACES.map(String)],
        rows: all
          .filter(([, weapon]) => notationOf(weapon) === notation)
          .map(([name, weapon]) => [asText(name), ...pairsOf(weapon)]),
      })),
    lists: () =>
      all.map(([name, weapon]) => ({
        name,
        notation: [notationOf(weapon)],
        details: [],
        results: pairsOf(weapon).map((text, index) => {
          const face = index + 1;
          return { low: face, high: face, heading: `${face}.`, text };
        }),
      })),
    formula: `1d${FACES}`,
    help: [],
  };
}
