import { expect, test } from 'vitest';
import { bestPlay } from './best-play.ts';

const duel = (ruleset, first, second = first, weapons = {}) => ({
  ruleset,
  weapons,
  fighters: [
    { name: 'Maren', ...first },
    { name: 'Osk', ...second },
  ],
});

test('where any hit kills, best play takes the Attack that hits', () => {
  const Pick = { attack: [0, 0, 0, 9, 9, 9], defense: [0, 0, 0, 1, 1, 1] };
  const scenario = duel('blood', { hp: 1, weapons: ['Pick'] }, undefined, { Pick });
  const { byHp, byRoll } = bestPlay({ scenario, fights: 50 });
  expect(byHp).toEqual([{ hp: 1, foeHp: 1, attack: 1 }]);
  // Only a low die with a high one forces a trade-off.
  expect(byRoll).toHaveLength(9);
});

test('where Defense stops every blow and Attack gains little, best play holds back', () => {
  const Wall = { attack: [1, 1, 1, 2, 2, 2], defense: [0, 0, 0, 9, 9, 9] };
  const scenario = duel('blood', { hp: 1, weapons: ['Wall'] }, { hp: 4, damage: '9' }, { Wall });
  const { byHp } = bestPlay({ scenario, fights: 200 });
  // At 2 HP the foe falls either way, so there is no dilemma to chart.
  expect(byHp).toEqual([
    { hp: 1, foeHp: 3, attack: 0 },
    { hp: 1, foeHp: 4, attack: 0 },
  ]);
});

test('a simple monster has nothing to learn, and the score is its own', () => {
  const monster = { hp: 8, baseDefense: 1, damage: '1d6' };
  const scenario = duel('blood', { weapons: ['Spear'] }, monster);
  const play = bestPlay({ scenario, fighter: 'osk', fights: 20 });
  expect(play.score).toBeCloseTo(1 - 0.8184256642, 8);
  expect(play.advice).toEqual(['Osk never has to trade Attack for anything.']);
});

test("in Stamina each decision's shares add up, and some picks must be mixed", () => {
  const scenario = duel('stamina', { hp: 5, weapons: ['Arming Sword'] });
  const { amounts, mixed, costIfRead } = bestPlay({ scenario, fights: 100 });
  for (const decision of ['first bid', 'extra', 'spend']) {
    const shares = amounts.filter((entry) => entry.decision === decision);
    expect(shares.reduce((total, { share }) => total + share, 0)).toBeCloseTo(1);
  }
  expect(mixed).toBeGreaterThan(0);
  expect(costIfRead).toBeGreaterThan(0.001);
});

test('against a foe who picks at random, secrecy is worth nothing', () => {
  const fighter = { hp: 3, weapons: ['Knife'] };
  const scenario = duel('stamina', fighter, { ...fighter, bot: 'random' });
  expect(bestPlay({ scenario, fights: 20 }).mixed).toBe(0);
});

test('says what the baseline fighter has', () => {
  const baseline = { hp: 2, baseDefense: 1 };
  const scenario = duel('blood', { ...baseline, weapons: ['Axe'] });
  expect(bestPlay({ scenario, baseline, fights: 1 }).assumes).toContain(
    'each fighter has base defense 1',
  );
});

test('refuses a fight that is not a duel', () => {
  const scenario = duel('blood', { weapons: ['Axe'] }, { count: 2, damage: '1d4' });
  expect(() => bestPlay({ scenario })).toThrow('this has 3 fighters');
});
