import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bloodScenarios, staminaScenarios } from '../../tests/support/scenarios.ts';
import { rulesets } from '../rulesets/index.ts';
import { decodeText } from './decode.ts';
import { parseScenario } from './scenario.ts';
import { readScenario, writeScenario } from './scenario-file.ts';

const read = (text) => readScenario(text, rulesets, 'duel.yaml').scenario;
const duel = `ruleset: blood
fighters:
  - { name: Zoë’s Guard, weapons: [Spear] }
  - name: Osk
    weapons: [Axe]
`;

test('defaults are filled in, counts expanded, and names matched in any letter case', () => {
  const scenario = read(`
ruleset: BLOOD
options: { dualWield: Drop-Middle, shotSpoiledBy: hurt }
weapons:
  axe: { attack: [1, 2, 3, 4, 5, 6], defense: [0, 0, 0, 0, 0, 0] }
fighters:
  - { name: Maren, weapons: [AXE, shield] }
  - { name: Goblin, count: 2, hp: 4, damage: D6, bot: Smart }`);
  expect(scenario.options).toEqual({ dualWield: 'drop-middle', shotSpoiledBy: ['hurt'] });
  expect(Object.keys(scenario.weapons)).toHaveLength(8);
  expect(scenario.weapons.Axe.attack).toEqual([1, 2, 3, 4, 5, 6]);
  const goblin = { side: 'Goblin', hp: 4, hidden: false, weapons: [], baseDefense: 0 };
  expect(scenario.fighters).toEqual([
    {
      name: 'Maren',
      side: 'Maren',
      hp: 10,
      hidden: false,
      weapons: ['Axe', 'Shield'],
      baseDefense: 0,
    },
    { name: 'Goblin 1', ...goblin, damage: '1d6', bot: 'smart' },
    { name: 'Goblin 2', ...goblin, damage: '1d6', bot: 'smart' },
  ]);
});

test("Stamina's defaults are the rulings'", () => {
  const { options, fighters } = read(
    duel.replace('blood', 'stamina').replace(/Spear|Axe/g, 'Knife'),
  );
  expect(options).toEqual({
    activeDefenseBonus: 2,
    maxRecovery: null,
    bidding: 'each-round',
    breath: 'full',
    opening: 'attack',
    cedeTo: 'next',
    die: 12,
    bands: [1, 4, 7, 10],
  });
  expect(fighters[1]).toMatchObject({
    hp: 14,
    stamina: 10,
    initiative: 4,
    attackBonus: 4,
    defenseBonus: 0,
  });
});

test('any scenario reads back from the YAML that is written for it', () => {
  fc.assert(
    fc.property(fc.oneof(bloodScenarios, staminaScenarios), (data) => {
      const { scenario } = parseScenario(data, rulesets);
      expect(read(writeScenario(scenario))).toEqual(scenario);
    }),
    { numRuns: 30 },
  );
});

describe('a file as people really save it reads the same', () => {
  const utf8 = (text) => Buffer.from(text);
  test.each([
    ['with a byte-order mark', utf8(`\uFEFF${duel}`)],
    ['with a replacement character in a comment', utf8(`${duel}# \uFFFD`)],
    ['as UTF-16', Buffer.from(`\uFEFF${duel}`, 'utf16le')],
    ['as Windows-1252', Buffer.from(duel.replace('’', '\x92'), 'latin1')],
    ['with decomposed accents', utf8(duel.normalize('NFD'))],
    ['with Windows line ends', utf8(duel.replaceAll('\n', '\r\n'))],
    ['with old Mac line ends', utf8(duel.replaceAll('\n', '\r'))],
    ['in a Markdown fence', utf8(`\`\`\`yaml\n${duel}\`\`\`\n`)],
    [
      'with no-break spaces',
      utf8(duel.replace(/^ +|(?<=[:-]) /gm, (gap) => '\u00A0'.repeat(gap.length))),
    ],
    ['between document marks', utf8(`---\n${duel}---\n`)],
    ['with empty sections', utf8(`${duel}options:\nweapons:\n`)],
    ['as JSON under a comment', utf8(`// Saved today\n${JSON.stringify(read(duel), null, 2)}`)],
    ['as JSON with tabs', utf8(JSON.stringify(read(duel), null, '\t'))],
  ])('%s', (_how, bytes) => {
    expect(read(decodeText(bytes))).toEqual(read(duel));
  });
});

