import { describe, expect, test } from 'vitest';
import {
  byFace,
  FLAIL,
  Flail,
  fields,
  lines,
  list,
  SLING,
  Sling,
  sample,
} from '../../../../tests/support/weapon-tables.ts';
import { importText } from '../import.ts';

const both = { ruleset: 'blood', weapons: { Flail, Sling }, warnings: [] };
const csv = sample('one-row-a-face.csv');
const blog = sample('blog-post.txt');
const markdown = sample('weapons-across.md');
const FACES = '1,2,3,4,5,6';

describe('Flail and Sling read the same, with no warning', () => {
  test.each(
    Object.entries({
      'a row a face': csv,
      'weapons across': markdown,
      'blog notation': blog,
      'faces across': lines(`Weapon,${FACES}`, `Flail,${FLAIL}`, `Sling,${SLING}`),
      'faces across, with an empty corner': lines(`,${FACES}`, `Flail,${FLAIL}`, `Sling,${SLING}`),
      'faces across, under an unknown word': lines(
        `Waffe,${FACES}`,
        `Flail,${FLAIL}`,
        `Sling,${SLING}`,
      ),
      'faces across, as dice': lines('Weapon,⚀,⚁,⚂,⚃,⚄,⚅', `Flail,${FLAIL}`, `Sling,${SLING}`),
      'faces across, as "Roll 1"': lines(
        `Name,${byFace((face) => `Roll ${face}`)}`,
        `Flail,${FLAIL}`,
        `Sling,${SLING}`,
      ),
      'faces across, with a type and notes': lines(
        `Type,Weapon,${FACES},Notes`,
        `Melee,Flail,${FLAIL},"Swingy,`,
        'and loud"',
        `Ranged,Sling,${SLING},`,
      ),
      'faces across, in sections': lines(
        `Weapon,${FACES}`,
        'Melee,,,,,,',
        `Flail,${FLAIL}`,
        'Ranged,,,,,,',
        `Sling,${SLING}`,
      ),
      'a table for melee and one for ranged': lines(
        '| Melee, Attack/Defense | 1 | 2 | 3 | 4 | 5 | 6 |',
        '|---|---|---|---|---|---|---|',
        `| Flail | ${FLAIL.join(' | ')} |`,
        '',
        '| Ranged, Attack/Aim | 1 | 2 | 3 | 4 | 5 | 6 |',
        `| Sling | ${SLING.join(' | ').replaceAll('-0', '0')} |`,
      ),
      'a row for each stat': lines(
        `Weapon,Stat,${FACES}`,
        `Flail,Attack,${Flail.attack}`,
        `Flail,Defense,${Flail.defense}`,
        `Sling,Attack,${Sling.attack}`,
        `Sling,Aim,${Sling.aim}`,
      ),
      'a row for each stat, under merged names': lines(
        `,,${FACES}`,
        `Flail,Atk,${Flail.attack}`,
        `,Def,${Flail.defense}`,
        `Sling,Atk,${Sling.attack}`,
        `,Aim,${Sling.aim}`,
      ),
      'a row for each stat, named with its weapon': lines(
        `,${FACES}`,
        `Flail attack,${Flail.attack}`,
        `Flail defence,${Flail.defense}`,
        `Sling (attack),${Sling.attack}`,
        `Sling (aim),${Sling.aim}`,
      ),
      'a row for each stat, under a row with the name': lines(
        `Weapon,${FACES}`,
        'Flail,,,,,,',
        `Attack,${Flail.attack}`,
        `Defense,${Flail.defense}`,
        'Sling,,,,,,',
        `Attack,${Sling.attack}`,
        `Aim,${Sling.aim}`,
      ),
      'a small table each, named in its corner': lines(
        `Flail,${FACES}`,
        `Attack,${Flail.attack}`,
        `Defense,${Flail.defense}`,
        `Sling,${FACES}`,
        `Attack,${Sling.attack}`,
        `Aim,${Sling.aim}`,
      ),
      'a small table each, under a title': lines(
        'Flail',
        `d6,${FACES}`,
        `Attack,${Flail.attack}`,
        `Defense,${Flail.defense}`,
        '',
        'Sling',
        `d6,${FACES}`,
        `Attack,${Sling.attack}`,
        `Aim,${Sling.aim}`,
      ),
      'a table for each stat': lines(
        `Attack,${FACES}`,
        `Flail,${Flail.attack}`,
        `Sling,${Sling.attack}`,
        '',
        `Defense,${FACES}`,
        `Flail,${Flail.defense}`,
        '',
        `Aim,${FACES}`,
        `Sling,${Sling.aim}`,
      ),
      'columns such as "Attack 1"': lines(
        `Weapon,${['Attack', 'Defense', 'Aim'].map((stat) => byFace((face) => `${stat} ${face}`))}`,
        `Flail,${Flail.attack},${Flail.defense},,,,,,`,
        `Sling,${Sling.attack},,,,,,,${Sling.aim}`,
      ),
      'columns such as "attack_1"': lines(
        `name,${byFace((face) => `attack_${face},def_or_aim_${face}`)}`,
        `Flail,${FLAIL.map(fields)}`,
        `Sling,${SLING.map(fields)}`,
      ),
      'a price and a note beside each title': lines(
        'Flail,10 gp,swingy',
        'Roll,Attack,Defense',
        byFace((face, flail) => `${face},${fields(flail)}`),
        ',,',
        'Sling,0.5 gp,',
        'Roll,Attack,Aim',
        byFace((face, _flail, sling) => `${face},${fields(sling)}`),
      ),
      'columns such as "A1"': lines(
        `Weapon,${byFace((face) => `A${face},D${face}`)},Type`,
        `Flail,${FLAIL.map(fields)},melee`,
        '',
        `Weapon,${byFace((face) => `Atk${face},Aim${face}`)}`,
        `Sling,${SLING.map(fields)}`,
      ),
      'stats over faces': lines(
        ',Attack,,,,,,Defense/Aim,,,,,',
        `Weapon,${FACES},${FACES}`,
        `Flail,${Flail.attack},${Flail.defense}`,
        `Sling,${Sling.attack},${Sling.aim}`,
      ),
      'faces over stats': lines(
        `Weapon,${byFace((face) => `${face},`)}`,
        `,${byFace(() => 'Attack,Def/Aim')}`,
        `Flail,${FLAIL.map(fields)}`,
        `Sling,${SLING.map(fields)}`,
      ),
      'weapons over stats': lines(
        ',Flail,,Sling,',
        'Roll,Attack,Defense,Attack,Aim',
        byFace((face, a, b) => `${face},${fields(a)},${fields(b)}`),
      ),
      'weapons over stats, with a merged corner': lines(
        'd6,Flail,,Sling,',
        ',Attack,Defense,Attack,Aim',
        byFace((face, a, b) => `${face},${fields(a)},${fields(b)}`),
      ),
      'columns such as "Flail Attack"': lines(
        'Roll,Flail Attack,Flail Defense,Sling Attack,Sling Aim',
        byFace((face, a, b) => `${face},${fields(a)},${fields(b)}`),
      ),
      'weapons across, with an empty corner': lines(
        ',Flail,Sling',
        byFace((face, a, b) => `${face},${a},${b}`),
      ),
      'weapons across, under an unknown word': lines(
        'Würfel;Flail;Sling',
        byFace((face, a, b) => `${face};${a};${b}`),
      ),
      'weapons across, under "Weapon"': lines(
        'Weapon\tFlail\tSling',
        byFace((face, a, b) => `${face}\t${a}\t${b}`),
      ),
      'weapons across, with their notation': markdown.replace(
        'Flail | Sling',
        '**Flail** (attack/defense) | *Sling* (ranged)',
      ),
      'weapons across, in spaced columns': lines(
        'd6   Flail   Sling',
        '--   -----   -----',
        byFace((face, a, b) => `${face}    ${a}     ${b}`),
      ),
      'faces across, with single spaces': lines(
        'Weapon 1 2 3 4 5 6',
        `Flail ${FLAIL.join(' ')}`,
        `Sling ${SLING.join(' ')}`,
      ),
      'tables side by side': lines(
        'Flail,,,,Sling,,',
        'Roll,Attack,Defense,,Roll,Attack,Aim',
        byFace((face, a, b) => `${face},${fields(a)},,${face},${fields(b)}`),
      ),
      'a Markdown table under each heading': lines(
        '# My weapons',
        '### Flail',
        'It swings wide, and it hurts.',
        '',
        '| Roll | Attack | Defense |',
        '|-|-|-|',
        byFace((face, a) => `| ${face} | ${a.replace('/', ' | ')} |`),
        '',
        '### Sling',
        '| d6 | Attack/Aim |',
        byFace((face, _, b) => `| ${face} | ${b} |`),
      ),
      'a row a face, with pairs': lines(
        'Weapon,Roll,Result',
        byFace((face, a) => `Flail,${face},${a}`),
        byFace((face, _, b) => `Sling,${face},${b}`),
      ),
      'a row a face, sorted by face': lines(
        'Face,Name,Damage,Defense / Aim',
        byFace((face, a, b) => lines(`${face},Flail,${fields(a)}`, `${face},Sling,${fields(b)}`)),
      ),
      'a row a face, with no header': lines(
        byFace((face, a) => `Flail,${face},${fields(a)}`),
        byFace((face, _, b) => `Sling,${face},${fields(b)}`),
      ),
      'a row a face, with merged names': csv.replace(/^\w+(?=,[2-6])/gm, ''),
      'dashes in the column that does not apply': csv
        .replaceAll(',,', ',—,')
        .replace(/,$/gm, ',n/a'),
      'zeros in the column that does not apply': csv.replaceAll(',,', ',0,').replace(/,$/gm, ',0'),
      'pairs marked as text': lines(
        `Weapon,${FACES}`,
        `Flail,${FLAIL.map((pair) => `'${pair}`)}`,
        `Sling,${SLING.map((pair) => `="${pair}"`)}`,
      ),
      'terminal colours': csv.replace('Flail', '\x1b[32mFlail\x1b[0m'),
      semicolons: `sep=;\n${csv.replaceAll(',', ';')}`,
      'every field quoted': csv.replace(/[^,\n]+/g, '"$&"'),
      'spaces after commas': csv.replaceAll(',', ', '),
      'old Mac line ends': csv.replaceAll('\n', '\r'),
      'a title and empty rows': `My weapons,,,,\n,,,,\n${csv.replace('Flail,3', ',,,,\n\nFlail,3')}`,
      'a title with commas': `House weapons, second draft\n${csv}`,
      'a shouted header': csv.replace(/.*/, (header) => header.toUpperCase()),
      'one name in two cases': csv.replace('Flail,4', 'FLAIL,4'),
      'no rule line or outer pipes': markdown.replace(/\|:-.*\n/, '').replace(/^\| | \|$/gm, ''),
      'en and em dashes': blog
        .replaceAll('/-1', '/–1')
        .replaceAll('/-0', '/—0')
        .replaceAll(' - ', ' — '),
      'footnote marks': `${markdown.replace('8/1', '8/1*').replace('6/1', '6¹/1').replace('3/0', '3/0 [1]').replace('4/1', '4/1[^a]').replace('Flail', 'Flail†').replace('Sling', 'Sling<sup>2</sup>').replace('| 6 |', '| 6\\* |')}\n\\* Hits 2 foes.\n† Two-handed`,
      'a CSV pasted twice': csv + csv,
      'rows pasted twice': csv + csv.replace(/.*\n/, ''),
      'Markdown pasted twice': markdown + markdown,
      'a post pasted twice': blog + blog,
      'a list pasted twice under one title': lines(
        'Flail',
        list(FLAIL),
        list(FLAIL),
        'Sling',
        list(SLING),
        '',
        list(SLING),
      ),
      'a whole post': lines(
        '# Let there be flails',
        'Posted 12 March 2024, 3 comments',
        '',
        'I have 2 new weapons, and about 1/2 of my players, at 10 HP, like them. The steps:',
        '',
        '1. Roll 2d6.',
        '2. Pick a die, then the other.',
        '',
        blog,
        'That is all, folks. Try them, "and tell me',
        'how it goes; 3, 4 or 5 fights will do.',
      ),
      'a post with a table in a code block': lines(
        'Here they are:',
        '',
        '```csv',
        csv,
        '```',
        'Enjoy!',
      ),
      'a web page': `<html><h1>House weapons</h1><table><tr><th>d6</th><th>Flail</th><th>Sling</th></tr>${byFace((face, a, b) => `<tr><td>${face}</td><td>${a}</td><td>${b.replace('-', '&minus;')}</td></tr>\n`).join('')}</table></html>`,
    }),
  )('%s', (_layout, text) => {
    expect(importText(text)).toEqual(both);
  });
});

