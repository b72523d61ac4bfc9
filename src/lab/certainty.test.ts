import { expect, test } from 'vitest';
import { finePercent } from '../core/wording.ts';
import { withCertainties } from './certainty.ts';
import { outlook } from './workbench/encounters/outlook.ts';

const winAgainst = (foe) => {
  const fighters = [
    { name: 'Ana', hp: 60, weapons: ['Axe'] },
    { name: 'Bo', hp: 3, ...foe },
  ];
  return finePercent(outlook({ scenario: { ruleset: 'blood', fighters }, fights: 20 }).win);
};

test('a win is certain only if the foe can do no harm, and never on the word of a sample', () => {
  expect(winAgainst({ hp: 30, damage: '0' })).toBe('100.0%');
  expect(winAgainst({ hp: 10, damage: '2d6' })).toBe('>99.9%');
  expect(winAgainst({ count: 2, damage: '1d4' })).toBe('>99.9%');
});

test('a chance that rounded to 1 is no certainty while another outcome is possible', () => {
  const odds = withCertainties({ score: 1, win: 1, lose: 1e-40, draw: 0 });
  expect([odds.score, odds.win, odds.lose, odds.draw].map(finePercent)).toEqual([
    '>99.9%',
    '>99.9%',
    '<0.1%',
    '0.0%',
  ]);
});
