import { expect, test } from 'vitest';
import { bloodFight } from '../../../tests/support/script.ts';
import { guardAgainst } from './preview.ts';

const Keen = { when: 'attack', if: { face: 6 }, then: { pierce: 2 } };

test.each([
  [{}, [], { least: 2, most: 2 }],
  [{ abilities: ['Piercing'] }, [], { least: 1, most: 1 }],
  [{}, ['Free Hand'], { least: 3, most: 3 }],
  [{ weapons: ['Longbow'] }, ['Free Hand'], { least: 2, most: 2 }],
  [{ abilities: ['Keen'] }, ['Plate Armor'], { least: 1, most: 3 }],
  [{ damage: '1d6', abilities: ['Keen'] }, [], { least: 0, most: 2 }],
  [{ damage: '2d6', abilities: ['Keen'] }, [], { least: 2, most: 2 }],
])('%j against base Defense 2 and %j meets %j', (Maren, abilities, guard) => {
  const fight = bloodFight({ Maren, Osk: { baseDefense: 2, abilities } }, { abilities: { Keen } });
  expect(guardAgainst(fight.view(), 'Maren', 'Osk')).toEqual(guard);
});
