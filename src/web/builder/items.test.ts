import { expect, test } from 'vitest';
import { withLibrary } from '../../content/tables/abilities.ts';
import { chosenIn, itemsIn, withChosen } from './items.ts';

const library = withLibrary('blood', {});

test('Potion is given as an item, and other abilities as they were', () => {
  expect(withChosen({ items: { Rope: 1 } }, ['Rage', 'Potion'], library)).toEqual({
    abilities: ['Rage'],
    items: { Rope: 1, Potion: 1 },
  });
});

test('its count stays while it is chosen, and goes with it', () => {
  const maren = { items: { Potion: 3, Rope: 1 } };
  expect(chosenIn(maren, library)).toEqual(['Potion']);
  expect(withChosen(maren, ['Potion', 'Rage'], library).items).toEqual(maren.items);
  expect(withChosen(maren, [], library).items).toEqual({ Rope: 1 });
});

test('a fighter that has Potion as an ability keeps it so', () => {
  expect(withChosen({ abilities: ['Potion'] }, ['Potion', 'Rage'], library)).toEqual({
    abilities: ['Potion', 'Rage'],
  });
});

test('rows of one name add up, and empty ones are nothing', () => {
  const rows = [
    [' potion ', 1],
    ['POTION', 2],
    ['', 1],
    ['Rope', 0],
  ];
  expect(itemsIn(rows, ['Potion'])).toEqual({ Potion: 3 });
  expect(itemsIn(rows.slice(2), [])).toBeUndefined();
});
