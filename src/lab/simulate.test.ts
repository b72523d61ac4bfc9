import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { d20 } from '../../examples/d20.ts';
import references from '../../tests/fixtures/reference-values.json';
import { bloodScenarios, d20Scenarios, staminaScenarios } from '../../tests/support/scenarios.ts';
import { playBots } from '../bots/play.ts';
import { parseScenario } from '../content/scenario.ts';
import { InputError } from '../core/errors.ts';
import { GM } from '../core/fighters.ts';
import { sum } from '../core/lists.ts';
import { seededRandom } from '../core/random.ts';
import { withBots } from '../core/scenario.ts';
import { Match } from '../match/match.ts';
import { summarize } from '../match/summary.ts';
import { rulesets } from '../rulesets/index.ts';
import { solve } from '../solve/solve.ts';
import { simulate, simulator } from './simulate.ts';
import { summarizeTally } from './simulation.ts';
import { mergeTallies } from './tally.ts';

// @module-tag slow

const setUp = (data) => parseScenario(data, [...rulesets, d20]);

function run(data, options = {}) {
  const { ruleset, scenario } = setUp(data);
  return simulate(ruleset, scenario, { fights: 10, ...options });
}

const blood = (...fighters) => ({ ruleset: 'blood', fighters });
const always = (kind) => ({
  choose: (_view, ask) =>
    Math.max(
      0,
      ask.options.findIndex((pick) => pick.kind === kind),
    ),
});
const anyScenario = fc.oneof(bloodScenarios, staminaScenarios, d20Scenarios);

describe('the figures of a fight that has no luck in it', () => {
  // Round 1: the Ogre fells the Rat, and the Knight deals 3. Rounds 2 and 3: the Ogre's 5 meets
  // armor of 5, and the Knight deals 3 twice more, which fells it.
  const result = run(
    blood(
      { name: 'Knight', side: 'town', initiative: 2, baseDefense: 5, damage: '3' },
      { name: 'Rat', side: 'town', initiative: 1, hp: 2, damage: '1' },
      { name: 'Ogre', initiative: 3, hp: 8, damage: '5' },
    ),
    { bot: 'high-die' },
  );
  const [knight, rat, ogre] = result.fighters;

  test('who wins, and how soon', () => {
    expect(result).toMatchObject({ fights: 10, score: 1, wins: { town: 10, Ogre: 0 }, draws: 0 });
    expect(result).toMatchObject({ rounds: 3, rolls: 0, decisions: 6 });
    expect(result.length.histogram).toEqual([{ rounds: 3, fights: 10 }]);
    expect(result.sides).toEqual([
      { side: 'town', winRate: 1, interval: [expect.closeTo(0.7225, 4), 1] },
      { side: 'Ogre', winRate: 0, interval: [0, expect.closeTo(0.2775, 4)] },
    ]);
  });

  test('what each fighter deals and takes', () => {
    expect(knight).toMatchObject({ attacks: 3, dealt: 9, taken: 0, down: 0 });
    expect(rat).toMatchObject({ attacks: 0, dealt: 0, taken: 5, down: 1 });
    expect(ogre).toMatchObject({ attacks: 3, dealt: 5, taken: 9, down: 1 });
  });

  test('how dull it is', () => {
    expect(knight).toMatchObject({ actionsPerRound: 1, futileAttacks: 0, shutOut: 0 });
    expect(rat).toMatchObject({ actionsPerRound: 0, downBeforeActing: 1, downInOneBlow: 1 });
    expect(ogre).toMatchObject({ futileAttacks: 2 / 3, downBeforeActing: 0, downInOneBlow: 0 });
    expect(result.dullness).toMatchObject({ actionsPerRound: 6 / 7, downInOneBlow: 1 / 3 });
  });
});

test('a fighter that never attacks is shut out of every whole round', () => {
  const fight = blood({ name: 'Monk', damage: '1' }, { name: 'Wolf', damage: '4' });
  const { fighters } = run(fight, { bots: { monk: always('wait') }, bot: 'high-die' });
  expect(fighters.map(({ shutOut }) => shutOut)).toEqual([1, 0]);
});

test.each([
  { shotSpoiledBy: ['hurt'], lostShots: 1, spoiledShots: 2 / 3 },
  { shotSpoiledBy: [], lostShots: 0, spoiledShots: 0 },
])('shots spoiled by $shotSpoiledBy', ({ shotSpoiledBy, ...figures }) => {
  // The Wolf bites while each shot is aimed, and its third bite fells the Archer.
  const fight = blood(
    { name: 'Archer', initiative: 3, weapons: ['Longbow'] },
    { name: 'Wolf', initiative: 2, hp: 100, damage: '4' },
  );
  const { fighters } = run({ ...fight, options: { shotSpoiledBy } }, { bot: 'high-die' });
  expect(fighters[0]).toMatchObject(figures);
});

