// @module-tag slow
import { expect, test } from 'vitest';
import pinned from '../../tests/fixtures/solved-duels-v1.json' with { type: 'json' };
import { rulesetNamed } from '../core/ruleset.ts';
import { rulesets } from '../rulesets/index.ts';
import { solve } from './solve.ts';

const hasSmart = ({ scenario }) => scenario.fighters.some(({ bot }) => bot === 'smart');

test('smart gives up no more against best play than it did in the first release', () => {
  const againstBest = pinned.filter(
    (duel) => hasSmart(duel) && duel.scenario.fighters.some(({ bot = 'best' }) => bot === 'best'),
  );
  expect(againstBest.length).toBeGreaterThan(10);
  for (const { scenario, odds } of againstBest) {
    const { score } = solve(rulesetNamed(scenario.ruleset, rulesets), scenario);
    const gain = (score - odds.score) * (scenario.fighters[0].bot === 'smart' ? 1 : -1);
    expect(gain).toBeGreaterThan(-1e-8);
  }
});

test('the other seeded duels, over every option, have the odds that the first release gave them', () => {
  const [otherLengths, otherDraws] = [[], []];
  for (const [index, { scenario, odds }] of pinned.entries()) {
    if (hasSmart({ scenario })) continue;
    const now = solve(rulesetNamed(scenario.ruleset, rulesets), scenario);
    const duel = `duel ${index}`;
    expect(Math.abs(now.score - odds.score), duel).toBeLessThan(now.errorBound + odds.errorBound);
    expect(now.errorBound, duel).toBeLessThan(Math.max(1e-8, 10 * odds.errorBound));
    if (Math.max(Math.abs(now.win - odds.win), Math.abs(now.lose - odds.lose)) > 5e-7)
      otherDraws.push(index);
    if (Math.abs((now.rounds ?? -1) - (odds.rounds ?? -1)) > 0.005) otherLengths.push(index);
  }
  // Where picks tie, as all do for a fighter that is sure to lose, best play has no one length, and
  // no one share of draws.
  expect(otherDraws).toEqual([117]);
  expect(otherLengths.join(' ')).toMatchInlineSnapshot(
    `"18 27 48 52 56 59 62 83 96 100 104 105 110 112 123 129 143 144 150 151 163 171 173 176 181 190 200 220 222 224 236 251 252 259 262 274 277 283 284 289 291 292 299 315 316 325 331 345 347 350 354 357 359"`,
  );
});
