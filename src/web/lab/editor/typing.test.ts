import { expect, test } from 'vitest';
import { cellsOf } from '../../../lab/workbench/weapons/cells.ts';
import { descriptionFor } from '../../../rulesets/index.ts';
import { readTyped, spill } from './typing.ts';

const sling = { attack: [1, 1, 2, 2, 3, 5], aim: [-1, -1, -1, 0, 0, 0] };
const maul = { cost: 5, accuracy: 0, damage: [6, 10, 15, 22] };
const typed = (cells) => new Map(Object.entries(cells));

test('Aim is below 0 with or without its minus', () => {
  const cells = typed({ 'aim.1': '3', 'aim.2': '−2', 'aim.3': '-0' });
  expect(readTyped('blood', sling, cells).table.aim).toEqual([-3, -2, 0, 0, 0, 0]);
});

test('Defense may be below 0', () => {
  const whip = { attack: [1, 5], defense: [0, 1] };
  expect(readTyped('blood', whip, typed({ 'defense.1': '−2' })).table.defense).toEqual([-2, 1]);
});

test.each([
  [{ 'damage.2': '' }, 'damage.2', 'Damage in band 2: Type a whole number.'],
  [{ 'damage.2': '7.5' }, 'damage.2', 'Type a whole number.'],
  [{ 'damage.4': '99999' }, 'damage.4', 'from 0 to 10000'],
  [{ 'damage.2': '1' }, 'damage', 'Damage cannot fall'],
  [{ cost: '0' }, 'cost', 'An attack always costs stamina.'],
])('%o is a fault in %s', (cells, place, cause) => {
  expect(readTyped('stamina', maul, typed(cells))).toEqual({
    place,
    message: expect.stringContaining(cause),
  });
});

test('a row may fall while it is typed, so long as it rises in the end', () => {
  const cells = typed({ 'damage.1': '12', 'damage.2': '14' });
  expect(readTyped('stamina', maul, cells).table.damage).toEqual([12, 14, 15, 22]);
});

test('numbers pasted from a spreadsheet run on into the next row', () => {
  const cells = spill('4\t6\r\n-2\t-2\r\n', cellsOf(descriptionFor('blood'), sling), 'attack.5');
  expect(readTyped('blood', sling, cells).table).toEqual({
    attack: [1, 1, 2, 2, 4, 6],
    aim: [-2, -2, -1, 0, 0, 0],
  });
});
