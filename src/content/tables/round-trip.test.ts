import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { Flail, Maul, Sling } from '../../../tests/support/weapon-tables.ts';
import { range } from '../../core/lists.ts';
import { foldName } from '../../core/names.ts';
import { name as nameShape } from '../../core/shapes.ts';
import { rulesets } from '../../rulesets/index.ts';
import { parseArmory } from './armory.ts';
import { exportArmory } from './export.ts';
import { importFile } from './import.ts';

const FORMATS = ['yaml', 'json', 'markdown', 'text', 'csv', 'tsv', 'xlsx', 'foundry'];

const AWKWARD = [
  '=SUM(A1)',
  '+1 Sword',
  '-',
  '@cmd',
  '<img src=x onerror=alert(1)>',
  '**Axe**',
  'a|b',
  '"Sting"',
  "'Tis",
  "'=1",
  'a;=b',
  'Épée',
  '斧',
  '🗡️',
  '7',
  '2/1',
  '1-3',
  '10+',
  'Mar 1',
  '1. 2/0',
  'Attack',
  'Weapon',
  'Total',
  'Cost 5',
  'Melee',
  'Range',
  'Reach',
  'Range: reach',
  'yes',
  'Longbow',
  'd6',
  'n/a',
  'true',
  'Flail*',
  'Axe[1]',
  'Axe - old',
  'Axe (ranged)',
  'Axe: 1, 2, 3',
  'Sneak Attack',
  'Sneak Defense',
  '&amp;',
  '&#65;',
  '# Axe',
  '> Axe',
  '```',
  'a\\',
  '{attack: [',
  '_x0041_',
  'a  b',
  'constructor',
];

const names = fc
  .oneof(
    fc.constantFrom(...AWKWARD),
    fc
      .array(fc.constantFrom(...AWKWARD, ...' ,;|"\'.'), { minLength: 2, maxLength: 4 })
      .map((parts) => parts.join('')),
    fc.string({ minLength: 1 }),
    fc.string({ unit: 'grapheme', minLength: 1 }),
  )
  .filter((text) => nameShape.safeParse(text).success)
  .map((text) => nameShape.parse(text));

const numbers = (min, max, length) =>
  fc.array(
    fc.oneof(
      fc.integer({ min, max }),
      fc.integer({ min: Math.max(min, -3), max: Math.min(max, 6) }),
    ),
    { minLength: length, maxLength: length },
  );
const rising = (list) => list.toSorted((a, b) => a - b);
const weaponsOf = (weapon) =>
  fc
    .uniqueArray(fc.tuple(names, weapon), {
      minLength: 1,
      maxLength: 4,
      selector: ([name]) => foldName(name),
    })
    .map(Object.fromEntries);

const blood = fc.record({
  ruleset: fc.constant('blood'),
  weapons: weaponsOf(
    fc.oneof(fc.constant(6), fc.integer({ min: 2, max: 20 })).chain((faces) => {
      const attack = numbers(0, 10_000, faces);
      const defense = fc.oneof(
        ...[
          [0, 10_000],
          [-10_000, 10_000],
          [-3, 0],
        ].map((ends) => numbers(...ends, faces)),
      );
      return fc.oneof(
        fc.record(
          { attack, defense, reach: fc.constant(true) },
          { requiredKeys: ['attack', 'defense'] },
        ),
        fc.record({ attack, aim: numbers(-50, 0, faces) }),
      );
    }),
  ),
});

const stamina = fc
  .oneof(fc.constant([4, 7, 10]), fc.uniqueArray(fc.integer({ min: 2, max: 12 }), { maxLength: 7 }))
  .chain((lows) =>
    fc.record({
      ruleset: fc.constant('stamina'),
      options: fc.constant({ bands: [1, ...rising(lows)] }),
      weapons: weaponsOf(
        fc.record(
          {
            cost: fc.integer({ min: 1, max: 100 }),
            accuracy: fc.integer({ min: -9, max: 9 }),
            damage: numbers(0, 10_000, lows.length + 1).map(rising),
            type: names,
            reach: fc.constant(true),
            ranged: fc.constant(true),
          },
          { requiredKeys: ['cost', 'accuracy', 'damage'] },
        ),
      ),
    }),
  );

async function roundTrip(armory, format) {
  const { content, extension } = await exportArmory(armory, format);
  const { warnings, ...read } = await importFile(Buffer.from(content), `weapons.${extension}`);
  expect(read).toEqual(parseArmory(armory));
  expect(warnings.filter((warning) => !warning.includes('usual bands'))).toEqual([]);
}

describe.each(FORMATS)('%s gives back', (format) => {
  test.each(rulesets)('the starter weapons of $id', ({ id, schema }) =>
    roundTrip({ ruleset: id, weapons: schema.starterWeapons }, format),
  );

  test('every awkward name', async () => {
    await roundTrip(
      { ruleset: 'blood', weapons: Object.fromEntries(AWKWARD.map((name) => [name, Flail])) },
      format,
    );
    await roundTrip(
      {
        ruleset: 'stamina',
        weapons: Object.fromEntries(AWKWARD.map((name) => [name, { ...Maul, type: name }])),
      },
      format,
    );
  });

  test('any armory', () =>
    fc.assert(
      fc.asyncProperty(fc.oneof(blood, stamina), (armory) => roundTrip(armory, format)),
      { numRuns: Number(process.env.RUNS ?? 60) },
    ));

  test('the largest armory', () =>
    roundTrip(
      {
        ruleset: 'blood',
        weapons: Object.fromEntries(range(1, 500).map((number) => [`Weapon ${number}`, Sling])),
      },
      format,
    ));
});

describe('a name stays text', () => {
  const names = ['=SUM(A1)', '+1', '-2', '@cmd', '<script>alert(1)</script>', '2/1'];
  const armories = [
    { ruleset: 'blood', weapons: Object.fromEntries(names.map((name) => [name, Sling])) },
    {
      ruleset: 'stamina',
      weapons: Object.fromEntries(names.map((name) => [name, { ...Maul, type: name }])),
    },
  ];

  test.each(['csv', 'tsv'])('in %s, where no cell is a formula or like a date', async (format) => {
    for (const armory of armories) {
      const cells = Papa.parse((await exportArmory(armory, format)).content).data.flat();
      expect(cells).toContain("'=SUM(A1)");
      expect(cells.filter((cell) => /^(?:[=+@]|-(?!1$)|\d+[/-])/.test(cell))).toEqual([]);
    }
  });

  test('in xlsx, with no mark added', async () => {
    const parts = unzipSync((await exportArmory(armories[0], 'xlsx')).content);
    expect(strFromU8(parts['xl/sharedStrings.xml'])).toContain('>=SUM(A1)<');
    expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
  });

  test.each(['markdown', 'cards'])('in %s', async (format) => {
    for (const armory of armories) {
      const { content } = await exportArmory(armory, format);
      expect(content).toContain('alert(1)');
      expect(content).not.toContain('<script');
    }
  });
});

test('a table is not written for damage that does not fit the bands', async () => {
  const armory = { ruleset: 'stamina', weapons: { Club: { cost: 1, damage: [1, 2] } } };
  await expect(exportArmory(armory, 'csv')).rejects.toThrow(
    'Club has 2 damage numbers, but there are 4 bands',
  );
});
