import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brief } from '../../../tests/support/monsters.ts';
import { lines } from '../../../tests/support/weapon-tables.ts';
import { importMonsters } from './import.ts';

const failing = (name) =>
  readFileSync(
    new URL(`../../../tests/fixtures/failing/monsters/${name}`, import.meta.url),
    'utf8',
  );

test.each(
  Object.entries({
    'multiattack.md': ['Cinder Wyrm: 150, 2, 2d8+5/2d4+5/2d4+5'],
    'joined-attacks.txt': ['Crag Lynx: 4d8, 0, 1d3/1d3/2d6, Morale 8'],
    'element-dice.md': ['Forge Cur: 30, 1, 4d6+2'],
    'lost-blows.txt': ['Brine Wyrm: 8d8, 2, 1d4/1d4/3d6/1d10, Morale 9'],
    'hp-from-remark.txt': ['Bog Knitter: 7d8+2, 1, 2d6, Morale 10'],
    'or-attacks.txt': ['Shale Ram: 6d8, 1, 2d4, Morale 7'],
    'rider-as-blow.txt': ['Moss Bear: 5d8, 1, 1d3/1d3/1d8, Morale 8 (check)'],
    'size-variants.md': ['Salt Spirit: 22, 1, 1d6, Morale 10 (check)'],
    'damage-number.txt': ['Reef Titan: 20d8, 2, 1d8/1d8/10d4, Morale 10 (check)'],
    'dice-as-count.txt': [expect.stringContaining('Grey Fronds: There are no damage dice')],
    'second-ac.txt': ['Moon Stoat: 3d8, 0, 1d6, Morale 8'],
    'lost-morale.txt': ['Lake Pike: 3d8, 0, 1d8, Morale 6'],
    'wrong-name.md': ['Stoat: 7, 1, 1d8', 'Heron: 14, 0, 1d10'],
    'obsidian.md': ['Thorn Boar: 14, 0, 2d4, Morale 9'],
    'phantom.md': ['REED ADDER: 9, 0, 1d6'],
    'lost-rows.txt': ['MARSH HOB', 'GLASS WASP', 'SUMP LEECH', 'TOR GIANT'].map((name) =>
      expect.stringContaining(`${name}: Its table has no header`),
    ),
    'hd-in-text.txt': ['Coal Hound, 4 HD: 4d8, 1, 1d8, Morale 9'],
    'prose-as-stats.md': ['Night Lord: 27, 1, 1d8, Morale 11', 'Fell Hound: 17, 0, 1d10, Morale 8'],
    'unlabelled-attack.txt': ['Grub, Gutter Saint: 9, 0, 1d6, Morale 6'],
    'structured.json': ['Fen Imp: 9, 0, 1d6', 'Tor Ape: 20, 1, 1d8/1d8'],
  }),
)('%s', (name, expected) => {
  expect(brief(failing(name), name)).toEqual(expected);
  expect(brief(failing(name), name.replace(/\..*/, '')).length).toBe(expected.length);
});

test('stats on lines of their own, and actions that are no attack, are listed', () => {
  expect(importMonsters(failing('lost-morale.txt')).read[0].leftOut).toEqual([
    "Movement: Swim 50'",
    'No. Appearing: Wild 1d4',
    'Save As: Fighter: 3',
  ]);
  const breathing = `${failing('element-dice.md')}\n***Ash Breath.*** Those near take 14 (4d6) fire damage.`;
  expect(importMonsters(breathing).read[0].leftOut).toContain('Ash Breath (4d6)');
});

