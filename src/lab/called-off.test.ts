// @module-tag slow
import { describe, expect, test } from 'vitest';
import { playBots } from '../bots/play.ts';
import { parsePlan } from '../campaign/campaign.ts';
import { GM } from '../core/fighters.ts';
import { seededRandom } from '../core/random.ts';
import { withBots } from '../core/scenario.ts';
import { Match } from '../match/match.ts';
import { blood } from '../rulesets/blood/index.ts';
import { solve } from '../solve/solve.ts';
import { worth } from './abilities/worth.ts';
import { Coach } from './coach/coach.ts';
import { Evening } from './evening.ts';
import { calledOffOn } from './evening-words.ts';
import { simulate } from './simulate.ts';
import { assess } from './workbench/assess/assess.ts';
import { headcount } from './workbench/encounters/headcount.ts';

const fight = (...fighters) => ({ ruleset: 'blood', fighters });

function botsPlay(scenario) {
  const match = new Match(blood, withBots(scenario, 'high-die'), { random: seededRandom(1) });
  playBots(match);
  return match;
}

function eveningOf(party, foes, evenings) {
  const plan = parsePlan({ ruleset: 'blood', party, encounters: [{ name: 'Guard', foes }] });
  const evening = new Evening(blood, plan);
  while (evening.played < evenings) evening.play();
  return evening.odds();
}

describe('a long fight is played to its end', () => {
  const [a, b] = [
    { name: 'A', hp: 60, weapons: ['Dagger', 'Shield'] },
    { name: 'B', hp: 45, weapons: ['Dagger', 'Shield'] },
  ];

  test('so best play, simulated, scores what it is solved to', () => {
    const { score, calledOff, length } = simulate(blood, fight(a, b), { bot: 'best', fights: 50 });
    expect(Math.abs(score - solve(blood, fight(a, b)).score)).toBeLessThan(0.1);
    expect([calledOff, length.median > 200]).toEqual([0, true]);
  });

  test('in an evening', () => {
    const odds = eveningOf([a], [b], 40);
    expect(odds.win.value).toBeGreaterThan(0.8);
    expect(calledOffOn(odds)).toEqual([]);
  });

  test('in a match, even after the game master has healed a side', () => {
    const match = new Match(
      blood,
      fight(
        { name: 'Drip', initiative: 2, damage: 1, baseDefense: 1 },
        { name: 'Stone', initiative: 1, hp: 5, damage: 1, bot: 'high-die' },
      ),
      { random: seededRandom(1) },
    );
    match.answer(match.requests()[0].id, { option: 0 });
    playBots(match);
    match.edit({ kind: 'hp', fighter: 'Stone', hp: 300 });
    match.control('Drip', 'high-die');
    playBots(match);
    expect(match.result).toMatchObject({ winner: 'Drip', rounds: 301 });
  });
});

describe('a fight that is going nowhere', () => {
  const wall = (name, more = {}) => ({ name, damage: 1, baseDefense: 20, ...more });

  test.each([
    ['nobody can be hurt', fight(wall('A'), wall('B')), 200],
    [
      'every wound is healed',
      fight(wall('A'), wall('B', { baseDefense: 0, abilities: ['Regeneration'] })),
      200,
    ],
    [
      'the last wound is dealt in round 3',
      fight(wall('A'), wall('B', { side: 'foes' }), { name: 'C', side: 'foes', damage: 1, hp: 3 }),
      203,
    ],
  ])('is called off 200 rounds after its last new low, where %s', (_, scenario, rounds) => {
    const bot = { choose: (_view, { options }) => options.findLastIndex(({ target }) => target) };
    const match = new Match(blood, withBots(scenario, 'high-die'), { random: seededRandom(1) });
    playBots(match, { bots: { A: bot } });
    expect(match.result).toMatchObject({ winner: null, rounds });
    const simulated = simulate(blood, scenario, { bot: 'high-die', bots: { A: bot }, fights: 2 });
    expect(simulated).toMatchObject({ calledOff: 2, length: { mean: rounds } });
    expect(simulated.fighters[0].actionsPerRound).toBe(1);
  });

  test('is called off as soon where the duel is mapped', () => {
    const scenario = fight(wall('A'), wall('B'));
    const { length } = simulate(blood, scenario, { bot: 'high-die', fights: 2 });
    expect(length.mean).toBe(botsPlay(scenario).result.rounds);
  });

  const NOTE = /100(\.0)?% of the fights were going nowhere, and were called off as draws/;
  const crowd = fight(wall('A'), wall('B', { count: 2 }));

  test('shows in an evening', () => {
    const odds = eveningOf([wall('A')], [wall('B')], 2);
    expect(odds).toMatchObject({ calledOff: 2, encounters: [{ calledOff: 2 }] });
    expect(calledOffOn(odds)).toEqual([expect.stringMatching(NOTE)]);
  });

  test('shows in the coach’s advice', () => {
    const { fight: view } = new Match(blood, crowd, { random: seededRandom(1) }).view(GM);
    expect(new Coach(blood).advise(view, { mostFights: 1 }).sampled.calledOff).toBe(1);
  });

  test('shows in the Lab’s answers, fresh or from its cache', () => {
    const terms = { ruleset: 'blood' };
    const host = { scores: new Map() };
    const yardstick = { kind: 'encounter', scenario: crowd, fights: 1 };
    const answers = () => [
      assess({ terms, yardstick }, host),
      worth({ terms, ability: 'Regeneration', encounter: { scenario: crowd }, fights: 1 }, host),
      headcount({ scenario: crowd, chance: 0.5, fights: 1, botsOnly: true }),
    ];
    for (const { assumes } of [...answers(), ...answers()]) expect(assumes).toMatch(NOTE);
  });
});
