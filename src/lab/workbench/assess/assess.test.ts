import { expect, test } from 'vitest';
import { parseFight } from '../arena.ts';
import { outlookOf } from '../encounters/outlook.ts';
import { spreadsOf } from '../weapons/spreads.ts';
import { assess } from './assess.ts';
import { compare } from './compare.ts';
import { duelVerdict } from './verdict.ts';

// @module-tag slow

const blood = { ruleset: 'blood' };
const Maul = { attack: [4, 5, 6, 7, 8, 9], defense: [1, 2, 3, 4, 5, 6] };
const against = (...opponents) => ({ kind: 'duels', opponents });
const ambush = {
  ruleset: 'blood',
  fighters: [
    { name: 'Goblin', count: 3, hp: 5, damage: '1d4' },
    { name: 'Maren', side: 'party', weapons: ['Spear'] },
  ],
};

test("a weapon's score is the mean of its duels with the other single weapons", () => {
  const { reports, ranking, assumes } = assess({ terms: blood, weapons: ['dagger'] });
  const [dagger] = reports;
  const singles = dagger.matchups.filter(({ pair }) => !pair);
  expect(singles).toHaveLength(7);
  expect(dagger.matchups).toHaveLength(22);
  // From the reference values.
  expect(singles.find(({ opponent }) => opponent === 'Spear').score).toBeCloseTo(0.1075225823, 8);
  expect(dagger.score).toBeCloseTo(singles.reduce((total, { score }) => total + score, 0) / 7, 12);
  expect(ranking[dagger.rank - 1].name).toBe('Dagger');
  expect(dagger.standing).toBe('fair');
  expect(assumes).toContain('10 HP, with the default options');
});

test('a weapon with the best of everything is too strong, and ranks first', () => {
  const terms = { ...blood, hp: 6, weapons: { Maul } };
  const { reports, assumes } = assess({ terms, weapons: ['Maul'] });
  expect(reports[0]).toMatchObject({ rank: 1, standing: 'too strong' });
  expect(reports[0].verdict).toMatch(/^Beats every single weapon;/);
  expect(assumes).toContain('6 HP');
});

test('chosen opponents may be pairs, and may have a plus in their own names', () => {
  const terms = { ...blood, weapons: { 'Maul +1': Maul, constructor: Maul } };
  const yardstick = against('shortsword+shield', 'Maul +1', 'constructor');
  const [{ matchups }] = assess({ terms, weapons: ['Axe'], yardstick }).reports;
  expect(matchups.map(({ opponent }) => opponent)).toEqual([
    'Maul +1',
    'constructor',
    'Shortsword + Shield',
  ]);
  expect(matchups[2].score).toBeCloseTo(1 - 0.5051285039, 8);
});

test('the starter weapons can be left out', () => {
  const terms = { ...blood, starters: false, weapons: { Maul, Twin: Maul } };
  expect(assess({ terms }).ranking).toEqual([
    { name: 'Maul', score: 0.5 },
    { name: 'Twin', score: 0.5 },
  ]);
});

test('an assessment names each house rule, and keeps its scores apart by them', () => {
  const scores = new Map();
  const job = (options) => ({
    terms: { ...blood, hp: 4, options },
    weapons: ['Longbow'],
    yardstick: against('Axe'),
  });
  const usual = assess(job({}), { scores });
  const spoiled = assess(job({ shotSpoiledBy: ['hurt'] }), { scores });
  expect(spoiled.assumes).toContain('4 HP, with these house rules: a wound spoils a shot.');
  expect(spoiled.reports[0].score).toBeLessThan(usual.reports[0].score);
});

test('scores kept for one HP are not used for another', () => {
  const scores = new Map();
  const job = (hp) => ({ terms: { ...blood, hp }, weapons: ['Axe'], yardstick: against('Spear') });
  assess(job(3), { scores });
  expect(assess(job(5), { scores })).toEqual(assess(job(5)));
});

test("in an encounter the score is for the wielder's side, wherever it is listed", () => {
  const terms = { ...blood, weapons: { Maul } };
  const yardstick = { kind: 'encounter', scenario: ambush, wielder: 'maren', fights: 100 };
  const { reports, exact, assumes } = assess({ terms, weapons: ['Maul', 'Shortbow'], yardstick });
  expect(reports.map(({ standing }) => standing)).toEqual(['too strong', 'too weak']);
  expect(exact).toBe(false);
  expect(assumes).toMatch(/score of party.*hands of Maren.*Simulated, from 100 fights/);
});

test('by default, a weapon is tried by the fighter who carries it', () => {
  const yardstick = { kind: 'encounter', scenario: ambush, fights: 10 };
  expect(assess({ terms: blood, weapons: ['Spear'], yardstick }).assumes).toContain('of Maren');
});

