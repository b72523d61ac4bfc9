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
} from '../../../tests/support/weapon-tables.ts';
import { importText } from './import.ts';

const csv = sample('one-row-a-face.csv');
const blog = sample('blog-post.txt');
const markdown = sample('weapons-across.md');
const stamina = sample('stamina-bands.md');
const across = lines('Weapon,1,2,3,4,5,6', `Flail,${FLAIL}`, `Sling,${SLING}`);

describe('is refused, with its place and its cause', () => {
  test.each([
    '4-Jan',
    '01-Apr',
    'Apr-01',
    '1. Apr',
    '4/1/2026',
    '01.04.2026',
    '2026-04-01',
    '2026-04-01 00:00:00',
    '04/01',
    '46113',
  ])('4/1 that became %s', (date) => {
    expect(() => importText(across.replace('4/1', date), 'a')).toThrow(
      `a:2, cell E2  Flail, face 4: "${date}" is a date. A spreadsheet turns 2/1 into one`,
    );
  });

  test.each([
    [
      'a row of nothing but dates',
      lines('Weapon,1,2,3,4,5,6', `Spear,${byFace((face) => `${face}-Jan`)}`),
      /^a:2, cell B2 .*is a date/,
    ],
    [
      'a range of faces that became a date',
      csv.replace('Flail,1,', 'Flail,3-Jan,'),
      /^a:2, cell B2 .*is a date/,
    ],
    [
      'bands that became dates',
      lines('Attack,Cost,3-Jan,6-Apr,9-Jul,10+', 'Maul,5,1,2,3,4'),
      /^a:1, cell C1 .*is a date/,
    ],
    [
      'a missing item',
      blog.replace('4. 4/1\n', ''),
      /^a:2 {2}Flail is missing its Attack for face 4\./,
    ],
    ['a missing last item', blog.replace('6. 5/-0\n', ''), /Sling is missing .* face 6\./],
    [
      'a missing row',
      csv.replace('Sling,1,1,,-1\n', ''),
      /^a:8, cell A8 {2}Sling is missing .* face 1\./,
    ],
    ['a missing column', across.replace(/,[^,]*$/gm, ''), /Flail is missing .* face 6\./],
    [
      'an empty cell',
      csv.replace('Flail,4,4,1', 'Flail,4,4,'),
      /^a:5, cell D5 {2}Flail is missing its Defense for face 4/,
    ],
    [
      'an empty face',
      csv.replace('Flail,4,', 'Flail,,'),
      /^a:5, cell C5 .*face for "4" is missing/,
    ],
    [
      'no second stat',
      lines(
        'Weapon,Roll,Attack',
        byFace((face) => `Club,${face},2`),
      ),
      /Club is missing its Defense or Aim/,
    ],
    [
      'a misspelt heading',
      lines('Weapon,Roll,Attack,Defnse', 'Club,1-4,1,0', 'Club,5+,3,2'),
      /^a:1, cell D1 {2}The heading "Defnse" cannot be read. Did you mean "Defense"\?$/,
    ],
    [
      'half a pair',
      markdown.replace('4/1', '4'),
      /^a:8, column 2 .*two whole numbers such as 2\/1, not "4"/,
    ],
    ['a letter for a digit', blog.replace('3/0', '3/O'), /^a:6 {2}Flail, face 3: expected/],
    [
      'a fraction',
      csv.replace('Flail,4,4', 'Flail,4,4.5'),
      /^a:5, cell C5 .*whole number, not "4.5"/,
    ],
    ['a seventh face', blog.replace('8/1', '8/1\n7. 9/1'), /^a:10 .*result for 7/],
    [
      'ranges that overlap',
      lines('Club', '1-4. 1/0', '4-6. 2/0'),
      /^a:3 .*face 4 is 2 here, but 1 at a:2/,
    ],
    [
      'two tables with one name',
      blog + blog.replace('8/1', '9/1'),
      /^a:28 {2}Two different tables or rows share the name "Flail".* at a:9/,
    ],
    ['two rows with one name', across.replace('Sling', 'flail'), /^a:3, cell B3 {2}Two different/],
    ['both Defense and Aim', csv.replaceAll(',,', ',1,'), /Sling has both Defense and Aim/],
    ['both signs', markdown.replace('5/−0', '5/1'), /^a:10, column 3 .*minus sign elsewhere/],
    [
      'a negative Attack',
      csv.replace('Flail,2,1', 'Flail,2,-1'),
      /^a:3, cell C3 {2}The attack of Flail: .*not -1/,
    ],
    ['a reserved name', across.replace('Flail', '__proto__'), /^a:2, cell A2 .*reserved/],
    ['a long name', across.replace('Flail', 'x'.repeat(61)), /limit of 60 characters/],
    ['a free attack', stamina.replace('| 5 |', '| 0 |'), /^a:3, column 2 .*always costs stamina/],
    ['damage that falls', stamina.replace('22 b', '2 b'), /^a:3.*cannot fall/],
    ['an empty band', stamina.replace('22 bludgeoning', ''), /^a:3, column 6 .*cell is empty/],
    [
      'a gap between bands',
      stamina.replace('4–6', '5–6'),
      /Maul is missing its damage for margin 4/,
    ],
    ['two types', stamina.replace('22 bludgeoning', '22 fire'), /^a:3, column 6 .*one type/],
    [
      'two sets of bands',
      lines(stamina, 'Weapon,Cost,1-5,6+', 'Club,1,1,2'),
      /Club has the bands 1-5, 6\+, but Maul has/,
    ],
    ['prose alone', 'A flail is a ball on a chain.', /^a {2}No weapon table was found/],
    ['a header alone', 'Weapon,Roll,Attack,Defense', /No weapon table was found/],
    ['nothing', ' \n', /^a {2}This is empty/],
  ])('%s', (_fault, text, message) => {
    expect(() => importText(text, 'a')).toThrow(message);
  });
});

