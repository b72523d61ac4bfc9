import { describe, expect, test } from 'vitest';
import { blood } from '../../../rulesets/blood/index.ts';
import { simulate } from '../../simulate.ts';
import { headcount } from '../encounters/headcount.ts';
import { outlook } from '../encounters/outlook.ts';
import { parametersOf } from './settings.ts';
import { sweep } from './sweep.ts';
import { parseAxis, parseValues } from './values.ts';

const maren = { name: 'Maren', weapons: ['Longbow'] };
const duel = { ruleset: 'blood', fighters: [maren, { name: 'Osk', weapons: ['Shortsword'] }] };
const goblins = (count, more = {}) => ({
  ruleset: 'blood',
  fighters: [
    { name: 'Maren', hp: 20, weapons: ['Axe', 'Shield'] },
    { name: 'Goblin', count, hp: 4, damage: '1d6', ...more },
  ],
});
const swords = {
  ruleset: 'stamina',
  fighters: ['A', 'B'].map((name) => ({ name, hp: 2, stamina: 4, weapons: ['Arming Sword'] })),
};
const vary = (scenario, ...axes) => sweep({ scenario, axes: axes.map(parseAxis), fights: 50 });

test.each([
  ['4..6', [4, 5, 6]],
  ['4-6', [4, 5, 6]],
  ['-1..-3', [-1, -2, -3]],
  ['10 to 30 by 10, 50', [10, 20, 30, 50]],
  ['none, hurt+moved, drop-middle', [null, ['hurt', 'moved'], 'drop-middle']],
  ['1d6,2d4+1', ['1d6', '2d4+1']],
])('"%s" lists %j', (text, values) => {
  expect(parseValues(text)).toEqual(values);
});

describe('a sweep', () => {
  test('solves a duel at each value of an option', () => {
    const { points, assumes } = vary(duel, 'shotspoiledby=none,hurt');
    expect(points[1]).toMatchObject({ values: ['hurt'], exact: true });
    expect(points[1].score).toBeCloseTo(0.3645103849, 8);
    expect(points[0].score).toBeGreaterThan(points[1].score);
    expect(assumes).toMatch(/^Solved exactly/);
  });

  test('of two settings gives what the edited scenario would', () => {
    const { points } = vary(duel, 'hp=3,4', 'Longbow.aim.1=-1,0');
    const edited = {
      ruleset: 'blood',
      weapons: { Longbow: { attack: [3, 4, 4, 5, 5, 6], aim: [0, -3, -2, -2, -2, -1] } },
      fighters: duel.fighters.map((fighter) => ({ ...fighter, hp: 3 })),
    };
    expect(points).toHaveLength(4);
    expect(points[2]).toEqual({ values: [3, 0], ...outlook({ scenario: edited }) });
  });

  test('goes through the designer’s own weapons, whatever their names hold', () => {
    const table = { attack: [2, 3, 3, 4, 4, 5], defense: [0, 1, 1, 2, 2, 2] };
    const names = ['Sword +1', 'Sword, Long', 'Sword', 'None'];
    const armory = { ruleset: 'blood', weapons: Object.fromEntries(names.map((n) => [n, table])) };
    const offered = parametersOf(duel, armory).find(
      ({ setting }) => setting === 'Osk.weapons',
    ).values;
    expect(offered.slice(-4).sort()).toEqual([...names].sort());
    const axes = [parseAxis(`Osk.weapons=${names.join(', ')}, sword +1+Shield`)];
    expect(sweep({ scenario: duel, armory, axes }).axes[0].values).toEqual([
      ...names,
      ['Sword +1', 'Shield'],
    ]);
  });

  test('of a headcount marks what it had to simulate, and changes the newcomers too', () => {
    const { points } = vary(goblins(2), 'Goblin.count=1,3', 'Goblin.hp=9');
    expect(points.map(({ exact }) => exact)).toEqual([true, false]);
    expect(points[1]).toMatchObject(outlook({ scenario: goblins(3, { hp: 9 }), fights: 50 }));
  });

  test.each([
    // `smart` would learn each of these lineups, for a single fight.
    [
      'Blood',
      { ...goblins(2), fighters: goblins(2).fighters.map((one) => ({ ...one, bot: 'high-die' })) },
    ],
    ['Stamina', swords],
  ])('takes every setting that it offers in %s', (_, scenario) => {
    const parameters = parametersOf(scenario);
    expect(parameters.length).toBeGreaterThan(20);
    for (const { setting, values } of parameters) {
      const ends = [...new Set([values[0], values.at(-1)])];
      const { points } = sweep({ scenario, axes: [{ setting, values: ends }], fights: 1 });
      expect(points).toHaveLength(ends.length);
    }
  });

  test.each([
    [['hp=5,0'], 'hp=0  Expected a whole number from 1 to 10000, not 0.'],
    [['Osk.hpp=1'], 'Did you mean "Osk.hp"?'],
    [['Longbow.aim.1=x'], 'Longbow.aim.1=x  Expected a whole number'],
    [['hp=1..1000000000'], 'more values than the limit of 100'],
    [['hp=1..9 by 0'], 'steps of 0'],
    [['hp=1..99', 'Osk.hp=1..99'], 'the limit is 1000'],
    [['hp=1', 'HP=2'], 'varied twice'],
    [['hp='], 'lacks a value'],
    [[], 'one or two settings'],
  ])('refuses %j', (axes, message) => {
    expect(() => vary(duel, ...axes)).toThrow(message);
  });
});