test.each([
  [{ weapons: ['Axx'] }, 'Did you mean "Axe"?'],
  [{ yardstick: against('Axe + Longbow') }, 'Nobody can wield Axe + Longbow'],
  [{ terms: { ...blood, options: { dualwield: 'each' } } }, 'Did you mean "dualWield"?'],
  [{ terms: { ...blood, starters: false } }, 'there are none'],
  [
    { terms: { ruleset: 'stamina' }, yardstick: { kind: 'encounter', scenario: ambush } },
    'The encounter is for blood',
  ],
  [
    { terms: { ruleset: 'stamina', weapons: { Club: { cost: 2, damage: [1, 2] } } } },
    'Club has 2 damage numbers, but there are 4 bands',
  ],
])('refuses %j', (job, message) => {
  expect(() => assess({ terms: blood, ...job })).toThrow(message);
});

test('a verdict names the few and counts the many', () => {
  const met = (pair, scores) =>
    Object.entries(scores).map(([opponent, score]) => ({ opponent, pair, score }));
  const pairs = met(true, { 'Axe + Shield': 0.3, 'Axe + Axe': 0.6 });
  expect(duelVerdict([...met(false, { Axe: 0.6, Spear: 0.7 }), ...pairs], false)).toBe(
    'Beats every single weapon; loses only to Axe + Shield.',
  );
  const many = met(false, { A: 0.1, B: 0.1, C: 0.1, D: 0.1, E: 0.1, F: 0.51, G: 0.9 });
  expect(duelVerdict(many, false)).toBe('Beats G; is even with F; loses to 5 of 7 single weapons.');
});

test("the Axe's Attack is 1 half of the time", () => {
  const axe = { attack: [1, 1, 1, 6, 6, 7], defense: [0, 0, 1, 1, 1, 2] };
  const [attack, defense] = spreadsOf(axe, blood);
  expect(attack.chances[0]).toEqual({ value: 1, chance: 0.5 });
  expect(attack.mean).toBeCloseTo(22 / 6);
  expect(defense.deviation).toBeCloseTo(Math.sqrt(7 / 6 - (5 / 6) ** 2));
});

test('an Arming Sword misses on 36 of 144 rolls, and deals 14 on 21', () => {
  const [{ chances }] = spreadsOf({ cost: 3, damage: [2, 5, 9, 14] }, { ruleset: 'stamina' });
  expect(chances.map(({ value, chance }) => [value, Math.round(144 * chance)])).toEqual([
    [0, 36],
    [2, 30],
    [5, 33],
    [9, 24],
    [14, 21],
  ]);
});

test('two variants are compared duel by duel, and named by what sets them apart', () => {
  const after = { ...blood, options: { dualWield: 'drop-middle' } };
  const comparison = compare({ before: blood, after });
  const names = comparison.loadouts.map(({ name }) => name);
  const [pair, axe] = [names.indexOf('Shortsword + Shield'), names.indexOf('Axe')];
  expect(comparison.labels).toEqual({
    before: 'the default options',
    after: 'two weapons drop the middle die',
  });
  expect(comparison.assumes).toContain('pairs of weapons included');
  expect(comparison.before[pair][axe]).toBeCloseTo(0.5051285039, 8);
  expect(comparison.after[pair][axe]).toBeCloseTo(0.442445304, 8);
  expect(comparison.loadouts[axe].difference).toBeGreaterThan(0);
});

const guarded = {
  ruleset: 'blood',
  fighters: [ambush.fighters[0], { name: 'Maren', side: 'party', weapons: ['Spear', 'Shield'] }],
};

test.each(['Maren', undefined])(
  'in the hands of %s, a weapon gets one report, whatever else is asked about',
  (wielder) => {
    const scores = new Map();
    const yardstick = { kind: 'encounter', scenario: guarded, wielder, fights: 40 };
    const figures = (weapons) =>
      assess({ terms: blood, weapons, yardstick }, { scores }).reports.map(
        ({ name, score, par, rank, standing }) => ({ name, score, par, rank, standing }),
      );
    const all = figures([]);
    expect(all).toEqual(all.flatMap(({ name }) => figures([name])));
    expect(all.find(({ name }) => name === 'Shield').score).toBe(
      outlookOf(parseFight(guarded), { fights: 40 }, 'party').score,
    );
  },
);

test('a weapon keeps its own bands in an encounter that has others', () => {
  const duel = (options, Club, Maul) => ({
    ruleset: 'stamina',
    options,
    weapons: { Club: { cost: 2, damage: Club }, Maul: { cost: 2, damage: Maul } },
    fighters: ['Club', 'Maul'].map((name) => ({ name, hp: 3, stamina: 3, weapons: [name] })),
  });
  const { options, weapons } = duel({ bands: [1, 9] }, [1, 3], [0, 0]);
  const { reports } = assess({
    terms: { ruleset: 'stamina', options, weapons },
    weapons: ['Club'],
    yardstick: { kind: 'encounter', scenario: duel({ bands: [1, 3] }, [9, 9], [1, 3]) },
  });
  const byHand = duel({ bands: [1, 3, 9] }, [1, 1, 3], [1, 3, 3]);
  expect(reports[0].score).toBeCloseTo(outlookOf(parseFight(byHand), {}).score, 9);
  expect(reports[0].score).toBeLessThan(0.45);
});
