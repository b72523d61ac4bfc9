import { describe, expect, test } from 'vitest';
import { FLAIL, Flail, lines, Maul, SLING, Sling } from '../../../tests/support/weapon-tables.ts';
import { starterWeapons } from '../../rulesets/blood/weapons.ts';
import { importText } from './import.ts';

const json = JSON.stringify;
const both = { ruleset: 'blood', weapons: { Flail, Sling }, warnings: [] };
const yaml = lines(
  'ruleset: blood',
  'weapons:',
  `  Flail: { attack: [${Flail.attack}], defense: [${Flail.defense}] }`,
  `  Sling: { attack: [${Sling.attack}], aim: [${Sling.aim}] }`,
  '',
);

describe('YAML and JSON', () => {
  test.each(
    Object.entries({
      'an armory': yaml,
      'an armory in JSON': json({ ruleset: 'Blood', weapons: { Flail, Sling } }, null, '\t'),
      'what import prints': json(both),
      'a scenario': `${yaml}fighters:\n  - { name: Maren, weapons: [Flail] }\n  - { name: Osk, weapons: [Axe] }`,
      'no ruleset': yaml.replace('ruleset: blood\n', ''),
      'the weapons alone': yaml.replace(/^\S.*\n/gm, ''),
      'a list of weapons': json([
        { name: 'Flail', ...Flail },
        { name: 'Sling', ...Sling },
        { name: 'Flail', ...Flail },
      ]),
      'keys in other cases': yaml
        .replace('ruleset', 'Ruleset')
        .replace('attack', 'ATTACK')
        .replace('defense', 'Defence'),
      'a code fence': `\`\`\`yaml\n# Mine\n${yaml}\`\`\`\n`,
      'typographic dashes': yaml.replaceAll('-1', '−1'),
      'a weapon pasted twice': yaml + yaml.split('\n')[2],
      'all of it pasted twice': yaml + yaml,
      'JSON pasted twice': json(both).repeat(2),
      'JSON pasted twice, a line apart': `${json(both, null, 2)}\r\n\r\n`.repeat(2),
    }),
  )('%s', (_form, text) => {
    expect(importText(text)).toEqual(both);
  });

  test('a scenario with no weapons of its own gives those that its fighters carry', () => {
    const text =
      'ruleset: blood\nfighters: [{ name: A, weapons: [axe] }, { name: B, damage: 1d6 }]';
    expect(importText(text)).toEqual({
      ruleset: 'blood',
      weapons: { Axe: starterWeapons.Axe },
      warnings: [expect.stringContaining('starter weapons')],
    });
  });

  test('of the options of a scenario, the bands stay with its weapons', () => {
    const weapons = { Club: { cost: 1, accuracy: 0, damage: [1, 2] } };
    const text = json({ ruleset: 'stamina', options: { die: 8, bands: [1, 5] }, weapons });
    expect(importText(text)).toEqual({
      ruleset: 'stamina',
      options: { bands: [1, 5] },
      weapons,
      warnings: [],
    });
  });

  test('a Stamina weapon with no cost gets a stand-in', () => {
    const { weapons, warnings } = importText('Club: { damage: [1, 2, 3, 4] }');
    expect([weapons.Club.cost, warnings]).toEqual([
      3,
      [expect.stringContaining('Club has no cost')],
    ]);
  });

  test.each([
    ['a short row', yaml.replace(',8]', ']'), /^a\.yaml:3:12 .*5 numbers/],
    ['a misspelt key', yaml.replace('weapons', 'wepons'), /^a\.yaml:2:1 .*Did you mean "weapons"/],
    ['two tables with one name', yaml.replace('Sling', 'Flail'), /^a\.yaml:4:3 .*"Flail"/],
    ['a reserved name', yaml.replace('Sling', '__proto__'), /^a\.yaml:4:3 .*reserved/],
    ['no weapons', 'ruleset: blood', /no weapons/],
  ])('%s is refused', (_fault, text, message) => {
    expect(() => importText(text, 'a.yaml')).toThrow(message);
  });

  test('the wrong ruleset is refused', () => {
    expect(() => importText(yaml, 'a', { ruleset: 'stamina' })).toThrow('These are Blood weapons');
  });
});

describe('Foundry RollTables', () => {
  const table = (name, pairs, fieldsOf) => ({
    name,
    formula: '1d6',
    _stats: { coreVersion: '12.331' },
    results: pairs
      .map((pair, index) => ({ range: [index + 1, index + 1], weight: 1, ...fieldsOf(pair) }))
      .reverse(),
  });

  test.each(
    Object.entries({
      'version 12': (text) => ({ type: 'text', text }),
      'version 12, in HTML': (pair) => ({
        text: `<p><strong>${pair.replace('/', '</strong>&nbsp;/ ').replace('-', '&minus;')}</p>`,
      }),
      'version 13, by name': (name) => ({ name, description: '<p>A solid blow.</p>' }),
      'version 13, by description': (pair) => ({
        name: '',
        description: `<p>${pair}</p><p>2 hands</p>`,
      }),
      'version 13, with a name for each result': (pair) => ({ name: 'Swing', description: pair }),
      'version 13, with both': (pair) => ({ name: pair, description: `<p>${pair}</p>` }),
      'a stat to a paragraph': (pair) => ({
        text: `<p>Attack: ${pair.replace('/', pair.includes('-') ? '</p><p>Aim: ' : '</p><p>Defense: ')}</p>`,
      }),
    }),
  )('%s', (_version, fieldsOf) => {
    expect(importText(json(table('Flail', FLAIL, fieldsOf)))).toEqual({
      ...both,
      weapons: { Flail },
    });
    expect(
      importText(json([table('Flail', FLAIL, fieldsOf), table('Sling', SLING, fieldsOf)])),
    ).toEqual(both);
  });

  test('a result may span faces', () => {
    const results = [
      { range: [1, 4], text: '1/0' },
      { range: [5, 6], text: '5/2' },
    ];
    expect(importText(json({ name: 'Club', results })).weapons.Club).toEqual({
      attack: [1, 1, 1, 1, 5, 5],
      defense: [0, 0, 0, 0, 2, 2],
    });
  });

  test('a table of damage by margin is a Stamina weapon', () => {
    const ranges = [
      [1, 3],
      [4, 6],
      [7, 9],
      [10, 12],
    ];
    const results = ranges.map((range, band) => ({
      range,
      text: `${Maul.damage[band]} bludgeoning`,
    }));
    const text = json({
      name: 'Maul',
      description: '<p>Costs 5 stamina.</p>',
      formula: '1d12',
      results,
    });
    expect(importText(text)).toEqual({ ruleset: 'stamina', weapons: { Maul }, warnings: [] });
  });

  test.each([
    [FLAIL.slice(0, 5), 'Flail is missing its Attack for face 6'],
    [FLAIL.with(4, 'A goblin'), 't.json, result 2  Flail, face 5: expected two whole numbers'],
    [FLAIL.map(() => 'A goblin'), 'No weapon table was found'],
  ])('%j is refused', (pairs, message) => {
    expect(() => importText(json(table('Flail', pairs, (text) => ({ text }))), 't.json')).toThrow(
      message,
    );
  });
});

test.each(['007', '1.10', '1e3', '0x1F'])('the name %s is text, not a number', (name) => {
  const table = 'cost: 03, damage: [1, 2, 3, 4]';
  for (const text of [`- { name: ${name}, ${table} }`, `${name}: { ${table} }`]) {
    expect(importText(text, 'a.yaml').weapons).toMatchObject({ [name]: { cost: 3 } });
  }
});
