import { describe, expect, test } from 'vitest';
import { lines, Maul, Rapier, sample } from '../../../../tests/support/weapon-tables.ts';
import { importText } from '../import.ts';

describe('Maul and Rapier read the same, with no warning', () => {
  const rows = ['Maul,5,0,6,10,15,22,bludgeoning', 'Rapier,2,+0,1,3,7,11,Piercing'];
  const items = ({ damage, type }, end = '') =>
    ['1-3', '4-6', '7-9', '10+'].map((band, index) => `${band}: ${damage[index]} ${type}${end}`);

  test.each(
    Object.entries({
      'the type after each damage': sample('stamina-bands.md'),
      'names under "Attack"': lines('Attack,Cost,Accuracy,1-3,4-6,7-9,10+,Type', rows),
      'longer headings': lines(
        'Name,Stamina cost,To hit,Damage 1-3,Damage (4–6),Margin 7 to 9,10 or more,Damage type',
        rows,
      ),
      'bands with names': lines(
        'Name,Stam.,Hit bonus,Graze (1-3),Hit (4-6),Solid (7-9),Crit (10+),Type',
        rows,
      ),
      'a class of weapon, and figures worked out from the damage': lines(
        'Weapon,Cost,Acc,1-3,4-6,7-9,10+,Damage type,Type,Max damage,Dmg per stamina',
        rows.map((row) => `${row},Martial,22,2.6`),
      ),
      'each band by its lowest margin': lines('Weapon,Cost,Acc,1,4,7,10,Type', rows),
      'a header of two rows': lines(
        'Weapon,Cost,Accuracy,Damage,,,,Type',
        ',,,1-3,4-6,7-9,10+,',
        rows,
      ),
      'spaces for delimiters': lines('Attack,Cost,Accuracy,1-3,4-6,7-9,10+,Type', rows).replaceAll(
        ',',
        ' ',
      ),
      'weapons across': lines(
        '| | Maul | Rapier |',
        '| Cost | 5 | 2 |',
        '| Type | bludgeoning | piercing |',
        '| 1-3 | 6 | 1 |',
        '| 4-6 | 10 | 3 |',
        '| 7-9 | 15 | 7 |',
        '| 10+ | 22 | 11 |',
      ),
      'a row a band': lines(
        'Weapon,Cost,Type,Margin,Damage',
        'Maul,5,bludgeoning,1-3,6',
        ',,,4-6,10',
        ',,,7-9,15',
        ',,,10+,22',
        'Rapier,2,piercing,1-3,1',
        'Rapier,2,piercing,4-6,3',
        'Rapier,2,piercing,7-9,7',
        'Rapier,2,piercing,10+,11',
      ),
      'lists, with the cost in the title': lines(
        'Maul (cost 5)',
        items(Maul, ' damage'),
        '',
        'Rapier - 2 stamina, +0 to hit',
        items(Rapier),
      ),
      'lists, with the cost on a line': lines(
        'Maul',
        'Cost: 5, Accuracy: 0',
        items(Maul),
        '',
        'Rapier',
        items(Rapier),
        'Cost 2',
      ),
      'lists, with the type in the title': lines(
        'Maul (5 stamina, bludgeoning)',
        items({ ...Maul, type: '' }),
        'Rapier (cost 2, type piercing)',
        items({ ...Rapier, type: '' }),
      ),
      'lists, with details and no brackets': lines(
        'Maul cost 5 accuracy 0',
        items(Maul),
        'Rapier cost 2',
        items(Rapier),
      ),
      'a line each': lines(
        `Maul (cost 5): ${items(Maul).join(', ')}`,
        `Rapier (cost 2): ${items(Rapier).join('; ')}`,
      ),
      'a small table each': lines(
        '## Maul',
        'Cost: 5',
        '',
        '| Margin | Damage |',
        items(Maul).map((item) => `| ${item.replace(':', ' |')} |`),
        '## Rapier',
        'It costs 2 stamina.',
        '| 1-3 | 4-6 | 7-9 | 10+ |',
        '| 1 piercing | 3 piercing | 7 piercing | 11 piercing |',
      ),
      'a row in terminal colours': sample('stamina-bands.md').replace(
        /.*Maul.*/,
        '\x1b[32m$&\x1b[0m',
      ),
      'pasted twice': sample('stamina-bands.md').repeat(2),
    }),
  )('%s', (_layout, text) => {
    expect(importText(text)).toEqual({
      ruleset: 'stamina',
      weapons: { Maul, Rapier },
      warnings: [],
    });
  });
});