describe('an error names the place and the cause', () => {
  const osk = (line) => `${duel}    ${line}\n`;
  const flail = (table) => `${duel}weapons:\n  Flail: ${table}\n`;
  const ones = '[1, 1, 1, 1, 1, 1]';
  test.each([
    [
      duel.replace('Axe', 'Shortswrod'),
      'duel.yaml:5:15  Unknown weapon "Shortswrod". Did you mean "Shortsword"?',
    ],
    [
      duel.replace('Axe', 'constructor'),
      '5:15  Unknown weapon "constructor". Use one of: Shortsword, Axe',
    ],
    [osk('initative: 3'), 'duel.yaml:6:5  Unknown key "initative". Did you mean "initiative"?'],
    [osk('HP: 3'), 'Unknown key "HP". Did you mean "hp"?'],
    [osk('hp: ten'), '6:5  Expected a whole number from 1 to 10000, not "ten". (fighters[1].hp)'],
    [osk('ac: 13'), '6:5  Unknown key "ac". Use "baseDefense" instead: 0 for an ascending AC'],
    [
      osk('Hit Dice: 2'),
      'Unknown key "Hit Dice". Use "hp" instead: for 2 Hit Dice, write hp: 2d8.',
    ],
    [
      osk('ac: 13\n    hd: 2'),
      /6:5 .*"baseDefense".*\nduel.yaml:7:5 .*"hp".* \(fighters\[1\]\.hd\)$/,
    ],
    [osk('ac: 13').replace('blood', 'stamina'), 'Unknown key "ac". Use "defenseBonus" instead'],
    [osk('maxHp: 9'), '6:5  "maxHp" cannot be less than "hp".'],
    [osk('bot: hi-die'), 'Unknown bot "hi-die". Did you mean "high-die"?'],
    [osk('damage: 100000d6'), '6:5  A roll has from 1 to 100 dice.'],
    [osk('damage: 1d6'), 'Osk has both "weapons" and "damage".'],
    [osk('name: Ulf'), '6:5  "name" is given twice.'],
    [
      osk('side: Zoë’s Guard'),
      '2:1  Everyone is on the side "Zoë’s Guard". A fight needs at least two sides.',
    ],
    [osk('side: zoë’s guard'), 'differ only in spelling'],
    [osk('count: 200'), 'more fighters than the limit of 200'],
    [duel.replace('Osk', 'zoë’s guard'), '4:5  Two fighters are named'],
    [duel.replace('name: Osk', 'hp: 3'), '4:5  "name" is missing.'],
    [duel.replace('[Axe]', '[]'), '5:5  Osk has no weapon.'],
    [
      duel.replace('[Axe]', '[Axe, Axe, Axe]'),
      'Osk can wield one melee weapon, two melee weapons or one ranged',
    ],
    [duel.replace('[Axe]', '[Axe'), /^duel.yaml:6:1 {2}Flow sequence/],
    [duel.replace('blood', 'blud'), '1:1  Unknown ruleset "blud". Did you mean "blood"?'],
    [duel.replace('ruleset', 'rulset'), '1:1  Unknown key "rulset". Did you mean "ruleset"?'],
    [
      flail(`{ attack: [1, 2], defense: ${ones} }`),
      '7:12  "attack" has 2 numbers and "defense" has 6',
    ],
    [
      flail(`{ attack: ${ones} }`),
      '7:3  A weapon needs either "defense" (melee) or "aim" (ranged)',
    ],
    [flail(`{ attack: ${ones}, aim: ${ones} }`), 'from -50 to 0, not 1.'],
    [`${duel}---\n${duel}`, '6:1  A second document starts here.'],
    ['ruleset: blood\nfighters:\n', '2:1  There are no fighters.'],
    ['fighters: []', '"ruleset" is missing.'],
    ['', 'duel.yaml:1:1  This is empty.'],
    ['- 1', 'Expected keys and values, not a list.'],
  ])('%#: %s', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('a scenario that a fight would refuse is refused when it is read', () => {
  const stamina = (fighter) =>
    JSON.stringify({
      ruleset: 'stamina',
      fighters: [
        { name: 'Maren', weapons: ['Knife'] },
        { name: 'Imp', weapons: ['Knife'], ...fighter },
      ],
    });
  const many = (length, item) => Array.from({ length }, (_, index) => item(index));

  test.each([
    ['attacks', { count: 100, weapons: many(500, () => 'Knife') }, 'limit of 50000 values'],
    [
      'resistances',
      { count: 100, resist: Object.fromEntries(many(500, (type) => [`t${type}`, 1])) },
      'limit of 50000 values',
    ],
    ['a type that folds to a reserved word', { resist: { __PROTO__: 1 } }, 'reserved'],
    ['a type that grows when folded', { resist: { ['ﬁ'.repeat(40)]: 1 } }, 'limit of 60'],
  ])('%s', (_what, fighter, message) => {
    expect(() => read(stamina(fighter))).toThrow(message);
  });
});