describe('sizing an encounter', () => {
  test('gives the number nearest to the chance asked for', () => {
    const { monster, count, win } = headcount({ scenario: goblins(2), chance: 0.6, fights: 200 });
    const winAt = (number) => outlook({ scenario: goblins(number), fights: 200 }).win;
    expect(monster).toBe('Goblin');
    expect(win).toBe(winAt(count));
    for (const other of [count - 1, count + 1]) {
      expect(Math.abs(winAt(other) - 0.6)).toBeGreaterThan(Math.abs(win - 0.6));
    }
  });

  test('says when even one is too many', () => {
    const { count, message } = headcount({ scenario: goblins(3, { damage: '20' }), chance: 0.9 });
    expect(count).toBe(1);
    expect(message).toContain('Even one is too many');
  });

  test('stops at the most fighters that a fight can hold', () => {
    const scenario = goblins(1, { hp: 1, damage: '0' });
    const { count, message } = headcount({ scenario, chance: 0.5, fights: 1 });
    expect(count).toBe(199);
    expect(message).toContain('as many as a fight can hold');
  });

  test('finds the party wherever it is listed, and agrees with a simulation of the same bots', () => {
    const fighters = (count) => [
      { name: 'Goblin', side: 'foes', count, hp: 6, damage: '1d4' },
      { name: 'Hero', side: 'party', count: 3, weapons: ['Axe'] },
    ];
    const sampling = { fights: 100, targeting: 'spread' };
    const scenario = { ruleset: 'blood', fighters: fighters(2) };
    const { party, around } = headcount({ scenario, chance: 0.6, ...sampling });
    expect(party).toBe('party');
    expect(around.map(({ win }) => win >= 0.6)).toEqual([true, false]);
    for (const { count, win } of around) {
      const { wins } = simulate(blood, { ...scenario, fighters: fighters(count) }, sampling);
      expect(win).toBe(wins.party / 100);
    }
  });

  test('does not blame a Rat for a Dragon', () => {
    const foes = [
      { name: 'Rat', side: 'foes', count: 2, hp: 1, damage: '1' },
      { name: 'Dragon', side: 'foes', hp: 40, damage: '3d6' },
    ];
    const scenario = { ruleset: 'blood', fighters: [maren, ...foes] };
    expect(headcount({ scenario, chance: 0.7, fights: 20 }).message).toMatch(
      /Even with none it wins only 0%, so look to the other foes: Dragon\.$/,
    );
  });

  test('refuses to count the party', () => {
    const job = { scenario: goblins(2), chance: 0.5, monster: 'Maren' };
    expect(() => headcount(job)).toThrow('Name a foe');
  });
});

test('a sweep of many large duels is refused before it starts', { tags: ['slow'] }, () => {
  const fighters = ['Maren', 'Osk'].map((name) => ({ name, weapons: ['Arming Sword'] }));
  const axes = [
    { setting: 'hp', values: '51..100' },
    { setting: 'attackBonus', values: '1..20' },
  ];
  const onProgress = () => expect.unreachable();
  expect(() => sweep({ scenario: { ruleset: 'stamina', fighters }, axes }, { onProgress })).toThrow(
    /1,000 duels and [\d,]+ minutes of work/,
  );
});
