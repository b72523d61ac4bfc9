import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FLAIL, lines, sample } from '../../../tests/support/weapon-tables.ts';
import { InputError } from '../../core/errors.ts';
import { range } from '../../core/lists.ts';
import { rulesets } from '../../rulesets/index.ts';
import { parseArmory } from './armory.ts';
import { exportArmory } from './export.ts';
import { importFile, importText } from './import.ts';

// @module-tag slow

const RUNS = Number(process.env.RUNS ?? 150);
const SAMPLES = [
  'one-row-a-face.csv',
  'blog-post.txt',
  'stamina-bands.md',
  'weapons-across.md',
].map(sample);
const TOKENS = [
  ...',;|\t\n\n"\'*-+/:.()[]{}<>&#0146',
  '  ',
  '10+',
  '1-3',
  '2/0',
  '1/-1',
  '9'.repeat(400),
  '1e999',
  '2-Jan',
  'Weapon',
  'Roll',
  'Attack',
  'Defense',
  'Aim',
  'Cost',
  'Type',
  'Ranged',
  'Flail',
  '__proto__',
  'null',
  '\0',
  '\uD800',
  '&a ',
  '*a',
];

const outcomeOf = (bytes, name) =>
  importFile(bytes, name).catch((error) => {
    if (error instanceof InputError) return error;
    throw error;
  });

/** A file is read as valid weapons or is refused as bad input: nothing else may come of it. */
async function readsOrRefuses(bytes, name) {
  const outcome = await outcomeOf(bytes, name);
  if (outcome instanceof InputError) expect(outcome.message.startsWith(name)).toBe(true);
  else expect(parseArmory(outcome).weapons).toEqual(outcome.weapons);
}

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', ...TOKENS)), {
  minLength: 1,
  maxLength: 6,
});

const mangle = (bytes, changes) =>
  changes.reduce((before, [where, cut, token]) => {
    const at = where % (before.length + 1);
    return Buffer.concat([before.subarray(0, at), Buffer.from(token), before.subarray(at + cut)]);
  }, Buffer.from(bytes));

test('mangled samples', () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...SAMPLES), edits, (text, changes) =>
      readsOrRefuses(mangle(text, changes), 'file'),
    ),
    { numRuns: 4 * RUNS },
  ));

test.each(['yaml', 'json', 'markdown', 'text', 'csv', 'xlsx', 'foundry'])(
  'mangled %s',
  async (format) => {
    const files = await Promise.all(
      rulesets.map(({ id, schema }) =>
        exportArmory({ ruleset: id, weapons: schema.starterWeapons }, format),
      ),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...files), edits, ({ content, extension }, changes) =>
        readsOrRefuses(mangle(content, changes), `file.${extension}`),
      ),
      { numRuns: RUNS },
    );
  },
);

test('a jumble of the things that tables are made of', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...TOKENS), { size: 'medium' }), (tokens) =>
      readsOrRefuses(Buffer.from(tokens.join('')), 'file'),
    ),
    { numRuns: 4 * RUNS },
  ));

test('a table that loses a line is refused, or warned of, or gives the same numbers', async () => {
  const tablesIn = ({ weapons }) => Object.values(weapons);
  for (const text of SAMPLES.filter((text) => text.includes('Flail'))) {
    const all = text.split('\n');
    for (const index of all.keys()) {
      const read = await outcomeOf(Buffer.from(lines(all.toSpliced(index, 1))), 'file');
      if (read.warnings?.length === 0) expect(tablesIn(read)).toEqual(tablesIn(importText(text)));
    }
  }
});

test.each([
  [
    '501 weapons',
    lines(
      'Weapon,1,2,3,4,5,6',
      range(1, 501).map((number) => `W${number},${FLAIL}`),
    ),
    'limit of 500',
  ],
  ['more than 1 MB', 'x'.repeat(2 ** 20 + 1), 'limit of 1 MB'],
  [
    'a wide header over many short rows',
    lines(
      `Roll${',Flail'.repeat(2000)}`,
      range(1, 2000).map(() => '1,1/1'),
    ),
    'more cells than the limit',
  ],
  ['half a million lines', 'a\n'.repeat(500_000), 'limit of 100,000 lines'],
  ['deep nesting', '['.repeat(100_000), /nest/],
  ['deep nesting that is closed', `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`, /nest/],
])('%s is refused', (_what, text, message) => {
  expect(() => importText(text)).toThrow(message);
});
