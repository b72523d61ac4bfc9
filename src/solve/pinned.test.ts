// @module-tag slow
import { expect, test } from 'vitest';
import pinned from '../../tests/fixtures/solved-duels-v1.json' with { type: 'json' };
import { rulesetNamed } from '../core/ruleset.ts';
import { rulesets } from '../rulesets/index.ts';
import { solve } from './solve.ts';

test('360 seeded duels, over every option, have the odds that the first release gave them', () => {
  const otherLengths = [];
  for (const [index, { scenario, odds }] of pinned.entries()) {
    const now = solve(rulesetNamed(scenario.ruleset, rulesets), scenario);
    const duel = `duel ${index}`;
    expect(Math.abs(now.score - odds.score), duel).toBeLessThan(now.errorBound + odds.errorBound);
    expect(now.errorBound, duel).toBeLessThan(Math.max(1e-8, 10 * odds.errorBound));
    expect(now.win, duel).toBeCloseTo(odds.win, 6);
    expect(now.lose, duel).toBeCloseTo(odds.lose, 6);
    if (Math.abs((now.rounds ?? -1) - (odds.rounds ?? -1)) > 0.005) otherLengths.push(index);
  }
  // Where picks tie, as all do for a fighter that is sure to lose, best play has no one length.
  expect(otherLengths).toMatchInlineSnapshot(`
    [
      56,
      112,
      200,
      220,
      222,
      224,
      236,
      251,
      252,
      259,
      262,
      274,
      277,
      283,
      284,
      289,
      291,
      292,
      299,
      315,
      316,
      325,
      331,
      345,
      347,
      350,
      354,
      357,
      359,
    ]
  `);
});
