import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brief } from '../../../tests/support/monsters.ts';
import { lines, sample } from '../../../tests/support/weapon-tables.ts';
import { InputError } from '../../core/errors.ts';
import { rulesets } from '../../rulesets/index.ts';
import { parseScenario } from '../scenario.ts';
import { importText, openFile } from '../tables/import.ts';
import { writeWorkbook } from '../tables/write/workbook.ts';
import { readMonsters } from './book.ts';
import { importMonsters, importWeaponsOrMonsters } from './import.ts';

const book = (name) =>
  readFileSync(new URL(`../../../examples/monsters/${name}`, import.meta.url), 'utf8');

const BOOKS = {
  'one-line.txt': [
    'Silt Hound: 9, 0, 1d3/1d3/1d6, Morale 8',
    'Goblin: 1d8-1, 0, 1d6, Morale 7',
    'Dust Devil: 5d8, 1, 1d10',
    'TOAD, BELFRY: 12, 0, 1d3/1d3/1d8, Morale 8',
  ],
  'labelled.md': [
    'Reed Imp: 10, 0, 1d4, Morale 6',
    'Barrow Elk: 3d8+2, 2, 1d4/1d4/2d4, Morale 7',
    'Shrew, Iron: 1d4, 1, 1d2/1d2/1d4',
    'Ditch Heron: 3d8, 1, 1d3/1d3/1d8, Morale 7',
  ],
  'hp-outright.md': ['Moss Ape: 7, 1, 2d8kh1', 'SOOT HERALD: 22, 1, 1d8/1d8'],
  'spreadsheet.csv': [
    'Peat Lurker: 3d8+1, 1, 1d4/1d4/1d8, Morale 9',
    'Moth, Lantern: 1d4, 0, 1d2, Morale 5',
    'Gravel Ox: 6d8, 2, 2d4/2d4',
  ],
};

describe.each(Object.entries(BOOKS))('%s', (name, expected) => {
  const text = book(name);

  test('is read, and a scenario takes every monster', () => {
    expect(brief(text)).toEqual(expected);
    const { ruleset, abilities, monsters } = importMonsters(text);
    const { scenario } = parseScenario({ ruleset, abilities, fighters: monsters }, rulesets);
    expect(scenario.fighters).toHaveLength(expected.length);
  });

  test('reads the same with a word processor’s marks, or pasted twice', () => {
    const typeset = text.replaceAll('-1', '−1').replaceAll('2-8', '2–8').replaceAll("'", '’');
    expect(brief(typeset.replaceAll(' ', '\u00a0').replaceAll('\n', '\r\n'))).toEqual(expected);
    expect(brief(`${text}\n${text}`)).toEqual(expected);
  });

  test('is never taken for weapons', () => {
    expect(() => importText(text, 'a')).toThrow('These are monsters, not weapons.');
    expect(importWeaponsOrMonsters(text, name).monsters).toHaveLength(expected.length);
  });
});

test('layouts may be mixed in one paste', () => {
  expect(brief(Object.keys(BOOKS).map(book).join('\n'))).toEqual(Object.values(BOOKS).flat());
});

test.each(['one-line.txt', 'hp-outright.md'])('%s may be wrapped at any width', (name) => {
  for (let width = 24; width <= 100; width++) {
    const wrapped = book(name).replace(
      new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'),
      '$1\n',
    );
    expect(brief(wrapped), wrapped).toEqual(BOOKS[name]);
  }
});

