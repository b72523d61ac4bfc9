import { expect, test } from 'vitest';
import { bloodFight } from '../../../tests/support/script.ts';
import { guardAgainst, previewWay } from './preview.ts';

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

test('each way to read a bow’s dice says on which count its shot would land', () => {
  const fight = bloodFight({ Wren: { weapons: ['Shortbow'] }, Osk: {} });
  fight.attack('Wren', { roll: [1, 5] });
  const previews = fight.options('Wren').map((way) => previewWay(fight.view(), 'Wren', way));
  expect(previews).toMatchObject([
    { attack: 4, landsAt: 7 },
    { attack: 2, landsAt: null },
  ]);
});
