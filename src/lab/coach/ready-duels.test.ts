// @module-tag slow
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bloodFight } from '../../../tests/support/script.ts';
import { playBots } from '../../bots/play.ts';
import { readScenario } from '../../content/scenario-file.ts';
import { GM } from '../../core/fighters.ts';
import { sum } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { withBots } from '../../core/scenario.ts';
import { Match } from '../../match/match.ts';
import { rulesets } from '../../rulesets/index.ts';
import { Coach } from './coach.ts';
import { reviewDuel } from './review.ts';

const folder = new URL('../../../scenarios/', import.meta.url);
const duels = readdirSync(folder)
  .map((file) => ({ file, ...readScenario(readFileSync(new URL(file, folder), 'utf8'), rulesets) }))
  .filter(({ scenario }) => scenario.fighters.length === 2);

test.each(duels)('$file is coached, and reviewed from its first pick', ({ ruleset, scenario }) => {
  const match = new Match(ruleset, withBots(scenario, 'smart'), { random: seededRandom(1) });
  playBots(match);
  const coach = new Coach(ruleset);
  const revision = match.steps.findIndex(({ kind }) => kind === 'picks');
  const [{ fighter }] = match.steps[revision].picks;
  const advice = coach.advise(match.view(GM, revision).fight, { fighter, mostFights: 10 });
  expect(sum(advice.sides.map(({ score }) => score))).toBeCloseTo(1, 9);
  expect(advice.options.length).toBeGreaterThan(1);

  const { moments, duelists, sampled } = reviewDuel(match, GM, { coach, mostSampled: 3 });
  expect(moments[0].round).toBe(1);
  expect(moments.at(-1).score).toBe(Number(match.result.winner === scenario.fighters[0].side));
  expect(sampled === null).toBe(advice.sampled === null);
  for (const { cost } of duelists) expect(cost === null).toBe(sampled !== null);
});

test('a duel that cannot be solved is sampled, and only its clear slips are named', () => {
  const fight = bloodFight({ Maren: { hp: 6 }, Osk: { hp: 6 } })
    .attack('Maren', { roll: [1, 4], toAttack: 1 })
    .attack('Osk', { roll: [1, 6], toAttack: 6 });
  const coach = Object.assign(new Coach(fight.match.ruleset), { solved: () => null });
  const [exact] = reviewDuel(fight.match, GM).duelists[0].slips;
  const { duelists, sampled } = reviewDuel(fight.match, GM, { coach });
  expect(sampled).toMatchObject({ picks: 4, solved: 0, sampled: 4 });
  expect(duelists).toMatchObject([
    { cost: null, slips: [{ picked: exact.picked, better: exact.better }] },
    { cost: null, slips: [] },
  ]);
  const [low, high] = duelists[0].slips[0].interval;
  expect([low < exact.cost, exact.cost < high]).toEqual([true, true]);
});

test('a duel that is solved only in part gives no total', () => {
  const fight = bloodFight({ Maren: { hp: 6 }, Osk: { hp: 6 } })
    .wait('Maren')
    .attack('Osk', { roll: [1, 6], toAttack: 6 });
  const coach = new Coach(fight.match.ruleset);
  const solved = coach.solved.bind(coach);
  coach.solved = (view, fighter) => (fighter === 'Maren' ? null : solved(view, fighter));
  const review = reviewDuel(fight.match, GM, { coach });
  expect(review.sampled).toMatchObject({ picks: 3, solved: 2, sampled: 1 });
  expect(review.duelists.map(({ cost }) => cost)).toEqual([null, null]);
});

test('a duelist’s picks under an earlier name count', () => {
  const fight = bloodFight({ Maren: { hp: 6 }, Osk: { hp: 6 } })
    .wait('Maren')
    .edit({ kind: 'rename', fighter: 'Maren', name: 'Wren' });
  expect(reviewDuel(fight.match, GM).duelists[0]).toMatchObject({
    name: 'Wren',
    slips: [{ picked: 'Wait' }],
  });
});