test.each([
  [
    'Fen Cat: HD 2+2; AC 4[15]; Atk 2 claws (1d3), bite (1d6+1); Move 15; Save 16; CL/XP 3/60; Special: leaps for 2d6.',
    'Fen Cat: 2d8+2, 1, 1d3/1d3/1d6+1',
  ],
  ['Mite: HD 1d4 hp; AC 9 [10]; Atk 1 bite (1); ML 5', 'Mite: 1d4, 0, 1, Morale 5'],
  ['Mite: AC 9, HD ½, Att 1 × bite (1hp + disease)', 'Mite: 1d4, 0, 1'],
  ['Mite: AC 9, HD 1hp, Att 1 × bite (1d2)', 'Mite: 1, 0, 1d2'],
  [
    'Wyrm: AC –1 [20], HD 9** (40hp), Att [2 × claw (1d6 + 1), 1 × bite (3d8)] or breath, ML 10 (12 in lair)',
    'Wyrm: 40, 3, 1d6+1/1d6+1/3d8, Morale 10',
  ],
  [
    'Reaver: AC 7 [12], HD 1, Att 1 × weapon (1d8 or by weapon), ML 12',
    'Reaver: 1d8, 0, 1d8, Morale 12',
  ],
  ['Shade: AC 5, HD 3, Att 1 × touch (1d4 + 1 level drain)', 'Shade: 3d8, 1, 1d4'],
  ['Crawler: AC 7, HD 3, Att 4 × feeler (paralysis), 1 × bite (1d4)', 'Crawler: 3d8, 0, 1d4'],
  ['Eel: AC 7, HD 3 to 6, Att 1 × gaze or 1 × bite (2–12)', 'Eel: 3d8, 0, 2d6 (check)'],
  [
    'Diggers (4): AC 6; MV 9"; HD 1; hp 5, 4, 4, 2; #AT 2; D 1-6/1-4; AL LE',
    'Diggers: 5, 0, 1d6/1d4',
  ],
  [
    "6 Diggers: AC 14 (11), HD 1-1, #At 1 spear, Dam 1d6, Mv 20', Sv F1, Ml 7",
    'Diggers: 1d8-1, 1, 1d6, Morale 7',
  ],
  [
    'The pool hides 3 mud crabs (AC 2, HD 3, #AT 2, D 2-7, Save F2, ML 7) under the weed.',
    'mud crabs: 3d8, 2, 1d6+1/1d6+1, Morale 7',
  ],
  ["Warden (AL L, MV 90', AC 3, HD 2, #AT 1, DG by weapon, ML 9)", 'Warden: 2d8, 1, 1d6, Morale 9'],
  ['Attack Dog: AC 7, HD 1+1, Att bite (1d6)', 'Attack Dog: 1d8+1, 0, 1d6'],
  ['Level 2 Thief: AC 7, HD 2, Att dagger (1d4)', 'Level 2 Thief: 2d8, 0, 1d4'],
  ['Speed Demon AC 17 HD 4 HP 20 Att claw (1d6) x2 ML 9', 'Speed Demon: 20, 2, 1d6/1d6, Morale 9'],
  ['Bog Monster — hd 2, ac 13, att 2 fists (1d4), ml 8', 'Bog Monster: 2d8, 0, 1d4/1d4, Morale 8'],
  [
    "Ash Rat: Init +4; Atk bite +2 melee (1d4+1 plus disease); AC 13; HD 1d6+2; MV 30'; Act 1d20; SV Fort +4",
    'Ash Rat: 1d6+2, 0, 1d4+1',
  ],
  [
    "Cutter: Armor 14, Move 120', 2 Hit Dice, 9hp, sword 1d8, Morale 8",
    'Cutter: 9, 1, 1d8, Morale 8',
  ],
  ['Cutter: HD 2, Armor as chain, Attack sword 1d8', 'Cutter: 2d8, 1, 1d8'],
  ['Clock Hen: STR 12, DEX 6, WIL 5, 8hp, Armour 2, d8 beak', 'Clock Hen: 8, 2, 1d8'],
  ['Clock Hen: 3 HP, 8 STR, 9 WIL, spurs (d6+d8)', 'Clock Hen: 3, 0, 1d8'],
  ['Clock Hen: AC 12, HP 5, ATK 1 peck +1 (d8+d8)', 'Clock Hen: 5, 0, 2d8'],
  [
    'Hob: AC 13 (leather), HP 9, ATK 2 claw +2 (1d4) and 1 bite +2 (1 + poison), MV near, S +1, D +2, LV 2',
    'Hob: 9, 0, 1d4/1d4/1',
  ],
  ['Hob: AC 15, HP 9, ATK 1 spear (close/near) +1 (1d6), MV near', 'Hob: 9, 1, 1d6'],
  ['Hob: AC 5 [14], HD 2, Att claw/claw/bite (1d3/1d3/1d6)', 'Hob: 2d8, 1, 1d3/1d3/1d6'],
  ['Hob: AC 5, AAC 14, HD 2, Att 2 claws (1d3) + bite (1d6), Enc 2d6', 'Hob: 2d8, 1, 1d3/1d3/1d6'],
  ['Hob: AC: 10; HD: 2; Attacks: 2 × 1d4; Morale: 7', 'Hob: 2d8, 0, 1d4/1d4, Morale 7'],
  ['HOB HD 2, AD 12, ATT 1/1/1D4 + rend, HP 8', 'HOB: 8, 0, 1/1/1d4'],
  ['Hob: AC 12, HD 2, Att 2d4 × feeler (1d6)', 'Hob: 2d8, 0, 1d6/1d6 (check)'],
  [
    'Hob: AC 12, HD 2, Att bite (1d6 + 1d4 fire), tail (1d8 + 2d6 poison)',
    'Hob: 2d8, 0, 1d6+1d4/1d8 (check)',
  ],
  ['Hob: AC 12, HD 2, Att 2 - claw (1d4), bite (1d6)', 'Hob: 2d8, 0, 1d4/1d6'],
  ['Hob: AC 12, HD 2, Damage 0', 'Hob: 2d8, 0, 0'],
  ['Hob: AC 12, HD 2, Attack +2, Damage 1d6 + 2 bite', 'Hob: 2d8, 0, 1d6+2'],
])('%s', (line, expected) => {
  expect(brief(line)).toEqual([expected]);
});

