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

const habitOf = (play, fighter, name) =>
  play.habits.find((one) => one.fighter === fighter).choices.find((one) => one.name === name);

test('shows that a Spear dodges a Longbow, though it is the archer who is asked about', () => {
  const fighters = [
    { weapons: ['Longbow'], initiative: 4 },
    { weapons: ['Spear'], initiative: 3 },
  ];
  const scenario = { ...duel('blood', ...fighters), options: { shotSpoiledBy: ['moved'] } };
  const play = bestPlay({ scenario, fights: 50 });
  expect(habitOf(play, 'Osk', 'Move').share).toBeGreaterThan(0.9);
  expect(play.advice[0]).toMatch(/^Osk \(Spear\) picks "Move" 9\d% of the times that it can/);
});

test('an action that pays only at the last has a rule of thumb', () => {
  const abilities = { Dart: { when: 'action', uses: 1, then: { harm: 1, to: 'foe' } } };
  const weapons = { Club: { attack: [0, 0, 0, 0, 2, 2], defense: [0, 0, 0, 0, 0, 0] } };
  const maren = { hp: 3, weapons: ['Club'], abilities: ['Dart'] };
  const scenario = { ...duel('blood', maren, { hp: 6, damage: '1d2-1' }, weapons), abilities };
  const odd = {
    ...scenario,
    fighters: scenario.fighters.with(1, { ...scenario.fighters[1], hp: 5 }),
  };
  expect(habitOf(bestPlay({ scenario, fights: 100 }), 'Maren', 'Dart').share).toBe(0);
  const { rule } = habitOf(bestPlay({ scenario: odd, fights: 200 }), 'Maren', 'Dart');
  expect(rule).toEqual({ measure: 'foeHp', threshold: 1, atMost: 1, above: 0 });
});

test('an optional rule is counted only where it makes a difference', () => {
  const abilities = {
    Keen: { when: 'hit', optional: true, then: { damage: 1 } },
    Showy: { when: 'hit', optional: true, then: { give: 'Admired' } },
    Admired: [],
  };
  const maren = { hp: 4, weapons: ['Dagger'], abilities: ['Keen', 'Showy'] };
  const scenario = { ...duel('blood', maren, { hp: 4, weapons: ['Dagger'] }), abilities };
  const play = bestPlay({ scenario, fights: 100 });
  expect(habitOf(play, 'Maren', 'Keen')).toMatchObject({ kind: 'optional', share: 1 });
  expect(habitOf(play, 'Maren', 'Showy')).toMatchObject({ offered: 0, share: null });
});

test('in Stamina it counts the choice of attack, ceding and declared defenses', () => {
  const maren = { hp: 3, stamina: 5, weapons: ['Knife', 'Arming Sword'], abilities: ['Block'] };
  const scenario = duel('stamina', maren, { hp: 3, stamina: 5, weapons: ['Knife'] });
  const [{ choices }] = bestPlay({ scenario, fights: 50 }).habits;
  expect(choices.map(({ name }) => name)).toEqual([
    ...['Arming Sword', 'Knife', 'Cede'],
    ...['Active defense', 'Basic defense', 'Block'],
  ]);
  const defenses = choices.filter(({ kind }) => kind === 'defense');
  expect(Math.max(...defenses.map(({ share }) => share))).toBeGreaterThan(1 / 3);
});

test('a crowd is played by smart bots, with its ranks and whom each pick reaches', () => {
  const fighters = [
    { name: 'Maren', side: 'party', weapons: ['Axe'] },
    { name: 'Osk', side: 'party', weapons: ['Spear'], items: { Potion: 1 }, rank: 'back' },
    { name: 'Goblin', side: 'foes', count: 2, hp: 6, damage: '1d6' },
    { name: 'Ogre', side: 'foes', damage: '1d8' },
  ];
  const play = bestPlay({ scenario: { ruleset: 'blood', fighters }, fights: 100 });
  expect(play).toMatchObject({ exact: false, foe: 'Goblin and Ogre' });
  expect(play.assumes).toContain('what smart bots did in 100 fights');
  expect(play.habits.map(({ fighter }) => fighter)).toEqual(['Maren', 'Osk']);
  expect(habitOf(play, 'Osk', 'Step forward').offered).toBeGreaterThan(0);
  const targets = ['Goblin', 'Ogre'].map((foe) => habitOf(play, 'Maren', `Attack: ${foe}`).share);
  expect(targets[0] + targets[1]).toBeCloseTo(1, 9);
});
