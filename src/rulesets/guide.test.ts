// Keeps the tables of docs/abilities.md in step with the vocabulary. `--update` rewrites them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import * as words from '../combat/abilities/sentences.ts';
import { CHANGES, OTHER_EFFECTS, PLAIN_TESTS, REACHES } from '../combat/abilities/vocabulary.ts';
import { vocabulary as blood } from './blood/vocabulary.ts';
import { vocabulary as stamina } from './stamina/vocabulary.ts';

const GUIDE = 'docs/abilities.md';
const games = [blood, stamina];

/** A value for each word that takes one. */
const TESTS = {
  face: [5, 6],
  margin: 7,
  type: 'fire',
  chain: 3,
  has: 'Rage',
  foeHas: 'Prone',
  compare: 'Might >= 2',
};
const EFFECTS = {
  attack: 2,
  pierce: 1,
  atLeast: 1,
  defense: 1,
  damage: -1,
  harm: '1d4',
  heal: '1d6',
  stamina: 2,
  gain: { Magic: 1 },
  give: 'Poisoned',
  cure: 'Poisoned',
};

const code = (word) => `\`${word}\``;
const written = (key, value) =>
  code(
    `${key}: ${stringify(value, { collectionStyle: 'flow', flowCollectionPadding: !Array.isArray(value) }).trim()}`,
  );
const line = (cells) => `| ${cells.join(' | ')} |`;
const table = (header, rows) =>
  [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)].join('\n');

function where(legal, moments) {
  if (legal === undefined) return 'never';
  const others = moments.filter((when) => !legal.includes(when));
  if (others.length === 0) return 'any';
  return others.length < legal.length / 2
    ? `any but ${others.map(code).join(', ')}`
    : moments
        .filter((when) => legal.includes(when))
        .map(code)
        .join(', ');
}

const legality = (kind, rows) =>
  table(
    ['Written', 'Reads', 'Moments in Blood', 'Moments in Stamina'],
    rows.map(([word, ...cells]) => {
      const [first, second] = games.map((game) => where(game[kind][word], game.moments));
      return [...cells, first, second === first ? 'the same' : second];
    }),
  );

const gamesWith = (has) => (games.every(has) ? 'Both' : has(blood) ? 'Blood' : 'Stamina');

const library = (only) =>
  table(
    ['Name', 'Rules'],
    games
      .flatMap((game) => Object.entries(game.library))
      .filter(
        ([name, rules], place, all) =>
          all.findIndex(([, other]) => other === rules) === place &&
          gamesWith((game) => game.library[name] === rules) === only,
      )
      .map(([name, rules]) => [name, words.describeAbility(rules)]),
  );

const TABLES = {
  moments: table(
    ['`when`', 'Reads', 'Game'],
    Object.entries(words.MOMENT_WORDS).map(([when, sentence]) => [
      code(when),
      sentence,
      gamesWith(({ moments }) => moments.includes(when)),
    ]),
  ),
  tests: legality('tests', [
    ...PLAIN_TESTS.map((name) => [name, code(name), words.describeTest(name)]),
    ...Object.entries(TESTS).map(([name, value]) => [
      name,
      written(name, value),
      words.describeTest({ [name]: value }),
    ]),
  ]),
  effects: legality(
    'effects',
    [...CHANGES, ...OTHER_EFFECTS].map((name) => {
      const value = EFFECTS[name] ?? true;
      const to = name === 'guard' ? 'friend' : 'self';
      return [name, written(name, value), words.describeEffect({ [name]: value, to })];
    }),
  ),
  reaches: legality(
    'reaches',
    REACHES.map((to) => [to, written('to', to), words.REACH_WORDS[to]]),
  ),
  'shared library': library('Both'),
  'Blood library': library('Blood'),
  'Stamina library': library('Stamina'),
};

test('the guide to abilities has the words and the libraries as they are', async () => {
  const guide = readFileSync(GUIDE, 'utf8').replace(
    /(<!-- generated: (.+) -->\n)(\|.*\n)*/g,
    (_, marker, name) => `${marker}${TABLES[name]}\n`,
  );
  for (const made of Object.values(TABLES)) expect(guide).toContain(made);
  for (const name of games.flatMap(({ tests }) => Object.keys(tests))) {
    expect(TABLES.tests).toContain(`| \`${name}`);
  }
  await expect(guide).toMatchFileSnapshot(`../../${GUIDE}`);
});