test.each([
  ['no column for it', lines('Weapon,1-3,4-6,7-9,10+', 'Club,1,2,3,4')],
  ['an empty cell', lines('Weapon,Cost,1-3,4-6,7-9,10+', 'Club,,1,2,3,4')],
  ['a list', lines('Club', '1-3: 1', '4-6: 2', '7-9: 3', '10+: 4')],
])('a missing cost gets a stand-in and a warning: %s', (_how, text) => {
  expect(importText(text)).toEqual({
    ruleset: 'stamina',
    weapons: { Club: { cost: 3, accuracy: 0, damage: [1, 2, 3, 4] } },
    warnings: [expect.stringContaining('Club has no cost, so it was given 3')],
  });
});

test.each([
  ['Maul, Great (cost 5)', 'Maul, Great'],
  ['Maul, Great, cost 5', 'Maul, Great'],
  ['Maul (two-handed), 5 stamina', 'Maul (two-handed)'],
])('the name in %s ends where its stats begin', (title, name) => {
  const { weapons } = importText(lines(title, '1-3: 1', '4-6: 2', '7-9: 3', '10+: 4'));
  expect(weapons).toEqual({ [name]: { cost: 5, accuracy: 0, damage: [1, 2, 3, 4] } });
});

test('a band for each margin is read when Stamina is asked for', () => {
  const text = lines('Damage,1,2,3,4,5,6,7+', 'Club,1,1,2,2,3,3,4');
  expect(importText(text, 'a', { ruleset: 'stamina' }).options.bands).toHaveLength(7);
});

test('other bands come with the option that a scenario needs', () => {
  expect(importText(lines('Weapon,Cost,Accuracy,1-4,5,6+', 'Club,2,−1,1,2,3'))).toEqual({
    ruleset: 'stamina',
    options: { bands: [1, 5, 6] },
    weapons: { Club: { cost: 2, accuracy: -1, damage: [1, 2, 3] } },
    warnings: [expect.stringContaining('bands: [1, 5, 6]')],
  });
});

test.each([
  lines('Weapon,Cost,Damage', 'Club,2,1/2/3/4'),
  lines('Weapon,Cost,Damage 1,Damage 2,Damage 3,Damage 4', 'Club,2,1,2,3,4'),
])('four damage numbers with no margins are the usual bands, with a warning: %j', (text) => {
  const { weapons, warnings } = importText(text);
  expect(weapons.Club.damage).toEqual([1, 2, 3, 4]);
  expect(warnings).toEqual([expect.stringContaining('read as 1-3, 4-6, 7-9, 10+')]);
});

test('a row that happens to run from 1 to 6, or is named for an attack, is a weapon', () => {
  const text = lines(
    'Attack,Cost,Accuracy,1-3,4-6,7-9,10+',
    'Power Attack,1,2,3,4,5,6',
    'Attack 2,1,2,3,4,5,6',
  );
  const weapon = { cost: 1, accuracy: 2, damage: [3, 4, 5, 6] };
  expect(importText(text).weapons).toEqual({ 'Power Attack': weapon, 'Attack 2': weapon });
});

describe('a file with both rulesets', () => {
  const text = lines(sample('stamina-bands.md'), sample('weapons-across.md'));

  test('gives the first, and says what it left', () => {
    const { weapons, warnings } = importText(text, 'all.md');
    expect(weapons).toEqual({ Maul, Rapier });
    expect(warnings).toEqual([
      expect.stringMatching(/^all\.md:8.*Blood weapons here were skipped.*ruleset blood/),
    ]);
  });

  test('gives the one that is asked for, whatever is wrong with the other', () => {
    const { weapons, warnings } = importText(text.replace('| 5 |', '| five |'), 'all.md', {
      ruleset: 'Blood',
    });
    expect([Object.keys(weapons), warnings]).toEqual([['Flail', 'Sling'], []]);
  });
});

describe('a price is never taken for a cost in stamina', () => {
  const table = (headings, cells) =>
    lines(`Weapon,${headings},1-3,4-6,7-9,10+`, `Club,${cells},1,2,3,4`);
  const items = ['1-3: 1', '4-6: 2', '7-9: 3', '10+: 4'];

  test.each([
    [table('Cost (gp),Stamina cost', '8,2'), 2, 'The column "Cost (gp)" was skipped'],
    [table('Stamina,Cost', '2,8'), 2, 'The column "Cost" was skipped'],
    [table('Cost (gold)', '8'), 3, 'The column "Cost (gold)" was skipped'],
    [table('Cost', '8 gp'), 3, '"8 gp" was skipped: it is a price'],
    [table('Cost,Value', '2,8'), 2, 'The column "Value" was skipped'],
    [lines('Club (cost 8gp, 2 stamina)', items), 2, '"8gp" was skipped: it is a price'],
  ])('%j', (text, cost, warning) => {
    const { weapons, warnings } = importText(text);
    expect(weapons).toEqual({ Club: { cost, accuracy: 0, damage: [1, 2, 3, 4] } });
    expect(warnings).toContainEqual(expect.stringContaining(warning));
  });
});
