import { range } from '../../src/core/lists.ts';

/** An armory of melee weapons as CSV. The bits of a weapon's number say where its rows rise. */
export function manyWeapons(count: number): string {
  const rows = range(1, count).flatMap((weapon) => {
    let [attack, defense] = [1, 0];
    return range(1, 6).map((face) => {
      attack += (weapon >> (face - 1)) & 1;
      defense += (weapon >> (face + 5)) & 1;
      return `Club ${weapon},${face},${attack},${defense}`;
    });
  });
  return ['Weapon,Roll,Attack,Defense', ...rows].join('\n');
}