test.each([
  ['2 (claws)', '1d4', '1d4/1d4'],
  ['2', '1-6', '1d6/1d6'],
  ['3', '1-3/1-3/2-8', '1d3/1d3/2d4'],
  ['2 claws/1 bite', '1d4/1d8', '1d4/1d4/1d8'],
  ['2 claws/1 bite', '1d4/1d4/1d8 + poison', '1d4/1d4/1d8'],
  ['1 bite, 2 hooves', '1d4 hoof, 1d8 bite', '1d4/1d4/1d8'],
  ['2 claws, 1 bite + hug', '1d4 claw, 1d6 bite, 2d6 hug', '1d4/1d4/1d6 (check)'],
  ['2 claws or 1 bite', '1d4/1d4 or 1d10', '1d4/1d4'],
  ['1 (bite or weapon)', '1d6 or weapon', '1d6'],
  ['2 (bite, gaze)', '1d6/petrify', '1d6'],
  ['2 stings', '1d4, poison', '1d4/1d4'],
  ['1 weapon', 'By weapon', '1d6'],
  ['3', '1d4 (x2), 1d6', '1d4/1d4/1d6'],
  ['4', '1/1/2/5', '1/1/2/5'],
])('Attacks: %s, with Damage: %s', (attacks, damage, expected) => {
  const text = lines(
    'Hob',
    'Armor Class: 12',
    'Hit Dice: 2',
    `Attacks: ${attacks}`,
    `Damage: ${damage}`,
  );
  expect(brief(text)).toEqual([`Hob: 2d8, 0, ${expected}`]);
});

