// Keeps the tables of docs/abilities.md in step with the vocabulary. `--update` rewrites them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import * as words from '../combat/abilities/sentences.ts';
import { CHANGES, OTHER_EFFECTS, PLAIN_TESTS, REACHES } from '../combat/abilities/vocabulary.ts';
import { IN_A_BLOW } from '../combat/moments.ts';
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

/** The guide says "in a blow" for the six moments of one. */
function listed(moments) {
  const others = moments.filter((when) => !IN_A_BLOW.includes(when));
  const hasWholeBlow = moments.length - others.length === IN_A_BLOW.length;
  return (hasWholeBlow ? ['in a blow', ...others.map(code)] : moments.map(code)).join(', ');
}

function momentsOf(game, kind, word) {
  const legal = game[kind][word];
  const others = game.moments.filter((when) => !legal.includes(when));
  if (others.length === 0) return 'any';
  return others.length < legal.length / 2
    ? `any but ${listed(others)}`
    : listed(game.moments.filter((when) => legal.includes(when)));
}

/** The games are told apart only if they differ at a moment that both have. */
function where(kind, word) {
  const [inBlood, inStamina] = games.map((game) => game[kind][word]);
  if (!inStamina) return `${momentsOf(blood, kind, word)} (Blood only)`;
  if (!inBlood) return `${momentsOf(stamina, kind, word)} (Stamina only)`;
  return blood.moments.every((when) => inBlood.includes(when) === inStamina.includes(when))
    ? momentsOf(stamina, kind, word)
    : `Blood: ${momentsOf(blood, kind, word)}. Stamina: ${momentsOf(stamina, kind, word)}`;
}

const legality = (kind, rows) =>
  table(
    ['Written', 'Meaning', 'Moments'],
    rows.map(([word, ...cells]) => [...cells, where(kind, word)]),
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
    ['`when`', 'Meaning'],
    Object.entries(words.MOMENT_WORDS).map(([when, sentence]) => [
      code(when),
      blood.moments.includes(when) ? sentence : `${sentence} (Stamina only)`,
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