describe('a refusal names its cause once', () => {
  const byStat = (headings) =>
    lines(
      `Weapon,Stat,${headings}`,
      `Flail,Attack,${Flail.attack}`,
      `Flail,Defense,${Flail.defense}`,
      `Sling,Attack,${Sling.attack}`,
      `Sling,Aim,${Sling.aim}`,
    );
  const rollTable = (formula) =>
    JSON.stringify({
      name: 'Flail',
      formula,
      results: FLAIL.map((text, index) => ({ text, range: [index + 1, index + 1] })),
    });
  const monsters = /^a {2}These are monsters, not weapons\.$/;

  test.each([
    [
      'damage by face',
      lines(
        '| Damage Roll | 1 | 2 | 3 | 4 | 5 | 6 | 7+ |',
        '| Billhook | 2 | 3 | 5 | 5 | 7 | 9 | 11 |',
        '| Mallet | 1 | 1 | 4 | 7 | 9 | 12 | 15 |',
      ),
      /^a:2, column 1 {2}Billhook .* no Defense row\..* The same goes for 1 more weapon\.$/,
    ],
    [
      'numbers by face',
      lines('Weapon,1,2,3,4,5,6', 'Billhook,2,3,5,5,7,9', 'Mallet,1,1,4,7,9,12'),
      /^a:2.* no Defense row\..*$/,
    ],
    [
      'damage by face, to 6+',
      lines('Club', '1: 1', '2: 1', '3: 2', '4: 2', '5: 3', '6+: 4'),
      /^a:1.* no Defense row\..*$/,
    ],
    [
      'a first heading',
      byStat('n/a,2,3,4,5,6'),
      /^a:1, cell C1 {2}The heading "n\/a" cannot be read\. Write a face or a band, such as 4 or 4-6\.$/,
    ],
    [
      'a middle heading',
      across.replace(',3,', ',three,'),
      /^a:1, cell D1 {2}The heading "three" cannot be read.*$/,
    ],
    ['a last heading', byStat('1,2,3,4,5,b'), /^a:1, cell H1 {2}The heading "b" cannot be read.*$/],
    [
      'a band’s heading',
      stamina.replace('4–6', 'four'),
      /^a:1, column 4 {2}The heading "four" cannot be read.*$/,
    ],
    [
      'another formula',
      rollTable('2d4-2'),
      /^a {2}Flail has the formula "2d4-2", but a Blood table is read on one die of 2 to 20 sides\.$/,
    ],
    [
      'monsters in JSON',
      JSON.stringify([{ Name: 'Imp', HP: { Value: 9 }, AC: { Value: 13 } }]),
      monsters,
    ],
    [
      'a monster in JSON',
      JSON.stringify({ name: 'Imp', hit_points: 9, armor_class: 13 }),
      monsters,
    ],
    ['monsters in a table', lines('Name,HD,AC,Damage', 'Imp,2,13,1d6', 'Rat,1,11,1d3'), monsters],
    ['a stat line', 'Goblin: HD 1-1, AC 6 [13], Att 1 x weapon (1d6), ML 7', monsters],
  ])('%s', (_fault, text, message) => {
    expect(() => importText(text, 'a')).toThrow(message);
  });

  test.each(['1d6', 'd6', '1D6 ', ''])('the formula "%s" is no fault', (formula) => {
    expect(importText(rollTable(formula)).weapons).toEqual({ Flail });
  });
});