describe('a page of a book', () => {
  test('with descriptions, page numbers and remarks between its entries', () => {
    const text = lines(
      'Monsters of the Fen',
      '',
      'Lamp Eel',
      'Pale eels that glow in the dark and hunt',
      'in pairs. Their morale is poor.',
      'AC 7 [12], HD 2* (9hp), Att 1 × bite (1d6',
      '+ shock), THAC0 18 [+1], MV 90’ (30’), SV',
      'D12 W13 P14 B15 S16 (1), ML 6, AL Neutral',
      '▶ Shock: 1d4 damage to those in metal.',
      '▶ Leader: A shoal has a 3 HD leader with 14hp.',
      '▶ Attacks: Only from under the water.',
      '41',
      'Giant newt',
      'Attacks with surprise on 1–4, and has',
      'AC 2 when it is curled up.',
      'A bull (AC 4, HD 5) guards each pond.',
      'AC 5 [14], HD 4 (18hp), Att 2 × Hooked',
      'Claw (1d4), ML 9',
      'The queen has AC 3, HD 6 and a crown.',
    );
    expect(brief(text)).toEqual([
      'Lamp Eel: 9, 0, 1d6, Morale 6',
      'Giant newt: 18, 1, 1d4/1d4, Morale 9',
    ]);
    const [eel, newt] = importMonsters(text).monsters;
    expect(eel.notes).toMatch(/^bite: shock; THAC0.*under the water; Shock.*\nPale eels.*Leader/s);
    expect(newt.notes).toMatch(/^Hooked Claw\nAttacks with surprise.*a crown\.$/s);
  });

  test('in capitals, with labels that no conversion uses', () => {
    const text = lines(
      'SALT HAG',
      'CLIMATE/TERRAIN: Coasts',
      'NO. APPEARING: 1-4',
      'ARMOR CLASS: 0',
      'MOVE: 12"',
      'HIT DICE: 5 + 3',
      '% IN LAIR: 20%',
      'NO. OF ATTACKS: 2',
      'DAMAGE/ATTACK: 3-12/3-12',
      'SPECIAL ATTACKS: See below',
      'MORALE: Steady (11-12)',
    );
    expect(brief(text)).toEqual(['SALT HAG: 5d8+3, 2, 3d4/3d4']);
    expect(importMonsters(text).read[0].leftOut).toContain('MORALE: Steady (11-12)');
  });

  test.each([
    [
      'in two columns',
      'Armor Class: 4   No. Appearing: 1-6\nHit Dice: 2*   Save As: Fighter 2\nAttacks: 2 claws   Morale: 8\nDamage: 1-4 each   Treasure Type: C',
    ],
    ['with tabs', 'Armor Class\t4\nHit Dice\t2\nAttacks\t2 claws\nDamage\t1d4\nMorale\t8'],
    [
      'with each value under its label',
      'Armor Class\n4\nAlignment\nNeutral\nHit Dice\n2\nAttacks\n2 × claw (1d4)\nMorale\n8',
    ],
    [
      'with no colons',
      'Armour Class 4 [15]\nHit Dice 2\nAttacks 2 × claw (1d4)\nTHAC0 18\nMorale 8',
    ],
    [
      'in bold',
      '\n*Small and spiteful.*\n\n- **Armor Class:** 15\n- **Hit Dice**: 2\n- __Attacks:__ 2 claws (1d4)\n- **Morale:** 8',
    ],
    [
      'as a table of one row',
      '\n| AC | HD | Attacks | ML |\n|--|--|--|--|\n| 15 | 2 | 2 × 1d4 | 8 |',
    ],
    [
      'under a header',
      '\n| Stat | Value |\n|--|--|\n| AC | 15 |\n| HD | 2 |\n| Att | 2 × 1d4 |\n| ML | 8 |',
    ],
    [
      'with a bullet an attack',
      '- HD: 2\n- AC: 15\n- Attacks:\n  - Claw (1d4)\n  - Bite (1d4)\n- Morale: 8',
    ],
    [
      'across two pages',
      'AC: 15\nHD: 2\n41\nTHE FEN BESTIARY\nAttacks: 2 claws\nDamage: 1d4\nMorale: 8',
    ],
    ['parted by bars', 'AC 15 | HD 2 | Att 2 × claw (1d4) | ML 8'],
    [
      'under headings of its own',
      'DEFENSE\nAC 15, touch 12\nHD 2\nOFFENSE\nMelee 2 claws +2 (1d4/19–20)\nMorale 8',
    ],
  ])('%s', (_layout, stats) => {
    const text = lines('Hob', stats, '', 'Nob', stats);
    expect(brief(text)).toEqual(['Hob', 'Nob'].map((name) => `${name}: 2d8, 1, 1d4/1d4, Morale 8`));
  });

  test('under headings, with a subtitle, a remark and a family', () => {
    const stats = (hitDice) =>
      `AC 15, HD ${hitDice}, Att claw (1d4). Special: regrows, 3 hp, at dawn`;
    const text = lines(
      'Fen Eel',
      '-------',
      '*Large beast, unaligned*',
      stats(1),
      '## Whirl',
      '### Lesser',
      stats(2),
      '### Greater',
      stats(3),
    );
    expect(brief(text)).toEqual([
      'Fen Eel: 1d8, 1, 1d4',
      'Whirl, Lesser: 2d8, 1, 1d4',
      'Whirl, Greater: 3d8, 1, 1d4',
    ]);
  });

  test('with a column for each of a family', () => {
    const rows = [
      '| |Grey|Giant|',
      '|Armor Class:|6|5|',
      '|Hit Dice:|1|2|',
      '|Attacks:|2 claws|',
      '|Damage:|1d2|1d4|',
    ];
    expect(brief(['Bat', ...rows].join('\n\n'))).toEqual([
      'Bat, Grey: 1d8, 0, 1d2/1d2',
      'Bat, Giant: 2d8, 1, 1d4/1d4',
    ]);
  });

  test('where a line of prose or a name ends in a label', () => {
    const text = lines(
      'It wears',
      'armor.',
      'Rusty Armor',
      'Small and loud.',
      'AC 15, HD 1, Att fist (1d4)',
    );
    expect(brief(text)).toEqual(['Rusty Armor: 1d8, 1, 1d4']);
  });

  test('run together in one paragraph', () => {
    expect(
      brief('Hob: AC 7, HD 1, Att club (1d4), ML 7. Great Hob: AC 5, HD 3, Att maul (1d10).'),
    ).toEqual(['Hob: 1d8, 0, 1d4, Morale 7', 'Great Hob: 3d8, 1, 1d10']);
  });

  test('whose attacks are sentences', () => {
    const block = (name, ...actions) => [
      name,
      'Large monstrosity, unaligned',
      'Armor Class 15 (natural armor)',
      'Hit Points 45 (6d10 + 12)',
      'Speed 40 ft.',
      'STR DEX CON INT WIS CHA',
      '17 (+3) 12 (+1) 15 (+2) 3 (−4) 12 (+1) 7 (−2)',
      'Damage Resistances cold',
      'Challenge 3 (700 XP)',
      'Actions',
      ...actions,
      'Beak. Melee Weapon Attack: +5 to hit, reach 5 ft., one',
      'target. Hit: 8 (1d10 + 3) piercing damage.',
      'Claws. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) slashing damage.',
    ];
    const twice = 'Multiattack. It makes three attacks: one with its beak and two with its claws.';
    expect(brief(lines(block('Rime Strider', twice), block('Young Strider')))).toEqual([
      'Rime Strider: 45, 1, 1d10+3/1d6+3/1d6+3',
      'Young Strider: 45, 1, 1d10+3',
    ]);
  });
});

