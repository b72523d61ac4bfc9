import { expect, test } from 'vitest';
import { range } from '../../../core/lists.ts';
import { assess } from '../../../lab/workbench/assess/assess.ts';
import { assessInStages } from './staged-assessment.ts';

const club = (top) => ({ attack: [1, 1, 2, 2, 3, top], defense: [0, 0, 0, 1, 1, 1] });
const weapons = Object.fromEntries(range(3, 9).map((top) => [`Club ${top}`, club(top)]));

test('the weapon in hand has its final score before the rest of the armory is ranked', () => {
  const job = {
    terms: { ruleset: 'blood', hp: 4, weapons },
    weapons: ['Club 8'],
    yardstick: { kind: 'duels', opponents: ['Axe', 'Club 9'] },
  };
  const early = [];
  const staged = assessInStages(job, { onPart: (_, soFar) => early.push(soFar) });
  expect(staged).toEqual(assess(job));
  expect(early[0].ranking.length).toBeLessThan(staged.ranking.length);
  expect(early[0].reports[0].score).toBe(staged.reports[0].score);
});
