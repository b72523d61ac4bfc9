import { expect, test } from 'vitest';
import { searchMonsters } from './bestiary.ts';

const NAMES = [
  'Pirate',
  'Sewer Rat',
  'Ratling',
  'Rat',
  'TOAD, BELFRY',
  'Bête Noire',
  'Miller’s Imp',
];
const monsters = NAMES.map((name) => ({ name }));

test.each([
  ['rat', ['Rat', 'Ratling', 'Sewer Rat', 'Pirate']],
  ['belfry toad', ['TOAD, BELFRY']],
  [' BETE ', ['Bête Noire']],
  ["miller's", ['Miller’s Imp']],
  ['rat toad', []],
  ['.*', []],
  ['', NAMES],
])('a search for "%s"', (query, names) => {
  expect(searchMonsters(monsters, query).map(({ name }) => name)).toEqual(names);
});
