import { describe, expect, test } from 'vitest';
import { brief } from '../../../../tests/support/monsters.ts';
import { bloodFight } from '../../../../tests/support/script.ts';
import { importMonsters } from '../import.ts';

test.each([
  ['Att 1 × shortbow (1d6)', '1d6 ranged'],
  ['Att 2 × sling (1d4), 1 × bite (1d6)', '1d4 ranged/1d4 ranged/1d6'],
  ['Att 1 × thrown rock (2d6)', '2d6 ranged'],
  ['Att 1 spit (far) +2 (1d4)', '1d4 ranged'],
  ["Att 1 × quill (1d4, 60' range)", '1d4 ranged'],
  ['Att 1 crossbow, Dmg 1d8', '1d8 ranged'],
  ['Att 1 × sword (1d8) or 1 × bow (1d6)', '1d8'],
  ['Att 1 spear (close/far) +2 (1d6)', '1d6'],
  ['Att 1 tentacle (near) +2 (1d6)', '1d6'],
  ['Att 1 × elbow (1d4)', '1d4'],
])('%s deals %s', (attacks, damage) => {
  expect(brief(`Hob: AC 12, HP 9, ${attacks}`)).toEqual([`Hob: 9, 0, ${damage}`]);
});

test.each([
  ['Spit. Ranged Weapon Attack: +3 to hit, range 30 ft.', '1d6 ranged'],
  ['Javelin. Melee or Ranged Weapon Attack: +3 to hit, reach 5 ft. or range 30 ft.', '1d6'],
  ['Bow. Melee Weapon Attack: +3 to hit, reach 5 ft.', '1d6'],
])('%s deals %s', (attack, damage) => {
  const text = `Hob\nArmor Class 12\nHit Points 9\nActions\n${attack} Hit: 3 (1d6) damage.`;
  expect(brief(text)).toEqual([`Hob: 9, 0, ${damage}`]);
});

describe('Morale', () => {
  const { abilities, monsters } = importMonsters('Hob: AC 12, HP 3, Att 1 × bite (1d4), ML 7');
  const band = (count) =>
    bloodFight({ Ana: {}, Hob: { ...monsters[0], count } }, { abilities, lots: Array(9).fill(1) });
  const fell = (fight, number) => fight.edit({ kind: 'hp', fighter: `Hob ${number}`, hp: 0 });

  test('is one roll for all at the first fall, and one more when half are gone', () => {
    const fight = fell(band(6), 1).roll('Hob 2', 3, 4);
    expect(fell(fight, 2).awaited()).toEqual(['Ana']);
    expect(fell(fight, 3).roll('Hob 4', 4, 4).match.result.winner).toBe('Ana');
  });

  test('is one roll for a fall that is both the first and the half', () => {
    const fight = fell(band(2), 1).roll('Hob 2', 3, 4);
    expect(fight.awaited()).toEqual(['Ana']);
  });
});
