import { expect, test } from 'vitest';
import { blood } from '../../rulesets/blood/index.ts';
import { stamina } from '../../rulesets/stamina/index.ts';
import { titleOf } from '../table/captions.ts';
import { draftOf } from './draft.ts';

const ambush = blood.schema.parse({
  ruleset: 'blood',
  weapons: { axe: { attack: [9, 9, 9, 9, 9, 9], defense: [0, 0, 0, 0, 0, 0] } },
  fighters: [
    { name: 'Maren', hp: 3, maxHp: 12, initiative: 5, weapons: ['Axe'] },
    { name: 'Goblin', side: 'foes', count: 3, damage: '1d4', bot: 'smart' },
    { name: 'Goblin 4', side: 'foes', hp: 2, damage: '1d4', bot: 'smart' },
    { name: 'Ogre', side: 'foes', baseDefense: 1, damage: '2d4', hidden: true },
  ],
});
const duel = stamina.schema.parse({
  ruleset: 'stamina',
  options: { breath: 3 },
  fighters: [
    { name: 'Maren', stamina: 7, attackBonus: 1, maxRecovery: 0, weapons: ['Knife', 'Bow'] },
    { name: 'Troll', defenseBonus: -1, resist: { fire: 2 }, weapons: ['Greataxe'] },
  ],
});

const barrow = blood.schema.parse({
  ruleset: 'blood',
  options: { initiativeBy: 'group' },
  abilities: { Hex: { when: 'hit', then: { give: 'Poisoned', to: 'foe' } }, Marked: [] },
  houseRules: ['Brutal'],
  weapons: { Fang: { attack: [1, 2], defense: [0, 1], uses: 3, abilities: ['Hex'] } },
  fighters: [
    { name: 'Maren', dice: 3, initiative: '1d6+2', weapons: ['Longbow'], carries: ['Dagger'] },
    { name: 'Osk', weapons: ['Fang'], abilities: ['Potion'], notes: 'Owes 5 gold', id: 'o' },
    { name: 'Wight', count: 2, hp: '3d8', damage: ['1d4', { name: 'Bite', dice: '1d6' }] },
  ],
});

test.each([
  [blood, barrow],
  [blood, ambush],
  [stamina, duel],
])('a scenario loses nothing on its way through the builder (%#)', (ruleset, scenario) => {
  expect(ruleset.schema.parse(draftOf(ruleset, scenario))).toEqual(scenario);
});

test('a group is one entry for as far as it is alike, and only changed weapons are kept', () => {
  const { fighters, weapons } = draftOf(blood, ambush);
  expect(fighters.map(({ name, count }) => [name, count])).toEqual([
    ['Maren', undefined],
    ['Goblin', 3],
    ['Goblin 4', undefined],
    ['Ogre', undefined],
  ]);
  expect(Object.keys(weapons)).toEqual(['Axe']);
});

test('a title counts a group, and leaves out whoever is hidden', () => {
  expect(titleOf(ambush.fighters)).toBe('Maren against 4 × Goblin');
});
