import { expect, test } from 'vitest';
import { brief } from '../../../tests/support/monsters.ts';
import { lines } from '../../../tests/support/weapon-tables.ts';
import { importMonsters, importWeaponsOrMonsters } from './import.ts';

const GORE =
  'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 (2d6 + 3) piercing damage.';
const TWICE = 'The ox makes two gore attacks.';
const ACTIONS = [
  { name: 'Multiattack', desc: TWICE },
  { name: 'Gore', desc: GORE },
];
const OX = 'Fog Ox: 45, 1, 2d6+3/2d6+3';

test.each(
  Object.entries({
    'a list under a key': {
      count: 1,
      results: [
        {
          name: 'Fog Ox',
          armor_class: [{ type: 'natural', value: 15 }],
          hit_points: 45,
          actions: ACTIONS,
        },
      ],
    },
    'monsters by name': {
      monsters: {
        'Fog Ox': {
          stats: { armorClass: 15, hitPoints: 45 },
          attacks: [{ name: 'gore', count: 2, damage: { dice: '2d6', bonus: 3 } }],
        },
      },
    },
    'JSON within JSON': [
      {
        pk: 'ox',
        fields: { name: 'Fog Ox', ac: 15, hp: 45, actions_json: JSON.stringify(ACTIONS) },
      },
    ],
    'tags in the text': {
      name: 'Fog Ox',
      ac: [{ ac: 15, from: ['hide'] }],
      hp: { average: 45, formula: '6d10 + 12' },
      action: [
        { name: 'Multiattack', entries: [TWICE] },
        {
          name: 'Gore',
          entries: ['{@atk mw} {@hit 5} to hit. {@h}10 ({@damage 2d6 + 3}) piercing damage.'],
        },
      ],
    },
    'a stat line as a value': { name: 'Fog Ox', statblock: 'AC 15, HP 45, Att 2 × gore (2d6+3)' },
    'a Foundry actor': {
      name: 'Fog Ox',
      system: { attributes: { ac: { flat: 15, calc: 'natural' }, hp: { value: 5, max: 45 } } },
      items: ACTIONS.map(({ name, desc }) => ({
        name,
        system: { description: { value: `<p>${desc}</p>` } },
      })),
      prototypeToken: { name: 'Ox' },
    },
  }),
)('%s', (_shape, data) => {
  const text = JSON.stringify(data, null, 2);
  expect([brief(text, 'a.json'), brief(text, 'pasted')]).toEqual([[OX], [OX]]);
  expect(importWeaponsOrMonsters(text, 'a.json').monsters).toHaveLength(1);
});

test('a Foundry actor whose figures must be worked out is marked', () => {
  const actor = {
    name: 'Reed Wolf',
    system: {
      abilities: { str: { value: 16 } },
      attributes: { ac: { flat: 18, calc: 'default' }, hp: { max: 26 } },
    },
    items: [{ name: 'Bite', system: { damage: { base: { number: 2, denomination: 6 } } } }],
  };
  const [{ monster, doubts }] = importMonsters(JSON.stringify(actor)).read;
  expect(monster).toMatchObject({ hp: 26, baseDefense: 0, damage: '2d6+3' });
  expect(doubts).toEqual([
    expect.stringContaining('no Defense'),
    expect.stringContaining('worked out'),
  ]);
});

test('YAML may hold several documents, and a name that looks like a number', () => {
  const text = lines(
    'name: 007',
    'hd: 2',
    'ac: 7',
    'attacks: 2',
    'damage: [1-4, 1-6]',
    '---',
    'name: Lost',
    'ac: 7',
  );
  expect(brief(text, 'a.yaml')).toEqual([
    '007: 2d8, 0, 1d4/1d6',
    expect.stringMatching(/^a.yaml:7 Lost: It has no HP/),
  ]);
});

test('front matter joins the stats below it, and yields to a stat block', () => {
  const note = (name, ...body) =>
    lines('---', `name: ${name}`, 'hp: 7', 'ac: 15', '---', `# ${name}`, ...body);
  const block = ['```statblock', 'name: Nob', 'hp: 7', 'ac: 15', 'damage: 1d6', '```'];
  expect(
    brief(lines(note('Hob', '**Attacks:** 2 claws (1d4)', ''), note('Nob', ...block))),
  ).toEqual(['Hob: 7, 1, 1d4/1d4', 'Nob: 7, 1, 1d6']);
});

test('a file that is not valid is refused at its fault', () => {
  expect(() => importMonsters('[\n{"name": "Hob", "hp": 4,\n"ac" 7}]', 'a.json')).toThrow(
    /^a\.json:3:/,
  );
});
