import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quillon, quillonJson, root, scratchFile, scratchFolder } from '../support/cli.ts';

const HOMEBREW = 'armories/homebrew.csv';

test('a spreadsheet is assessed in one call, with a row for each weapon to take back', async () => {
  const csv = join(scratchFolder(), 'scores.csv');
  const { reports } = await quillonJson('assess', '--weapons', HOMEBREW, '--hp', '5', '--csv', csv);
  expect(reports.map(({ name }) => name)).toEqual(['Flail', 'Rapier', 'Club', 'Sling']);
  expect(readFileSync(csv, 'utf8')).toMatch(/\d,Rapier,0\.\d+,too strong,Attack 2 3 3 4 5 5/);
});

test('a tuned weapon is saved with the rest of its armory, and is then fair', async () => {
  const out = join(scratchFolder(), 'tuned.csv');
  const flags = ['--against', 'Shortsword', '--weapons'];
  const { answers } = await quillonJson('tune', 'rapier', ...flags, HOMEBREW, '--out', out);
  const { reports } = await quillonJson('assess', ...flags, out);
  expect(reports).toHaveLength(4);
  expect(reports[1]).toMatchObject({ name: 'Rapier', table: answers[0].table, standing: 'fair' });
});

test("an armory is balanced among the starter weapons, which don't change", async () => {
  const weapons = { Pike: { attack: [1, 1, 2, 2, 5, 5], defense: [1, 1, 2, 3, 3, 4] } };
  const file = scratchFile('pike.json', { ruleset: 'blood', weapons });
  const result = await quillonJson('tune', 'armory', '--weapons', file, '--hp', '5');
  expect(result.reached).toBe(true);
  expect(Object.keys(result.weapons)).toEqual(['Pike']);
  expect(result.assumes).toContain('9 single weapons');
});

test('an armory is balanced against chosen opponents, by the scores that assess gives', async () => {
  const out = join(scratchFolder(), 'balanced.csv');
  const flags = ['--hp', '5', '--against', 'Dagger', '--against', 'Shortsword', '--weapons'];
  const { reached, reports } = await quillonJson(
    'tune',
    'armory',
    '--out',
    out,
    ...flags,
    HOMEBREW,
  );
  const scoresIn = (some) => Object.fromEntries(some.map(({ name, score }) => [name, score]));
  expect(reached).toBe(true);
  expect(scoresIn((await quillonJson('assess', ...flags, out)).reports)).toEqual(scoresIn(reports));
});

test('a description needs no quotes', async () => {
  const { stdout } = await quillon('tune', 'new', 'Club', 'no', 'defense', '--against', 'Dagger');
  expect(stdout).toContain('Defense 0 0 0 0 0 0.');
});

test('best play is printed as a grid of the squares that its chart has', async () => {
  const duel = ['strategy', 'scenarios/blood-duel.yaml', '--fights', '20'];
  const { byHp } = await quillonJson(...duel);
  const { attack } = byHp.find(({ hp, foeHp }) => hp === 10 && foeHp === 10);
  const { stdout } = await quillon(...duel);
  expect(stdout).toContain('Down: HP of Maren. Across: HP of Osk.');
  expect(stdout).toMatch(new RegExp(`^10 .* ${Math.round(100 * attack)}$`, 'm'));
});

test('a chance may be given as a percentage', async () => {
  const flags = ['--chance', '70%', '--fights', '50'];
  const { stdout } = await quillon('tune', 'encounter', 'scenarios/blood-ambush.yaml', ...flags);
  expect(stdout).toMatch(/^Against \d+ × Goblin, party wins \d+%/);
});

test.each([
  [['sweep', 'scenarios/blood-duel.yaml', '--vary', 'hp=2,3'], ['x-length.svg']],
  [
    ['strategy', 'scenarios/blood-duel.yaml', '--fights', '20'],
    ['x-by-roll.csv', 'x-by-roll.svg'],
  ],
  [
    ['compare', '--hp', '2', '--to-hp', '3'],
    ['x-difference.csv', 'x-difference.svg'],
  ],
  [['matrix', '--ruleset', 'blood', '--hp', '2'], []],
  [['tune', 'encounter', 'scenarios/blood-duel.yaml', '--chance', '0.5', '--fights', '20'], []],
])('%j saves its charts and their figures', async (command, further) => {
  const folder = scratchFolder();
  await quillonJson(...command, '--svg', join(folder, 'x.svg'), '--csv', join(folder, 'x.csv'));
  expect(readdirSync(folder).sort()).toEqual([...further, 'x.csv', 'x.svg']);
  expect(readFileSync(join(folder, 'x.svg'), 'utf8')).toMatch(/^<svg [^>]*xmlns=/);
});

test.each([
  ['tune', 'Club', '--out'],
  ['assess', '--csv'],
])('%s never saves over the file that it read', async (...command) => {
  const text = readFileSync(join(root, HOMEBREW), 'utf8');
  const file = scratchFile('mine.csv', text);
  const { status, stderr } = await quillon(...command, file, '--weapons', file);
  expect([status, readFileSync(file, 'utf8')]).toEqual([2, text]);
  expect(stderr).toContain('Save to a new one');
});

test('a target that was not reached is saved only if the nearest is picked', async () => {
  const out = join(scratchFolder(), 'bow.yaml');
  const command = ['tune', 'Shortbow', '--against', 'Axe', '--lock', 'attack', '--out', out];
  expect((await quillon(...command)).stderr).toContain('Nothing was saved');
  expect(existsSync(out)).toBe(false);
  await quillon(...command, '--pick', '1');
  expect(readFileSync(out, 'utf8')).toContain('aim: [0, 0, 0, 0, 0, 0]');
});

test.each([
  [['tune', 'Axe', '--target', '50'], 'such as 0.7, or else 70%'],
  [['tune', 'Axe', '--out', 'axe.doc'], 'End the name with a format'],
  [['assess', '--wielder', 'Maren'], '--wielder needs an --encounter'],
  [['compare'], 'Say what changes'],
])('%j is refused', async (command, message) => {
  const { status, stdout, stderr } = await quillon(...command);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});