describe('blog notation', () => {
  const flail = { ruleset: 'blood', weapons: { Flail }, warnings: [] };

  test.each([
    'F) R',
    'F: R',
    'F - R',
    'F – R',
    'F R',
    'F.R',
    'F.\tR',
    '(F) R',
    'F = R',
    'F → R',
    '- F: R',
    '* **F.** R',
    '> F. R',
    '  F.  R  ',
    'Roll F: R',
    'F. R,',
    'F. R\n',
    'F | R',
  ])('an item may be written %j', (form) => {
    const items = byFace((face, pair) => form.replace(/F/, face).replace(/R(?!o)/, pair));
    expect(importText(lines('Flail', items))).toEqual(flail);
  });

  test.each([
    'A / D',
    'Attack A, Defense D',
    'A atk / D def',
    'Def: D Atk: A',
    'A|D',
    'A D',
    'A, D',
  ])('a result may be written %j', (form) => {
    const results = FLAIL.map((pair) => form.replace(/\bA\b/, pair[0]).replace(/\bD\b/, pair[2]));
    expect(importText(lines('Flail', list(results)))).toEqual(flail);
  });

  test.each([
    'Flail:',
    '## Flail',
    '**Flail** - swingy',
    '**Flail** swings wide and hits hard.',
    'Flail (attack/defense)',
    'Flail, Attack/Defense',
    'Flail (melee)',
    'Flail (10 gp)',
    'Flail (it is hard to stop)',
    'Flail - swingy (and slow)',
    'Flail: a spiked ball on a chain, which is hard to stop.',
    'Weapon: Flail',
    '1. Flail',
    'Flail attack/defense',
    'Flail\n=====',
    'Flail\nSwingy attack, low defense\nAttack / Defense',
    'Flail\nHeavy and slow',
    'Flail\nVery swingy',
    'Flail\nIt is hard to stop.\n',
    'Flail\nRoll 2d6 for attack/defense',
    'Flail\nType: melee',
    'Flail*',
  ])('a title may be written %j', (title) => {
    expect(importText(lines(title, list(FLAIL)))).toEqual(flail);
  });

  test.each([
    '+1 Sword',
    'Sword and Board',
    'Sneak Attack',
    "St. George's Lance",
    'Great Axe of the North Wind Clan',
  ])('%s is a name', (name) => {
    expect(importText(lines(name, list(FLAIL)))).toEqual({ ...flail, weapons: { [name]: Flail } });
  });

  describe.each([
    ['a list', list(FLAIL)],
    ['a CSV', ['Roll,Attack,Defense', byFace((face, pair) => `${face},${fields(pair)}`)]],
    ['a CSV of two columns', ['Roll, Result', byFace((face, pair) => `${face}, ${pair}`)]],
    [
      'a Markdown table',
      ['| d6 | Attack/Defense |', byFace((face, pair) => `| ${face} | ${pair} |`)],
    ],
  ])('above %s, a title keeps its commas and brackets', (_table, table) => {
    test.each([
      ['Sword, Long', 'Sword, Long'],
      ['## Sword, Long', 'Sword, Long'],
      ['Sword, long - steady, fast', 'Sword, long'],
      ['Axe (two-handed)', 'Axe (two-handed)'],
      ['Axe (two-handed): slow', 'Axe (two-handed)'],
      ['Axe (old) of Doom', 'Axe (old) of Doom'],
      ['Axe (two-handed) (attack/defense)', 'Axe (two-handed)'],
      ['Weapon: Axe (+1)', 'Axe (+1)'],
    ])('%s', (title, name) => {
      expect(importText(lines(title, ...table))).toEqual({ ...flail, weapons: { [name]: Flail } });
    });
  });

  test('a list may be on one line', () => {
    expect(importText(`Flail: ${list(FLAIL).join(', ')}`)).toEqual(flail);
  });

  test('"defense/attack" turns the pairs round, in the lists after it too', () => {
    const turned = list(FLAIL.map((pair) => [...pair].reverse().join('')));
    const text = lines('Flail', 'defense/attack', turned, 'Chain', turned);
    expect(importText(text).weapons).toEqual({ Flail, Chain: Flail });
  });
});

