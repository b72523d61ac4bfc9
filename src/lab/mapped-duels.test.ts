import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bloodScenarios } from '../../tests/support/scenarios.ts';
import { lineUp } from '../bots/lineup.ts';
import { withBots } from '../core/scenario.ts';
import { blood } from '../rulesets/blood/index.ts';
import { mappedDuels, suitsDuelMap } from './mapped-duels.ts';
import { plainFights } from './series.ts';
import { summarizeTally } from './simulation.ts';
import { emptyTally } from './tally.ts';

// @module-tag slow

function seriesOf(data, bot, { lastRound = 200, ruleset = blood, seed = 1 } = {}) {
  const scenario = withBots(blood.schema.parse({ ruleset: 'blood', ...data }), bot);
  const names = scenario.fighters.map(({ name }) => name);
  const bots =
    typeof bot === 'string' ? lineUp(blood, scenario) : new Map(names.map((name) => [name, bot]));
  return { ruleset, scenario, start: blood.start(scenario), names, bots, seed, lastRound };
}

function tallyOf(player, fights) {
  const tally = emptyTally(2);
  player(0, fights, tally);
  return tally;
}

const duel = (first, second, options = {}) => ({
  options,
  fighters: [
    { name: 'A', ...first },
    { name: 'B', ...second },
  ],
});
const spearAndAxe = duel(
  { weapons: ['Spear'], initiative: 2 },
  { weapons: ['Axe'], initiative: 1 },
);
const fixed = (choose) => ({ fixed: true, choose });

test('four million duels give the exact score to three places', () => {
  const series = seriesOf(spearAndAxe, 'high-die');
  const { score } = summarizeTally(series.scenario, tallyOf(mappedDuels(series), 4_000_000));
  expect(Math.abs(score - 0.5654290666)).toBeLessThan(0.001);
});

test('a 95% interval holds the exact score for about 95 seeds in 100', () => {
  const rat = { damage: '1d2', hp: 2 };
  // A wins at once with a 2, and else only if B then rolls a 1: 1/2 + 1/4.
  const fight = duel({ ...rat, initiative: 2 }, { ...rat, initiative: 1 });
  let held = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const series = seriesOf(fight, 'high-die', { seed });
    const [low, high] = summarizeTally(series.scenario, tallyOf(mappedDuels(series), 500)).interval;
    if (low <= 0.75 && 0.75 <= high) held++;
  }
  expect(Math.abs(held - 950)).toBeLessThan(25);
});

test.each([
  [
    'bows, and shots to spoil',
    duel({ weapons: ['Longbow'] }, { weapons: ['Crossbow'] }, { shotSpoiledBy: ['hurt', 'moved'] }),
    'random',
    200,
  ],
  [
    'two weapons against a monster',
    duel({ weapons: ['Axe', 'Shield'], hp: 6 }, { damage: '2d4', hp: 7 }),
    'high-die',
    200,
  ],
  ['most fights called off', spearAndAxe, 'random', 4],
  ['too many dice to map', duel({ weapons: ['Axe'] }, { damage: '8d6-26' }), 'high-die', 200],
  [
    'a mixed strategy',
    spearAndAxe,
    fixed((_view, ask, random) => Number(random.fraction() < 0.3 && ask.options.length > 1)),
    200,
  ],
])('the map gives the figures that the ruleset does: %s', (_what, data, bot, lastRound) => {
  const series = seriesOf(data, bot, { lastRound });
  const [mapped, plain] = [mappedDuels(series), plainFights(series)].map((player) => {
    const figures = summarizeTally(series.scenario, tallyOf(player, 20_000));
    const { score, draws, fights, length, rolls, decisions, fighters } = figures;
    const numbers = fighters.flatMap(({ name, side, ...rest }) => Object.values(rest));
    return [score, draws / fights, length.mean, rolls, decisions, ...numbers];
  });
  mapped.forEach((figure, index) => {
    expect(Math.abs(figure - plain[index])).toBeLessThan(0.02 * Math.max(1, figure));
  });
});

test.each([1, 2, 3, 4, 5, 6])('with no luck, it counts just the same, to round %i', (lastRound) => {
  const waiter = fixed((_view, ask) => ask.options.length - 1);
  for (const bot of ['high-die', waiter]) {
    const fight = duel({ damage: '2', initiative: 2 }, { damage: '1', initiative: 1 });
    const series = seriesOf(fight, bot, { lastRound });
    expect(tallyOf(mappedDuels(series), 3)).toEqual(tallyOf(plainFights(series), 3));
  }
});

test('what has been charted before changes no result', () => {
  const duels = bloodScenarios.map((data) => ({ ...data, fighters: data.fighters.slice(0, 2) }));
  const bots = fc.constantFrom('random', 'high-die', 'smart', 'smart-retaliate', 'best');
  fc.assert(
    fc.property(duels, bots, (data, bot) => {
      const series = seriesOf(data, bot, { lastRound: 12 });
      const forgetful = mappedDuels(series, 0);
      expect(tallyOf(mappedDuels(series), 60)).toEqual(tallyOf(forgetful, 60));
    }),
    { numRuns: 40 },
  );
});

test('the ruleset is not asked again about an edge that is explored', () => {
  let steps = 0;
  const apply = (state, answer) => {
    steps++;
    return blood.apply(state, answer);
  };
  const player = mappedDuels(seriesOf(spearAndAxe, 'high-die', { ruleset: { ...blood, apply } }));
  tallyOf(player, 1000);
  const charting = steps;
  tallyOf(player, 1000);
  expect(charting).toBeGreaterThan(0);
  expect(steps).toBe(charting);
});

test.each(['random', 'high-die', 'smart', 'best'])('a duel between %s bots is mapped', (bot) => {
  expect(suitsDuelMap(seriesOf(spearAndAxe, bot))).toBe(true);
});

test('a bot that may remember, a third fighter or a great many HP rule the map out', () => {
  const giant = { weapons: ['Axe'], hp: 100 };
  const crowd = duel({ damage: '1' }, { damage: '1', count: 2 });
  expect(suitsDuelMap(seriesOf(spearAndAxe, { choose: () => 0 }))).toBe(false);
  expect(suitsDuelMap(seriesOf(crowd, 'high-die'))).toBe(false);
  expect(suitsDuelMap(seriesOf(duel(giant, giant), 'high-die'))).toBe(false);
});

test('a duel that leaves the map is played on, with no limit on its rounds', () => {
  const waiting = fixed((_view, { options }) => options.length - 1);
  const series = { ...seriesOf(spearAndAxe, waiting), lastRound: undefined };
  expect(summarizeTally(series.scenario, tallyOf(mappedDuels(series), 3)).calledOff).toBe(3);
});