test('a fight that nobody can win is called off, and has no mean length', () => {
  const turtle = { weapons: ['Shield'], baseDefense: 2 };
  const result = run(blood({ name: 'A', ...turtle }, { name: 'B', ...turtle }), {
    bot: 'high-die',
    maxRounds: 7,
  });
  expect(result).toMatchObject({ score: 0.5, draws: 10, rounds: null, wins: { A: 0, B: 0 } });
  expect(result.length).toMatchObject({ mean: 7, longest: 7 });
  expect(result.fighters[0]).toMatchObject({ attacks: 7, actionsPerRound: 1, futileAttacks: 1 });
});

test.each([
  ['blood', { weapons: ['Dagger'] }, { harm: 1, to: 'foe' }, {}],
  ['stamina', { weapons: ['Knife'], stamina: 1 }, { heal: 1 }, { cost: 1 }],
])('in %s, a fighter that takes actions is not shut out', (ruleset, sheet, then, terms) => {
  const abilities = { Spell: { when: 'action', ...terms, then } };
  const fighters = [
    { ...sheet, name: 'Wizard', initiative: 6, abilities: ['Spell'] },
    { ...sheet, name: 'Post', initiative: 1 },
  ];
  const taking = (wanted) => ({
    choose: (_view, { options }) =>
      options.findIndex(({ kind, amount }) => kind === wanted || amount === 0),
  });
  const bots = { Wizard: taking('action'), Post: taking('wait') };
  const [wizard, post] = run({ ruleset, abilities, fighters }, { bots, maxRounds: 5 }).fighters;
  expect(wizard).toMatchObject({ attacks: 0, actions: 5, actionsPerRound: 1, shutOut: 0 });
  expect(post).toMatchObject({ actions: 0, shutOut: 1 });
});

test('the spread of lengths', () => {
  // Only a 6 on its d6 gets through, so a round ends the fight one time in six.
  const fight = blood(
    { name: 'A', damage: '1d6' },
    { name: 'B', hp: 1, baseDefense: 5, damage: '0' },
  );
  const { length } = run(fight, { bot: 'high-die', fights: 100_000 });
  expect(length).toMatchObject({ shortest: 1, p10: 1, median: 4, p90: 13 });
  expect(length.mean).toBeCloseTo(6, 1);
});

test.each([
  ['focus', [3, 0, 0]],
  ['spread', [0, 0, 3]],
  ['retaliate', [0, 3, 0]],
])('smart bots can be told to %s', (targeting, taken) => {
  const foe = { side: 'foes', damage: '1', initiative: 1 };
  const fight = blood(
    { name: 'Hero', hp: 50, initiative: 3, damage: '3' },
    { ...foe, name: 'Weak', hp: 5 },
    { ...foe, name: 'Quick', hp: 10, initiative: 6 },
    { ...foe, name: 'Strong', hp: 20 },
  );
  const { fighters } = run(fight, { targeting, maxRounds: 1 });
  expect(fighters.slice(1).map((fighter) => fighter.taken)).toEqual(taken);
});

test('fighters and sides may have any name', () => {
  const fight = blood(
    { name: 'constructor', initiative: 2, damage: '10' },
    { name: 'toString', initiative: 1, damage: '1' },
  );
  expect(Object.entries(run(fight).wins)).toEqual([
    ['constructor', 10],
    ['toString', 0],
  ]);
});

test('a bot of your own sees no hidden foe', () => {
  const seen = new Set();
  const spy = {
    choose(view) {
      for (const { name } of view.fighters) seen.add(name);
      return 0;
    },
  };
  const fight = blood(
    { name: 'Scout', damage: '1' },
    { name: 'Guard', side: 'foes', damage: '1' },
    { name: 'Lurker', side: 'foes', damage: '1', hidden: true },
  );
  run(fight, { bots: { Scout: spy, Lurker: always('wait') }, maxRounds: 2 });
  expect([...seen]).toEqual(['Scout', 'Guard']);
});

