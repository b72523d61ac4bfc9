import { readFileSync } from 'node:fs';
import { rulesets, solve } from 'quillon';
import { expect, test } from 'vitest';

const duels = ['abilities', 'characters'].flatMap((page) =>
  JSON.parse(readFileSync(`tests/fixtures/reference-${page}.json`, 'utf8')),
);

test.each(duels)('$what scores $score', ({ scenario, score }) => {
  const ruleset = rulesets.find(({ id }) => id === scenario.ruleset);
  expect(Math.abs(solve(ruleset, scenario).score - score)).toBeLessThan(1e-6);
});
