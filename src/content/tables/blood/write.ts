import { at, range } from '../../../core/lists.ts';
import { type BloodWeapon, FACES, isRanged } from '../../../rulesets/blood/weapons.ts';
import type { Layout } from '../write/layout.ts';
import type { BloodArmory } from './armory.ts';

/** A minus sign alone would make a row read as Aim, so a melee weapon with one is called so. */
const notationOf = (weapon: BloodWeapon): string[] =>
  isRanged(weapon)
    ? ['Attack/Aim']
    : ['Attack/Defense', ...(weapon.defense.some((value) => value < 0) ? ['Melee'] : [])];

/** Given for any die but the usual one, so that a short table is not taken for a damaged one. */
const sidesOf = ({ attack }: BloodWeapon): number[] =>
  attack.length === FACES ? [] : [attack.length];

/** A weapon's results as the author writes them. An Aim of 0 keeps its minus, to mark it as Aim. */
const pairsOf = (weapon: BloodWeapon): string[] =>
  weapon.attack.map((attack, face) =>
    isRanged(weapon)
      ? `${attack}/-${Math.abs(at(weapon.aim, face))}`
      : `${attack}/${at(weapon.defense, face)}`,
  );

export function bloodLayout({ weapons }: BloodArmory): Layout {
  const all = Object.entries(weapons);
  const hasSides = all.some(([, weapon]) => sidesOf(weapon).length > 0);
  const hasReach = all.some(([, { reach }]) => reach);
  const rangeHead = hasReach ? ['Range'] : [];
  const rangeCell = (weapon: BloodWeapon): (string | null)[] =>
    rangeHead.map(() => (weapon.reach ? 'reach' : null));
  const kindOf = (weapon: BloodWeapon): string => [notationOf(weapon), sidesOf(weapon)].join();
  return {
    typed: false,
    sheet: () => ({
      header: [
        'Weapon',
        'Roll',
        'Attack',
        'Defense',
        'Aim',
        ...(hasSides ? ['Sides'] : []),
        ...rangeHead,
      ],
      rows: all.flatMap(([name, weapon]) =>
        weapon.attack.map((attack, face) => [
          name,
          face + 1,
          attack,
          ...(isRanged(weapon) ? [null, at(weapon.aim, face)] : [at(weapon.defense, face), null]),
          ...(hasSides ? [weapon.attack.length] : []),
          ...rangeCell(weapon),
        ]),
      ),
    }),
    // Melee and ranged weapons have tables of their own, as has each size of die.
    tables: (asText) =>
      [...new Map(all.map(([, weapon]) => [kindOf(weapon), weapon]))].map(([kind, like]) => ({
        header: [
          ['Weapon', ...notationOf(like)].join(', '),
          ...range(1, like.attack.length).map(String),
          ...sidesOf(like).map(() => 'Sides'),
          ...rangeHead,
        ],
        rows: all
          .filter(([, weapon]) => kindOf(weapon) === kind)
          .map(([name, weapon]) => [
            asText(name),
            ...pairsOf(weapon),
            ...sidesOf(weapon),
            ...rangeCell(weapon),
          ]),
      })),
    lists: () =>
      all.map(([name, weapon]) => ({
        name,
        notation: notationOf(weapon),
        formula: `1d${weapon.attack.length}`,
        details: [
          ...sidesOf(weapon).map((sides) => ['Sides', sides] as const),
          ...(weapon.reach ? [['Range', 'reach'] as const] : []),
        ],
        results: pairsOf(weapon).map((text, index) => {
          const face = index + 1;
          return { low: face, high: face, heading: `${face}.`, text };
        }),
      })),

    help: [],
  };
}