describe('bad options', () => {
  const duel = blood({ name: 'Maren', damage: '1' }, { name: 'Osk', damage: '1' });

  test.each([
    [{ fights: 0 }, '"fights" must be a whole number from 1'],
    [{ seed: 0.5 }, '"seed" must be a whole number'],
    [{ maxRounds: Number.NaN }, '"maxRounds" must be a whole number'],
    [{ bot: 'smrat' }, 'Did you mean "smart"?'],
    [{ targeting: 'focsu' }, 'Did you mean "focus"?'],
    [{ bots: { Marne: always('wait') } }, 'Did you mean "Maren"?'],
  ])('%o is refused', (options, message) => {
    expect(() => run(duel, options)).toThrow(InputError);
    expect(() => run(duel, options)).toThrow(message);
  });

  test('a bot that picks no option is named', () => {
    expect(() => run(duel, { bots: { Osk: { choose: () => 9 } } })).toThrow('bot of Osk chose 9');
  });
});

// `smart` learns each lineup first, so it has fewer runs.
const RUNS = [
  ['random', 60],
  ['smart', 6],
];

test.each(RUNS)(
  '%s batches add up to the same bytes, however they are cut and ordered',
  (bot, numRuns) => {
    fc.assert(
      fc.property(anyScenario, fc.nat(12), fc.nat(), (data, cut, seed) => {
        const { ruleset, scenario } = setUp(data);
        const options = { bot, seed, maxRounds: 15 };
        const later = simulator(ruleset, scenario, options)(cut, 12 - cut);
        const earlier = simulator(ruleset, scenario, options)(0, cut);
        expect(JSON.stringify(summarizeTally(scenario, mergeTallies(later, earlier)))).toBe(
          JSON.stringify(simulate(ruleset, scenario, { ...options, fights: 12 })),
        );
      }),
      { numRuns },
    );
  },
);

test.each(RUNS)(
  'a simulated fight of %s bots is the one that a match plays from its seed',
  (bot, numRuns) => {
    // In a match, `smart` learns only the fighters that it can see.
    const melees = anyScenario.filter(
      ({ fighters }) =>
        fighters.length > 2 && (bot === 'random' || !fighters.some(({ hidden }) => hidden)),
    );
    fc.assert(
      fc.property(melees, fc.nat(), (data, seed) => {
        const { ruleset, scenario } = setUp(data);
        const match = new Match(ruleset, withBots(scenario, bot), { random: seededRandom(seed) });
        playBots(match, { maxRounds: 10 });
        const names = scenario.fighters.map(({ name }) => name);
        const deeds = summarize(match.log(GM), names);
        const result = simulate(ruleset, match.scenario, { fights: 1, seed, maxRounds: 10 });
        expect(result.length.mean).toBe(match.result.rounds);
        expect(result.sides.find(({ winRate }) => winRate === 1)?.side ?? null).toBe(
          match.result.winner,
        );
        expect(result.fighters).toMatchObject(
          deeds.map(({ name, attacks, dealt, taken }) => ({ name, attacks, dealt, taken })),
        );
      }),
      { numRuns },
    );
  },
);

describe('best play agrees with the solver', () => {
  const [short] = references.filter(({ scenario }) => scenario.ruleset === 'stamina');
  const [knife, sword] = short.scenario.fighters;
  const cases = [
    ...references.filter(({ what }) =>
      /best play|bows|moving|middle|monster|short|free/.test(what),
    ),
    {
      what: 'against random',
      scenario: { ...short.scenario, fighters: [knife, { ...sword, bot: 'random' }] },
    },
    {
      what: 'against random',
      scenario: blood(
        { name: 'A', weapons: ['Shield'] },
        { name: 'B', weapons: ['Axe'], bot: 'random' },
      ),
    },
    {
      what: 'a third ruleset',
      scenario: {
        ruleset: 'd20',
        fighters: [
          { name: 'A', weapons: ['Longsword'] },
          { name: 'B', weapons: ['Greataxe'] },
        ],
      },
    },
  ];

  test.each(cases)('$scenario.ruleset: $what', ({ scenario: data }) => {
    const { ruleset, scenario } = setUp(data);
    const fights = ruleset.id === 'stamina' ? 4_000 : 10_000;
    const odds = solve(ruleset, scenario);
    const { score, draws, rounds, length } = simulate(ruleset, scenario, { bot: 'best', fights });
    const squares = length.histogram.map((bar) => bar.fights * (bar.rounds - rounds) ** 2);
    const fourErrors = (variance) => 4 * Math.sqrt(variance / fights);
    expect(draws).toBe(0);
    expect(Math.abs(score - odds.score)).toBeLessThan(fourErrors(odds.score * (1 - odds.score)));
    expect(Math.abs(rounds - odds.rounds)).toBeLessThan(fourErrors(sum(squares) / fights));
  });
});