test.each([
  ['AC 7, HD 2, Att claw 1d4 bite 1d6', 'are in no blow'],
  ['AC 7, HD 2, Att 2 claws, 1 bite (1d6)', '"2 claws" has no damage'],
  ['AC 7, HD 2, Att 1d4 × bite (1d6)', 'varies'],
  ['AC 7, HD 2, Att claws (1d4 each), bite (1d6)', 'how many blows'],
  ['AC 7, HD 2, Att 3 - claw (1d4), bite (1d6)', 'how many blows'],
  ['AC 7, HD 2, Att 1 horn/head butt or 1 kick, Dmg 1d4 butt, 2d4 kick', '"1 horn" has no damage'],
  ['AC 7, HD 2, Att 1d4 tendrils', 'may count its attacks'],
  ['AC 7, HD 2, Att bite (1d6), breath (3d6, 1/day)', 'not made every turn'],
  ['AC 7, HD 2, Att bite (1d6), Herd 2d6', 'may not be an attack'],
  ['AC 7, HD 2, Att 1 bite per head (1d6)', 'may not be a plain blow'],
  ['AC 7, HD 2, Att 1 club (1d6) or 1 fist (1d4), 1 bite (1d4)', 'not clear how much'],
  ['AC 7, HD 2, #AT 3, D 1d4/1d8', 'do not match its damage'],
  ['AC 7, HD 2, Att 1 bite, Dmg 1d4 × 5', 'was taken as 5 blows'],
  ['AC 7, HD 2, Att 2 paws/1 bite, Dmg 1d8/1d8/1d8 + 2d8', '"2d8" are in no blow'],
  ['AC 7, HD 3 to 6, Att bite (1d6)', 'more than one figure'],
  ['AC varies, HD 2, Att bite (1d6)', '"AC varies" cannot be read'],
  ['AC 14, HD 2, Att axe (1d8), Act 2d20', 'was not counted'],
  ['5 HP, 9 WIL, bite (d6), spear (d8)', 'one attack a turn'],
])('%s is to be checked', (stats, reason) => {
  const { read, summary } = importMonsters(`Hob: ${stats}`);
  expect(read[0].doubts.join(' ')).toContain(reason);
  expect(read[0].monster.notes).toMatch(/^Check this: /);
  expect(summary).toBe('Read 1 of 1 monster, with 1 to check');
});

test.each([
  ['It makes a bite attack and two claw attacks.', '1d6/1d4/1d4'],
  ['It attacks twice with its claws and once with its bite.', '1d4/1d4/1d6'],
  [
    'It makes two attacks: one with its bite and one with its claws or three with its spit.',
    '1d6/1d4',
  ],
  ['It makes two attacks, using Claw or Bite in any combination.', '1d4/1d4'],
  ['It makes three attacks: one with its bite and one with its claws.', '1d6/1d4 (check)'],
  ['It makes two melee attacks.', '1d6/1d6 (check)'],
  ['It makes as many bite attacks as it has heads.', '1d6 (check)'],
])('Multiattack. %s', (sentence, blows) => {
  const action = (name, dice) =>
    `${name}. Melee Weapon Attack: +4 to hit. Hit: 3 (${dice}) piercing damage.`;
  const text = lines(
    'Hob',
    'AC 12',
    'HP 9',
    'Actions',
    `Multiattack. ${sentence}`,
    action('Bite', '1d6'),
    action('Claw', '1d4'),
  );
  expect(brief(text)).toEqual([`Hob: 9, 0, ${blows}`]);
});

describe('a book’s habits', () => {
  const book = (last) =>
    lines(
      ...['Hob', 'Nob', 'Gob', 'Lob', 'Mob'].map(
        (name) => `${name}: AC 13, HD 1, Att club (1d4), ML 7`,
      ),
      last,
    );

  test('say which way a low AC runs', () => {
    expect(brief(book('Slug: AC 5, HD 1, Att rasp (1d4), ML 7')).at(-1)).toBe(
      'Slug: 1d8, 0, 1d4, Morale 7',
    );
  });

  test('show a stat that is missing', () => {
    expect(brief(book('Slug: AC 12, HD 1, Att rasp (1d4), Nerve 7')).at(-1)).toBe(
      'Slug: 1d8, 0, 1d4 (check)',
    );
  });
});