describe('a spreadsheet', () => {
  const header = ['Monster', 'armor_class', 'HP (average)', 'Damage 1', 'Damage 2', 'Notes'];
  const long = 'Slow. '.repeat(100).trim();
  const rows = [
    ['Hob', '4 [15]', '9', '1d4', '1d6', long],
    ['Nob', '12', '2d6', '2-8', '-', ''],
  ];
  const grid = [header, ...rows];
  const expected = ['Hob: 9, 1, 1d4/1d6', 'Nob: 2d6, 0, 2d4'];
  const cells = (row) => row.map((cell) => `<td>${cell}</td>`).join('');

  test.each([
    [
      'CSV',
      lines(
        'My monsters,,,,,',
        grid.map((row) => row.join(',')),
      ),
    ],
    ['semicolons', lines(grid.map((row) => row.map((cell) => `"${cell}"`).join(';')))],
    ['TSV', lines(grid.map((row) => row.join('\t')))],
    [
      'Markdown',
      lines(grid.map((row) => `| ${row.map((cell) => cell && `**${cell}**`).join(' | ')} |`)),
    ],
    ['HTML', `<table>${grid.map((row) => `<tr>${cells(row)}</tr>`).join('')}</table>`],
    [
      'a column a monster',
      lines(header.map((_, index) => grid.map((row) => row[index]).join('\t'))),
    ],
  ])('as %s', (_format, text) => {
    expect(brief(text)).toEqual(expected);
    expect(importMonsters(text).monsters[0].notes).toContain(long.slice(0, -1));
  });

  test('as xlsx', async () => {
    const bytes = await writeWorkbook({ header, rows });
    const sheets = await openFile(bytes, 'a.xlsx');
    expect(brief(sheets)).toEqual(expected);
    expect((await readMonsters(bytes)).summary).toBe('Read 2 of 2 monsters');
    expect(importWeaponsOrMonsters(sheets, 'a.xlsx').monsters[0].notes).toBe(`Notes: ${long}`);
  });

  test('names the rows that it damaged', () => {
    expect(
      brief(lines('Name,HD,AC,Damage', 'Hob,01-Jan,7,1d6', 'Nob, Great,2,7,1d6', 'Imp,2,7,1d6')),
    ).toEqual([
      'Imp: 2d8, 0, 1d6',
      expect.stringMatching(/^a:2 Hob: "01-Jan" is a date/),
      expect.stringMatching(/^a:3 Nob: Its row has more cells than the header/),
    ]);
  });
});

