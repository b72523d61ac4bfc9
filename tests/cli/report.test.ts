import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import {
  binary,
  node,
  quillon,
  quillonJson,
  root,
  scratchFile,
  scratchFolder,
} from '../support/cli.ts';

const GAME = `ruleset: blood
name: Two clubs
baseline: { hp: 5 }
weapons:
  Club: { attack: [1, 1, 2, 2, 3, 3], defense: [0, 0, 0, 1, 1, 1] }
  Great Club: { attack: [3, 3, 4, 4, 5, 5], defense: [0, 0, 0, 1, 1, 1] }
abilities:
  Dither: { when: action, then: { harm: 1 } }
`;

test('the report is the same on any number of workers, and is saved as a page', async () => {
  const [game, page] = [scratchFile('game.yaml', GAME), join(scratchFolder(), 'report.html')];
  const run = (...flags) => quillonJson('report', game, '--no-starters', ...flags);
  const report = await run('--workers', '2', '--html', page);
  expect(report.findings.map(({ kind, about }) => `${kind} ${about}`).sort()).toEqual([
    'never-taken Dither',
    'strong Great Club',
    'weak Club',
  ]);
  expect(await run('--workers', '1', '--no-cache')).toEqual(report);
  expect(readFileSync(page, 'utf8')).toContain('<strong>Great Club is too strong</strong>');
});

test('a spreadsheet of weapons gives the same report as a rulebook of them', async () => {
  const weapons = scratchFile(
    'clubs.yaml',
    GAME.replace(/^(name|baseline|abilities| +Dither).*\n/gm, ''),
  );
  const sheet = join(scratchFolder(), 'clubs.csv');
  await quillon('export', weapons, '--out', sheet);
  const [fromSheet, fromRulebook] = await Promise.all(
    [sheet, weapons].map((file) => quillonJson('report', file, '--no-starters')),
  );
  expect(fromSheet.findings).toHaveLength(2);
  expect(fromSheet.findings).toEqual(fromRulebook.findings);
});

test('what a run keeps is never stale, and a damaged cache is passed over', async () => {
  const [game, folder] = [scratchFile('game.yaml', GAME), scratchFolder()];
  const env = { ...process.env, XDG_CACHE_HOME: folder };
  const run = async (...flags) =>
    (await node([binary, 'report', game, '--no-starters', '--json', ...flags], { env })).stdout;
  const before = await run();
  expect(await run()).toBe(before);
  writeFileSync(game, GAME.replace('3, 3, 4, 4, 5, 5', '1, 2, 2, 3, 3, 4'));
  const after = await run();
  expect(after).not.toBe(before);
  expect(await run('--no-cache')).toBe(after);
  truncateSync(join(folder, 'quillon/bouts'), 100);
  expect(await run()).toBe(after);
});

test('a faulty rulebook is refused at its line, and the page is never saved over it', async () => {
  const faulty = await quillon('report', scratchFile('game.yaml', GAME.replace('action', 'acton')));
  expect([faulty.status, faulty.stderr]).toEqual([
    2,
    expect.stringMatching(/game\.yaml:8:.*action/),
  ]);
  const game = scratchFile('game.yaml', GAME);
  expect((await quillon('report', game, '--html', game)).status).toBe(2);
  expect(readFileSync(game, 'utf8')).toBe(GAME);
});

test('Ctrl-C gives what has been found so far', async () => {
  const child = spawn(
    process.execPath,
    [binary, 'report', 'tests/fixtures/planted-rulebook.yaml', '--no-cache'],
    { cwd: root },
  );
  const output = text(child.stdout);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await output).toMatch(/stopped early/);
});