describe('is read, with a warning', () => {
  test('tables with no name', () => {
    const { weapons, warnings } = importText(
      lines('Here is one that I like:', list(FLAIL), '', list(SLING)),
      'a',
    );
    expect(weapons).toEqual({ 'Unnamed weapon': Flail, 'Unnamed weapon 2': Sling });
    expect(warnings).toEqual([
      'a:2  This table has no name, so it was called "Unnamed weapon".',
      'a:9  This table has no name, so it was called "Unnamed weapon 2".',
    ]);
  });

  test.each([
    ['a row', across.replace('Sling', '')],
    ['a column', markdown.replace('Sling', '')],
    ['a list', lines('Flail', list(FLAIL), '', 'And it has a friend.', list(SLING))],
  ])('%s with no name, after one that has a name', (_what, text) => {
    const { weapons, warnings } = importText(text);
    expect(weapons).toEqual({ Flail, 'Unnamed weapon': Sling });
    expect(warnings).toEqual([expect.stringContaining('has no name')]);
  });

  test.each([
    [
      'no faces',
      lines(
        `Flail: ${FLAIL.join(', ')}`,
        'Sling',
        SLING.map((pair) => `- ${pair}`),
      ),
      /^a:1 .*read in order/,
    ],
    [
      'whole rows in cells',
      lines(
        'Name;Attack;Defense;Aim',
        `Flail;${Flail.attack};${Flail.defense};`,
        `Sling;${Sling.attack};;${Sling.aim}`,
      ),
      /read in order/,
    ],
    ['an aiming time with no sign', blog.replaceAll('/-', '/'), /^a:14 .*Aim of 1 was read as -1/],
    [
      'Aim under Defense',
      csv.replaceAll(',,', ',').replace(',Aim', ''),
      /^a:8, cell D8 .*read as Aim/,
    ],
    [
      'a melee weapon among the ranged',
      lines('Ranged', 'Sling', list(SLING), 'Flail', list(FLAIL)),
      /^a:9 .*read as a melee weapon/,
    ],
    [
      'a remark',
      blog.replace('8/1', '8/1 (knocks prone)'),
      /^a:9 .*remark "\(knocks prone\)" was left out/,
    ],
    [
      'two lines that could be the name',
      blog.replace('Melee', 'Morning Star'),
      /^a:2 {2}"Flail" was taken for the name/,
    ],
    ['a row of totals', `${csv}Total,42,36,3,-3`, /^a:14, cell A14 {2}The row "Total" was skipped/],
    [
      'a column of other numbers',
      across.replace(/$/gm, ',2').replace('6,2', '6,Weight'),
      /^a:1, cell H1 {2}The column "Weight" was skipped/,
    ],
    [
      'a column that numbers the weapons',
      lines('#,Item,1,2,3,4,5,6', `1,Flail,${FLAIL}`, `2,Sling,${SLING}`),
      /^a:1, cell A1 {2}The column "#" was skipped/,
    ],
    [
      'a price after a header of two rows',
      lines(
        `,${byFace((face) => `${face},`)},`,
        `Weapon,${byFace(() => 'A,D')},Price`,
        `Flail,${FLAIL.map(fields)},10`,
        `Sling,${SLING.map(fields)},1`,
      ),
      /^a:2, cell N2 {2}The column "Price" was skipped/,
    ],
    [
      'a row that is not filled in',
      `${across}\nWhip,,,,,,`,
      /^a:4, cell A4 {2}The row "Whip" was skipped/,
    ],
    [
      'a row of dice',
      `${across}\nWhip,1d4,1d4,1d4,2d4,2d4,2d4`,
      /^a:4, cell A4 .*"Whip" was skipped/,
    ],
    [
      'a column that is not filled in',
      markdown.replace('Sling |', 'Sling | Whip |'),
      /"Whip" was skipped/,
    ],
    [
      'a table of something else',
      lines(markdown, '| Monster | HP | Attack | Defense |', '| Orc | 5 | 3 | 1 |'),
      /^a:13.*"Orc" was skipped/,
    ],
    [
      'a table of words',
      lines(markdown, '| Option | Meaning |', '| Armor | soaks damage |'),
      /^a:12.*table was skipped/,
    ],
    [
      'a list of something else',
      lines(blog, 'Encounters', '1. 3 goblins', '2. 2 orcs', '3. 5 rats'),
      /"Encounters" was skipped/,
    ],
    [
      'results inside a sentence',
      lines(blog, 'A whip might go 1/0 then 1/1 then 2/1 and so on.'),
      /^a:21 .*line was skipped/,
    ],
  ])('%s', (_what, text, warning) => {
    const { weapons, warnings } = importText(text, 'a');
    expect(weapons).toEqual({ Flail, Sling });
    expect(warnings).toContainEqual(expect.stringMatching(warning));
  });
});