describe('ranges of faces', () => {
  const Club = { attack: [1, 1, 1, 3, 3, 4], defense: [0, 0, 0, 1, 1, 2] };

  test.each([
    lines('Club', '1-3. 1/0', '4,5. 3/1', '6. 4/2'),
    lines('Club', '1–3: 1/0', '4, 5: 3/1', '6+: 4/2'),
    lines('Club', '1 to 3 1/0', '4 or 5 3/1', '6 4/2'),
    lines('Club', '1,2,3 - 1/0', '4 - 5 - 3/1', '6 - 4/2'),
    lines('Weapon,Roll,Attack,Defense', 'Club,1-3,1,0', 'Club,"4,5",3,1', 'Club,6,4,2'),
    lines('Weapon;Roll;Attack;Defense', 'Club;1-3;1;0', 'Club;4,5;3;1', 'Club;6;4;2'),
    lines('| Weapon | 1-3 | 4,5 | 6 |', '| Club | 1/0 | 3/1 | 4/2 |'),
    lines('| d6 | Club |', '| 1−3 | 1/0 |', '| 4,5 | 3/1 |', '| 6 | 4/2 |'),
    lines('Club,1-3,4-5,6+', 'Attack,1,3,4', 'Defense,0,1,2'),
  ])('%j', (text) => {
    expect(importText(text)).toEqual({ ruleset: 'blood', weapons: { Club }, warnings: [] });
  });

  test('5+ is 5 and 6', () => {
    expect(importText(lines('Club', '1-4. 1/0', '5+. 3/1')).weapons.Club.attack).toEqual([
      1, 1, 1, 1, 3, 3,
    ]);
  });
});

