import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quillon, quillonJson, scratchFolder } from '../support/cli.ts';

const OWN = ['--weapons', 'armories/abilities.yaml', '--hp', '5'];

test('a tuned ability is saved with its armory, and then has the worth promised', async () => {
  const out = join(scratchFolder(), 'tuned.yaml');
  const { answers } = await quillonJson(
    'ability',
    'tune',
    'keen',
    ...OWN,
    '--target',
    '25',
    '--out',
    out,
  );
  const { worths } = await quillonJson('ability', 'rank', '--weapons', out, '--hp', '5');
  expect(worths.map(({ ability }) => ability)).toEqual(['Keen', 'Barbed']);
  expect(worths[0].gain).toBeCloseTo(answers[0].gain, 9);
});

test('a format that cannot hold abilities warns of it', async () => {
  const { stdout, stderr } = await quillon('export', 'armories/abilities.yaml', '--format', 'csv');
  expect(stdout).toContain('Harpoon');
  expect(stderr).toContain('Left out of the CSV file: the rules of Keen, Barbed and Bleeding');
});

test.each([
  [['worth', 'Peircing'], 'Did you mean "Piercing"?'],
  [['sweep', 'Brutal', '--vary', 'atack=1..3'], 'Did you mean "attack"?'],
  [['tune', 'Brutal', '--target', 'lots'], 'such as 2.5hp'],
  [['worth', 'Feint', '--baseline', 'stamna=3'], 'Did you mean "stamina"?'],
])('ability %j is refused', async (args, cause) => {
  expect((await quillon('ability', ...args)).stderr).toContain(cause);
});

test('a spell of a rulebook is priced for its class, or for the one that is given', async () => {
  const scorch = [
    'worth',
    'Scorch',
    '--rulebook',
    'rulebooks/tallow-and-iron.yaml',
    '--fights',
    '20',
  ];
  const { gain, note } = await quillonJson('ability', ...scorch);
  expect(gain).toBeGreaterThan(0);
  expect(note).toMatch(/level 1 in Chandler.* Tallow 1/);
  const { stderr } = await quillon('ability', ...scorch, '--class', 'Reaver', '--stat', 'Might=1');
  expect(stderr).toContain('with no Tallow. It needs a pool of at least 1 Tallow.');
});
