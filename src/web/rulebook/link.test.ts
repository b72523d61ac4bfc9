import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseRulebook } from '../../content/rulebook-file.ts';
import { InputError } from '../../core/errors.ts';
import { rulesets } from '../../rulesets/index.ts';
import { LONGEST_LINK, makeLink, parseLink } from './link.ts';

const table = { attack: [0, 1, 3, 4, 6, 8], defense: [0, 0, 0, 1, 1, 1] };
const weapons = (weapons) => ({ kind: 'weapons', armory: { ruleset: 'blood', weapons } });
const pathOf = (link) => link.split('/').slice(2);
const open = (link) => parseLink(pathOf(link));
const flail = weapons({ 'Fléau <b>⚔': table });

test('a link carries a weapon, whatever its name, and survives the end of a sentence', () => {
  expect(makeLink(flail)).toMatch(/^#\/link\/1\/[\w-]+$/);
  expect(open(makeLink(flail))).toEqual(flail);
  expect(open(`${makeLink(flail)}).`)).toEqual(flail);
});

test('a link carries an encounter as it was written', () => {
  const fighters = [
    { name: 'Maren', weapons: ['Spear'] },
    { name: 'Goblin', count: 3, damage: '1d4' },
  ];
  const encounter = { name: 'Ford', ruleset: 'blood', scenario: { ruleset: 'blood', fighters } };
  expect(open(makeLink({ kind: 'encounter', encounter }))).toEqual({
    kind: 'encounter',
    encounter,
  });
});

test('a link of the first format still opens', () => {
  expect(
    open(
      '#/link/1/NYpBCoAwEAP_kvMeFEWkD_AT4mG1K4i1lbYiIv7dVjBzCZncWBeroXAK784GENhvzl9QN_xhJEhMdjTO6eT-V5Kd4cXkwjHytEL1BZVUUU0NtQNByyw2yLdnyszwpLw',
    ),
  ).toEqual(weapons({ Flail: table }));
});

test('a link cut short at any point says so', () => {
  const [version, data] = pathOf(makeLink(flail));
  for (let length = 0; length < data.length - 2; length++) {
    expect(() => parseLink([version, data.slice(0, length)])).toThrow('damaged or cut short');
  }
});

test.each([
  ['a newer format', '#/link/6/abc', 'newer Quillon'],
  ['too much', `#/link/1/${'A'.repeat(LONGEST_LINK + 1)}`, 'longer than the limit'],
  ['no weapons', makeLink(weapons({})), 'no weapons'],
  ['a bad table', makeLink(weapons({ Flail: { ...table, attack: [1] } })), 'from 2 to 20 numbers'],
  ['a reserved name', makeLink(weapons({ ['__proto__']: table })), 'reserved'],
  [
    'a fight with nobody in it',
    makeLink({
      kind: 'encounter',
      encounter: { name: 'Empty', scenario: { ruleset: 'blood', fighters: [] } },
    }),
    'no fighters',
  ],
])('a link with %s is refused', (_, link, cause) => {
  expect(() => open(link)).toThrow(cause);
});

test('what is too large for a link is refused before it is sent', () => {
  const names = fc.sample(fc.uuid(), 450);
  const crowd = weapons(Object.fromEntries(names.map((name) => [name, table])));
  expect(() => makeLink(crowd)).toThrow('Send it as a file');
});

test('any other data in a link gets a clear refusal', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (data) => {
      expect(() => open(makeLink(data))).toThrow(InputError);
    }),
  );
});

test.each(['tallow-and-iron', 'the-high-pass'])('the game %s fits in a playtest link', (name) => {
  const text = readFileSync(new URL(`../../../rulebooks/${name}.yaml`, import.meta.url), 'utf8');
  const parcel = { kind: 'playtest', rulebook: parseRulebook(parse(text), rulesets) };
  expect(makeLink(parcel)).toMatch(/^#\/link\/5\//);
  expect(open(makeLink(parcel))).toEqual(parcel);
});
