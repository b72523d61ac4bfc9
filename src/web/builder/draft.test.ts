import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { writeScenario } from '../../content/scenario-file.ts';
import { blood } from '../../rulesets/blood/index.ts';
import { stamina } from '../../rulesets/stamina/index.ts';
import { titleOf } from '../table/captions.ts';
import { draftOf, fileOf, parseDraft } from './draft.ts';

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

const DOORWAY = `ruleset: blood
options:
  dualWield: each
  shotSpoiledBy: []
stats: {Might: 0, Wits: 1}
pools:
  Magic: {max: Wizard}
  Fury: {max: 3, start: empty, refill: fight}
classes:
  Fighter:
    - {hp: 2, abilities: [Parry], weapons: [Spear]}
    - {hp: 1d6, stats: {Might: 1}}
  Wizard:
    - {weapons: [Dagger]}
baseline:
  hp: 6 + Might
abilities:
  Parry: [{when: struck, if: [damage >= 3, {not: Might < 0}], then: [{damage: -1d6}]}]
frontage: 2
surprised: foes
fighters:
  - {name: Brann, side: party, class: {Fighter: 2}, stats: {Wits: 0}, items: {Rope: 2}}
  - {name: Ila, side: party, class: {Wizard: 1}, rank: back, hp: 10, pools: {Magic: 0}}
  - {name: Goblin, side: foes, count: 6, hp: 4, damage: 1d6, hidden: true}
`;
const doorway = blood.schema.parse(parse(DOORWAY));
const yard = stamina.schema.parse({
  ruleset: 'stamina',
  stats: { Endurance: 0 },
  baseline: { stamina: '6 + Endurance', abilities: 'Riposte' },
  classes: { Duellist: [{ stamina: 2, weapons: 'Knife' }] },
  fighters: [
    { name: 'Maren', class: 'duellist', stats: { endurance: 2 }, abilities: 'Rage' },
    { name: 'Osk', class: { Duellist: 1 }, hp: 3, maxHp: '8 + level', stamina: 10 },
  ],
});

test.each([
  [blood, doorway],
  [stamina, yard],
  [blood, barrow],
  [blood, ambush],
  [stamina, duel],
])('a scenario loses nothing on its way through the builder (%#)', (ruleset, scenario) => {
  const sheetsOf = ({ fighters, ...keys }) => [
    keys,
    fighters.map(({ written, ...sheet }) => sheet),
  ];
  const draft = draftOf(ruleset, scenario);
  const stored = parseDraft(JSON.parse(JSON.stringify(draft)));
  for (const kept of [draft, stored, parse(writeScenario(fileOf(draft)))]) {
    expect(sheetsOf(ruleset.schema.parse(kept))).toEqual(sheetsOf(scenario));
  }
});

test('a file with characters is saved as it was written', () => {
  expect(writeScenario(fileOf(draftOf(blood, doorway)))).toBe(DOORWAY);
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
