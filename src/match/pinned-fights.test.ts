// @module-tag slow
import { beforeAll, expect, test } from 'vitest';
import { differencesIn, PARTS, pinnedFights } from '../../tests/support/pinned-fights.ts';
import { storedPath } from '../../tests/support/stored.ts';

const FILE = process.env.PINNED_FIGHTS ?? storedPath('fights.jsonl.br', 'c9d331d');

let fights = 0;
const differences = [];

beforeAll(() => {
  for (const fight of pinnedFights(FILE)) {
    fights++;
    differences.push(...differencesIn(fight));
  }
});

test.each(['steps', ...PARTS])('the fights of release c9d331d replay with the same %s', (part) => {
  const found = differences.filter((difference) => difference.part === part);
  expect(fights).toBeGreaterThan(0);
  expect(found.slice(0, 3), `${found.length} of ${fights} fights differ`).toEqual([]);
});
