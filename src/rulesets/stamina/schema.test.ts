import { expect, test } from 'vitest';
import { staminaFight } from '../../../tests/support/script.ts';

const duel = (rest, ana = {}) => staminaFight({ Ana: ana, Bo: {} }, rest);

test.each([[[2, 4, 7, 10]], [[1, 4, 4, 10]], [[1, 7, 4, 10]]])(
  'bands of %j are refused',
  (bands) => {
    expect(() => duel({ options: { bands } })).toThrow('Bands must start at 1');
  },
);

test('a fighter needs a weapon', () => {
  expect(() => duel({}, { weapons: [] })).toThrow('Ana has no weapon');
});

test('a weapon needs a damage for each band, also when it is taken up mid-fight', () => {
  const weapons = { Pin: { cost: 1, damage: [1, 2] } };
  const refusal = 'Pin has 2 damage numbers, but there are 4 bands';
  expect(() => duel({ weapons }, { weapons: ['Pin'] })).toThrow(refusal);
  const rearm = { kind: 'weapons', fighter: 'Ana', weapons: ['Knife', 'Pin'] };
  expect(() => duel({ weapons }).edit(rearm)).toThrow(refusal);
});