describe('whatever a book holds', () => {
  const PARTS = ['claw', 'bite', 'horn', 'tail', 'fist'];
  // No two dice of a monster are alike, so each can be traced.
  const monster = fc.record({
    hp: fc.integer({ min: 5, max: 90 }),
    morale: fc.integer({ min: 2, max: 12 }),
    counts: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 }),
    sides: fc.shuffledSubarray([3, 4, 6, 8, 10, 12], { minLength: 5 }),
    extra: fc.constantFrom('', ' + 2d# poison', ' + 2d#/round', ' (2d# when charging)', ' 2d#'),
    other: fc.boolean(),
  });
  const attacksOf = ({ counts, sides, extra, other }) => {
    const attacks = counts.map((count, index) => ({
      count,
      name: PARTS[index],
      dice: `1d${sides[index]}`,
      tail: '',
    }));
    attacks.at(-1).tail = extra.replace('#', sides[3]);
    const listed = (write) =>
      attacks.map(write).join(', ') +
      (other ? ` or ${write({ count: 1, name: 'spit', dice: `3d${sides[4]}`, tail: '' })}` : '');
    return {
      blows: attacks.flatMap(({ count, dice }) => Array(count).fill(dice)),
      inline: listed(({ count, name, dice, tail }) => `${count} × ${name} (${dice}${tail})`),
      names: listed(({ count, name }) => `${count} ${name}`),
      damage: listed(({ name, dice, tail }) => `${dice} ${name}${tail}`),
    };
  };
  const LAYOUTS = [
    (name, { hp, morale }, { inline }) => `${name}: AC 15, HP ${hp}, Att ${inline}, ML ${morale}`,
    (name, { hp, morale }, { names, damage }) =>
      lines(
        name,
        'Armor Class: 15',
        `Hit Points: ${hp}`,
        `No. of Attacks: ${names}`,
        `Damage: ${damage}`,
        `Morale: ${morale}`,
      ),
    (name, { hp, morale }, { inline }) =>
      lines(
        `## ${name}`,
        '',
        '| AC | 15 |',
        '|-|-|',
        `| HP | ${hp} |`,
        `| Attacks | ${inline} |`,
        `| Morale | ${morale} |`,
      ),
    (name, { hp, morale }, { names, damage }) =>
      lines(
        '```statblock',
        `name: ${name}`,
        'ac: 15',
        `hp: ${hp}`,
        `attack: ${names}`,
        `damage: ${damage}`,
        `morale: ${morale}`,
        '```',
      ),
  ];
  const book = fc.array(fc.tuple(monster, fc.constantFrom(...LAYOUTS)), {
    minLength: 1,
    maxLength: 5,
  });
  const NAMES = ['Hob', 'Fen Cat', 'Gob', 'Reed Imp', 'Nob'];
  const entriesOf = (monsters) =>
    monsters.map(([one, write], index) => write(NAMES[index], one, attacksOf(one)));
  const PROSE = '\n\nIt lairs in caves, and its morale is poor.\n\n';

  test('every die is in a blow or listed, and dice left over mark the monster', () => {
    const property = fc.property(book, (monsters) => {
      const entries = entriesOf(monsters);
      const { read } = importMonsters(entries.join(PROSE));
      expect(read.map((one) => one.monster.name)).toEqual(NAMES.slice(0, monsters.length));
      monsters.forEach(([one], index) => {
        const { monster, leftOut, doubts } = read[index];
        const { blows } = attacksOf(one);
        expect(monster).toMatchObject({
          hp: one.hp,
          baseDefense: 1,
          abilities: [`Morale ${one.morale}`],
        });
        expect([monster.damage].flat()).toEqual(blows);
        expect([...blows, ...leftOut].join(' ').match(/\dd\d+/g)).toEqual(
          expect.arrayContaining(entries[index].match(/\dd\d+/g)),
        );
        expect(doubts.length > 0).toBe(one.extra !== '');
      });
    });
    fc.assert(property, { numRuns: 60 });
  });

  test('a monster that loses a word is right, marked or unread, and takes no other with it', () => {
    const property = fc.property(
      book,
      fc.nat(),
      fc.constantFrom(/\b(?:HP|hp|Hit Points)\b/, /\b(?:Att|Attacks|attack|Damage|damage)\b/g),
      (monsters, pick, label) => {
        const entries = entriesOf(monsters);
        const whole = brief(entries.join(PROSE));
        const lost = pick % entries.length;
        const damaged = brief(
          [
            ...entries.with(lost, entries[lost].replace(label, 'Zz')),
            'Last: HD 1, AC 7, Att club (1d4)',
          ].join(PROSE),
        );
        expect(damaged).toHaveLength(entries.length + 1);
        expect(damaged).toEqual(expect.arrayContaining(whole.toSpliced(lost, 1)));
        const own = damaged.find((line) => line.includes(`${NAMES[lost]}: `));
        expect(own === whole[lost] || /^a:\d|\(check\)$/.test(own), own).toBe(true);
      },
    );
    fc.assert(property, { numRuns: 60 });
  });
});