test.each([
  lines(`Weapon,Stat,${FACES}`, `Ramp,Attack,${FACES}`, `Ramp,Defense,${FACES}`),
  lines(`Ramp,${FACES}`, `Attack,${FACES}`, `Defense,${FACES}`),
  lines(`Attack,${FACES}`, `Ramp,${FACES}`, `Defense,${FACES}`, `Ramp,${FACES}`),
])('results that run from 1 to 6 are not taken for a header: %j', (text) => {
  const row = [1, 2, 3, 4, 5, 6];
  expect(importText(text).weapons).toEqual({ Ramp: { attack: row, defense: row } });
});

test.each([
  ['a minus sign', 'Dart', '2/-0'],
  ['its notation', 'Dart\nattack/aim', '2/0'],
  ['its section', 'Ranged\nDart', '2/0'],
  ['its title', 'Dart (ranged)', '2/0'],
])('a weapon whose Aim is always 0 is ranged by %s', (_sign, title, pair) => {
  expect(importText(lines(title, `1-6. ${pair}`)).weapons).toEqual({
    Dart: { attack: [2, 2, 2, 2, 2, 2], aim: [0, 0, 0, 0, 0, 0] },
  });
});

test.each([
  'Weapon 1',
  'Sneak Attack',
  'Sword (old)',
  "'Tis a Stick",
  '<b>Axe</b>',
  '=1+1',
  '300',
  'constructor',
  'A',
])('%s is a name in a column of names', (name) => {
  expect(Object.keys(importText(csv.replaceAll('Flail', name)).weapons)).toEqual([name, 'Sling']);
});

test('a table that ends on a common die is read on it, and any other must give its sides', () => {
  const list = (faces) =>
    Array.from({ length: faces }, (_, face) => `${face + 1}. ${face}/1`).join('\n');
  const pike = importText(`Pike\n${list(8)}`, 'a');
  expect(pike.weapons.Pike.attack).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(pike.warnings).toEqual([expect.stringContaining('read on a d8')]);
  expect(() => importText(`Pike\n${list(5)}`, 'a')).toThrow('"Sides: 5"');
  expect(importText(`Pike\nSides: 5\n${list(5)}`, 'a').weapons.Pike.attack).toHaveLength(5);
});
