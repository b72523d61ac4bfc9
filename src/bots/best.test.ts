import { describe, expect, test, vi } from 'vitest';
import { bloodFight } from '../../tests/support/script.ts';
import { solvePlainly } from '../../tests/support/solver.ts';
import { rollDice } from '../core/dice.ts';
import { seededRandom } from '../core/random.ts';
import { simulate } from '../lab/simulate.ts';
import { blood } from '../rulesets/blood/index.ts';
import { stamina } from '../rulesets/stamina/index.ts';
import { solve, solveDuel } from '../solve/solve.ts';
import { Solution } from '../solve/solved.ts';
import { Grid } from '../solve/sweep/grid.ts';
import { bestBot } from './best.ts';
import { lineUp } from './lineup.ts';
import { botNamed } from './named.ts';

// @module-tag slow

const duel = (ruleset, first, second, options = {}) =>
  ruleset.schema.parse({
    ruleset: ruleset.id,
    options,
    fighters: [
      { name: 'A', ...first },
      { name: 'B', ...second },
    ],
  });

const viewOf = (ruleset, state, fighter) =>
  ruleset.view(state, { role: 'player', fighters: [fighter] });

test('from its view alone, it earns the solved score against the best reply to it', () => {
  const scenario = duel(
    blood,
    { weapons: ['Crossbow'], hp: 5, initiative: 4 },
    { weapons: ['Dagger'], hp: 5, initiative: 3 },
    { shotSpoiledBy: ['moved'] },
  );
  const ruleset = { ...blood, tactics: { lazy: botNamed(blood, 'best') } };
  for (const name of ['A', 'B']) {
    const earned = solvePlainly(ruleset, blood.start(scenario).state, new Map([[name, 'lazy']]));
    expect(earned.score).toBeCloseTo(solve(blood, scenario).score, 10);
  }
});

test('it mixes its secret bids as the solution says', () => {
  const scenario = duel(
    stamina,
    { weapons: ['Knife'], hp: 3, stamina: 4, initiative: 1 },
    { weapons: ['Arming Sword'], hp: 3, stamina: 5, initiative: 2 },
  );
  const { state } = stamina.start(scenario);
  const mixes = solveDuel(stamina, scenario).mixesAt(state);
  expect(mixes.flat().some((chance) => chance > 0.1 && chance < 0.9)).toBe(true);
  const random = seededRandom(1);
  for (const [seat, ask] of stamina.node(state).asks.entries()) {
    const view = viewOf(stamina, state, ask.fighter);
    const shares = ask.options.map(() => 0);
    for (let pick = 0; pick < 4000; pick++) {
      shares[botNamed(stamina, 'best').choose(view, ask, random)] += 1 / 4000;
    }
    for (const [option, share] of shares.entries()) {
      expect(Math.abs(share - mixes[seat][option])).toBeLessThan(0.03);
    }
  }
});

test('it solves a duel once for the whole fight, and again after an edit that changes it', () => {
  const solves = vi.spyOn(Grid.prototype, 'newTable');
  const [best, random] = [bestBot(blood, blood.tactics.smart), seededRandom(1)];
  let { state } = blood.start(duel(blood, { weapons: ['Spear'], hp: 40 }, { damage: '1', hp: 40 }));
  const playTo = (round) => {
    while (state.round < round) {
      const { asks, dice } = blood.node(state);
      const pick = (ask) =>
        ask.options[best.choose(viewOf(blood, state, ask.fighter), ask, random)];
      const answer = asks ? { picks: asks.map(pick) } : { faces: rollDice(dice, random) };
      state = blood.apply(state, answer).state;
    }
  };
  playTo(3);
  expect(solves).toHaveBeenCalledTimes(1);
  state = blood.edit(state, { kind: 'weapons', fighter: 'A', weapons: ['Axe'] }).state;
  playTo(5);
  expect(solves).toHaveBeenCalledTimes(2);
  solves.mockRestore();
});

test.each([
  [1e6, 2],
  [200e6, 3],
])('it keeps a second solution of %d bytes only if there is room', (bytes, times) => {
  vi.spyOn(Solution.prototype, 'bytes', 'get').mockReturnValue(bytes);
  const solves = vi.spyOn(Grid.prototype, 'newTable');
  const best = bestBot(stamina, stamina.tactics.smart);
  for (const weapon of ['Knife', 'Bow', 'Knife']) {
    const fighter = { weapons: [weapon], hp: 2, stamina: 4 };
    const { state } = stamina.start(duel(stamina, fighter, fighter));
    best.choose(viewOf(stamina, state, 'A'), stamina.node(state).asks[0], seededRandom(1));
  }
  expect(solves).toHaveBeenCalledTimes(times);
});

test.each([
  ['a larger fight', { Maren: { hp: 3 }, Osk: { hp: 2 }, Wren: { side: 'Osk', hp: 2 } }, 'attack'],
  [
    'a duel too large to solve or to search',
    { Maren: { hp: 10_000 }, Osk: { hp: 10_000 } },
    'move',
  ],
])(
  'in %s, with a stand-in that wastes its first turn, it picks by rollouts if it can',
  (_, fighters, kind) => {
    const fight = bloodFight(fighters);
    const ask = { fighter: 'Maren', kind: 'turn', options: fight.options('Maren') };
    const dawdler = {
      choose: ({ round }, { fighter, options }) =>
        Math.max(
          0,
          options.findIndex(({ kind }) => kind === 'move' && fighter === 'Maren' && round === 1),
        ),
    };
    const taken = bestBot(blood, dawdler).choose(fight.view(), ask, seededRandom(1));
    expect(ask.options[taken].kind).toBe(kind);
  },
);

describe('in a line-up', () => {
  const knife = { weapons: ['Knife'], hp: 4, stamina: 5, initiative: 2 };

  test.each([
    [blood, { weapons: ['Longbow'] }, { weapons: ['Shortsword'] }],
    [blood, { weapons: ['Spear'] }, { weapons: ['Axe'], bot: 'high-die' }],
    [blood, { weapons: ['Shield'] }, { weapons: ['Dagger'], bot: 'random' }],
    [blood, { weapons: ['Shortsword'] }, { weapons: ['Crossbow'], bot: 'smart' }],
    [stamina, knife, { ...knife, weapons: ['Arming Sword'] }],
    [stamina, knife, { ...knife, bot: 'random' }],
  ])('simulated fights agree with the solver (%#)', (ruleset, first, second) => {
    const scenario = duel(ruleset, first, second);
    const odds = solve(ruleset, scenario);
    const played = simulate(ruleset, scenario, { bot: 'best', fights: 10_000, seed: 1 });
    expect(Math.abs(played.score - odds.score)).toBeLessThan(0.02);
    expect(Math.abs(played.rounds / odds.rounds - 1)).toBeLessThan(0.03);
  });

  test('a fight that cannot be solved is refused before it begins', () => {
    const rat = { name: 'Rat', side: 'foes', damage: '1', count: 2 };
    const fighters = [{ name: 'Osk', weapons: ['Axe'], bot: 'best' }, rat];
    expect(() => lineUp(blood, blood.schema.parse({ ruleset: 'blood', fighters }))).toThrow(
      /Only a duel/,
    );
  });

  test('a foe that cannot be solved is met as if it played its best', () => {
    const scenario = duel(stamina, knife, { ...knife, bot: 'smart' });
    const { score } = simulate(stamina, scenario, { bot: 'best', fights: 2000, seed: 1 });
    expect(score).toBeGreaterThan(0.46);
  });
});