test.each([
  ['Blob: AC 7, Att 1 × slap (1d6), ML 7', /Blob: It has no HP or Hit Dice\./],
  ['Blob: HD ??, AC 7, Att 1 × slap (1d6)', /Blob: "HD \?\?" cannot be read\./],
  ['Blob: AC 7, MV 30', /Blob: It has no HP or Hit Dice\./],
  ['Blob: HD 2, AC 7, ML 7', /Blob: It has no attack\./],
  ['Blob: HD 2, AC 7, Att 1 × touch (paralysis)', /Blob: There are no damage dice in/],
  ['Blob: HD 2, AC 7, Att 1 × slap (1dX), 1 × bite (1d4)', /Blob: "1dX" is not a dice roll\./],
  ['Blob: HD 2, AC 7, Att 1 × slap (3-11)', /Blob: No usual dice roll 3-11\./],
  ['Blob: HD 2, AC 7, Att 99 × slap (1d4)', /Blob: .* limit of 20\./],
  ['Blob: HP 99999, AC 7, Att 1 × slap (1d4)', /Blob: .*10000/],
  [`${'Blob'.repeat(16)}: HD 2, AC 7, Att 1 × slap (1d4)`, /Blob.*: Its name .* limit of 60/],
  ['HD 2, AC 7, Att 1 × slap (1d4)', /A monster: It has no name\./],
])('"%s" is named with its cause, and the rest come in', (line, cause) => {
  const good = (name) => `${name}: HD 1, AC 7, Att 1 × club (1d4)`;
  const [first, last, unread] = brief(lines(good('Hob'), line, good('Nob')));
  expect([first, last]).toEqual(['Hob: 1d8, 0, 1d4', 'Nob: 1d8, 0, 1d4']);
  expect(unread).toMatch(new RegExp(`^a:2 ${cause.source}`));
});

