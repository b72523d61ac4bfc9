import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quillon, quillonJson, scratchFile, scratchFolder } from '../support/cli.ts';

const RULEBOOK = {
  ruleset: 'blood',
  baseline: { hp: 4 },
  classes: {
    Knight: [{ hp: 4, weapons: ['Shortsword'] }, { hp: 4 }],
    Squire: [{ hp: 1, weapons: ['Shortsword'], abilities: ['Gambit'] }, { hp: 1 }],
  },
  abilities: { Gambit: { when: 'action', uses: 1, then: { harm: 2, to: 'foe' } } },
};
const FIGHTERS = [
  { name: 'Ann', class: { Knight: 2 } },
  { name: 'Bo', class: { Squire: 2 } },
];

const book = () => ['--rulebook', scratchFile('book.json', RULEBOOK)];
const duel = () => scratchFile('duel.json', { fighters: FIGHTERS });

test('every command gives one score for two classes', async () => {
  const [{ score }, matrix, assessment, sweep] = await Promise.all([
    quillonJson('solve', duel(), ...book()),
    quillonJson('matrix', '--level', '2', ...book()),
    quillonJson('assess', 'Knight 2', ...book()),
    quillonJson('sweep', duel(), '--vary', 'level=1,2', ...book()),
  ]);
  expect(matrix.loadouts).toEqual(['Knight 2', 'Squire 2']);
  const scores = [matrix.score[0][1], assessment.reports[0].score, sweep.points[1].score];
  expect(scores).toEqual(scores.map(() => expect.closeTo(score, 6)));
});

test('a tuned class is saved with its rulebook, where it is fair', async () => {
  const out = join(scratchFolder(), 'tuned.yaml');
  const { stdout } = await quillon('tune', 'Knight', ...book(), '--out', out);
  expect(stdout).toMatch(/^Knight gains \d HP at level 1, not 4/);
  const { classes } = await quillonJson('assess', '--rulebook', out);
  expect(classes.reports.map(({ standing }) => standing)).toEqual(Array(4).fill('fair'));
});

test.each([
  [['assess', 'Knigt'], 'Unknown class "Knigt". Did you mean "Knight"?'],
  [['matrix', '--level', '3'], 'No class has a level 3.'],
  [['tune', 'Knight', '--lock', 'Might'], 'Unknown number "Might".'],
])('%j is refused', async (command, message) => {
  const { status, stderr } = await quillon(...command, ...book());
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('strategy lists the picks of both fighters', async () => {
  const { stdout } = await quillon('strategy', duel(), '--fights', '100', ...book());
  expect(stdout).toMatch(/^Ann \(Shortsword\) +Offered +Taken/m);
  expect(stdout).toMatch(/^Gambit +\d+ +\d+%/m);
});