test('a preview has the book’s text, what was left out, and each ruling', () => {
  const [ape, herald] = importMonsters(book('hp-outright.md'), 'a').read;
  expect(ape).toMatchObject({
    place: 'a:1',
    text: '# Moss Ape\n\n7 HP, 1 Armor, 13 STR, 6 WIL, fists (d8+d8) or stone (d6)',
    leftOut: ['or stone (d6)', '13 STR', '6 WIL'],
    remarks: [expect.stringContaining('d8+d8 keeps the higher die')],
  });
  expect(herald.monster.notes).toMatch(/burn; or 1 spell \+3; MV near \(fly\)/);
});

test('Morale is tested at the first fall, and when half are gone', () => {
  const once = { when: 'friend-down', uses: 1, refill: 'fight', together: true };
  const test = { ...once, check: '2d6>7', then: [{ flee: true }] };
  expect(importMonsters('Hob: HD 1, Att club (1d4), ML 7').abilities).toEqual({
    'Morale 7': [
      { ...test, if: [{ not: 'side-halved' }] },
      { ...test, if: ['side-halved'] },
    ],
  });
});

test('a name may end in a number', () => {
  const text = lines('Unit 731', 'HD 1, AC 7, Att club (1d4)', 'Guard 2 HP 9, Att club (1d4)');
  expect(brief(text)).toEqual(['Unit 731: 1d8, 0, 1d4', 'Guard 2: 9, 0, 1d4']);
});

test('two monsters of one name are both kept', () => {
  const text = lines('Hob: HD 1, AC 7, Att club (1d4)', 'HOB: HD 2, AC 7, Att club (1d4)');
  expect(brief(text)).toEqual(['Hob: 1d8, 0, 1d4', 'HOB (2): 2d8, 0, 1d4']);
});

describe('weapons and monsters', () => {
  test.each(['blog-post.txt', 'one-row-a-face.csv', 'stamina-bands.md', 'weapons-across.md'])(
    '%s is never taken for monsters',
    (name) => {
      expect(() => importMonsters(sample(name))).toThrow('No monster was found.');
      expect(importWeaponsOrMonsters(sample(name), name)).toEqual(importText(sample(name), name));
    },
  );

  test('a monster’s four blows are no Stamina weapon', () => {
    const text = lines('Hob', 'Armor Class: 12', 'Hit Dice: 2', 'Damage: 1/1/2/5');
    expect(() => importText(text)).toThrow('These are monsters, not weapons.');
  });

  test('a file with both gives its weapons, and says so', () => {
    const both = lines(sample('blog-post.txt'), book('one-line.txt'));
    const { weapons, warnings } = importWeaponsOrMonsters(both, 'a');
    expect(Object.keys(weapons)).toEqual(['Flail', 'Sling']);
    expect(warnings.at(-1)).toContain('This holds monsters too.');
    expect(brief(both)).toEqual(BOOKS['one-line.txt']);
  });

  test('a header with no rows is neither', () => {
    expect(() => importWeaponsOrMonsters('Name,HD,AC,Damage', 'a')).toThrow(
      'No monster was found.',
    );
  });

  test('monsters do not convert to Stamina', () => {
    const read = () => importWeaponsOrMonsters(book('one-line.txt'), 'a', { ruleset: 'stamina' });
    expect(read).toThrow('For Stamina, make them by hand.');
  });
});

test('whatever comes out of a damaged book is playable', () => {
  const text = Object.keys(BOOKS).map(book).join('\n');
  const cut = fc.tuple(
    fc.nat(text.length),
    fc.nat(12),
    fc.constantFrom('', '\n', '(', '|', '0', '-', ',', '"'),
  );
  const property = fc.property(fc.array(cut, { maxLength: 12 }), (cuts) => {
    const damaged = cuts.reduce(
      (all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length),
      text,
    );
    const { ruleset, abilities, monsters } = importMonsters(damaged);
    expect(() => parseScenario({ ruleset, abilities, fighters: monsters }, rulesets)).not.toThrow(
      InputError,
    );
  });
  fc.assert(property, { numRuns: 40 });
});
