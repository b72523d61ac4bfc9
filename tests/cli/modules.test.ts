import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { d20 as declared } from '../../examples/d20.ts';
import { simulate, solve } from '../../src/index.ts';
import { d20 as byHand } from '../support/by-hand.ts';
import { quillon, quillonJson, scratchFile, scratchFolder } from '../support/cli.ts';
import { byHandModule, d20Module } from '../support/modules.ts';
import { serve } from '../support/server.ts';
import { call, openTable, peopleAt, playUntil } from '../support/shared-table.ts';

// Quillon is not installed in this folder, as it would not be beside a global command.
const folder = mkdtempSync(join(tmpdir(), 'quillon-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const [MODULE, DUEL] = [join(folder, 'd20 #1.mjs'), join(folder, 'duel.yaml')];
const BY_HAND = join(folder, 'by-hand.mjs');
const WITH_D20 = ['--module', MODULE];
const duel = {
  ruleset: 'd20',
  fighters: [
    { name: 'Ash', weapons: ['Longsword'], armor: 16 },
    { name: 'Birch', weapons: ['Greataxe'] },
  ],
};
writeFileSync(MODULE, d20Module());
writeFileSync(BY_HAND, byHandModule('d20'));
writeFileSync(DUEL, JSON.stringify(duel));

describe.each([
  { how: 'declared on the kernel', d20: declared, withModule: WITH_D20 },
  { how: 'written by hand', d20: byHand, withModule: ['--module', BY_HAND] },
])('a ruleset from a module, $how', ({ d20, withModule }) => {
  test('it is checked, fought and replayed, and is unknown without it', async () => {
    expect((await quillonJson('check', DUEL, ...withModule)).fighters[1].armor).toBe(14);
    const record = await quillonJson('fight', DUEL, ...withModule);
    const file = scratchFile('fight.json', record);
    expect(await quillonJson('replay', file, ...withModule)).toEqual({ result: record.result });
    expect(await quillon('replay', file)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Unknown ruleset "d20"'),
    });
  });

  test('it is solved, and simulated on workers, to the figures that the library gives', async () => {
    const scenario = d20.schema.parse(duel);
    expect((await quillonJson('solve', DUEL, ...withModule)).score).toBe(
      solve(d20, scenario).score,
    );
    const flags = ['--fights', '200', '--seed', '4', '--workers', '2'];
    expect(await quillonJson('simulate', DUEL, ...flags, ...withModule)).toMatchObject(
      simulate(d20, scenario, { fights: 200, seed: 4 }),
    );
  });

  test('its own refusals name the line, as those of a built-in ruleset do', async () => {
    const bad = scratchFile('bad.yaml', 'ruleset: d20\nfighters:\n  - { name: Ash, armor: 99 }');
    expect(await quillon('check', bad, ...withModule)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^\S+bad.yaml:3:18 .*from 0 to 40, not 99.*\n$/),
    });
  });

  const workbench = async (...args) => {
    const { stdout, stderr } = await quillon(...args, '--json', ...withModule);
    expect(stderr).toBe('');
    return JSON.parse(stdout);
  };

  test('its description opens the workbench to it', async () => {
    const { loadouts, meta } = await workbench('matrix', '--ruleset', 'd20');
    expect([loadouts, meta]).toEqual([
      ['Dagger', 'Longsword', 'Greataxe'],
      [0, 0, 1],
    ]);
    const { points } = await workbench('sweep', DUEL, '--vary', 'armor=5,20');
    expect(points[1].rounds).toBeGreaterThan(2 * points[0].rounds);
    const { labels } = await workbench('compare', '--ruleset', 'd20', '--to-hp', '20');
    expect(labels).toEqual({ before: '10 HP', after: '20 HP' });
    const own = scratchFile('own.yaml', 'ruleset: d20\nweapons: { Twig: { die: 1 } }');
    const { answers } = await workbench(
      'tune',
      'Twig',
      '--ruleset',
      'd20',
      '--weapons',
      own,
      '--tolerance',
      '0.1',
    );
    expect(answers[0].table.die).toBeGreaterThan(3);
  });

  test('its scenario file opens as a shared table, which waits whole for a server without it', async () => {
    const data = scratchFolder();
    const start = async (flags) => {
      const server = await serve(data, 0, flags);
      onTestFinished(() => server.stop());
      return server;
    };
    const first = await start(withModule);
    const table = await openTable(first, readFileSync(DUEL, 'utf8'));
    const bad = { scenario: { ...duel, fighters: [{ name: 'Ash', armor: 99 }] } };
    expect((await call(`${first.url}/api/tables`, { body: bad })).status).toBe(400);
    const view = await table.seat('Ash').view();
    expect(view.requests[0].options[0].label).toBe('Attack Birch');
    await first.stop();

    const without = await start([]);
    expect((await peopleAt(without.url, table).gm.get()).text).toContain(
      'Unknown ruleset \\"d20\\"',
    );
    await without.stop();

    const { gm, seat } = peopleAt((await start(withModule)).url, table);
    expect(await seat('Ash').view()).toEqual(view);
    // This bot thinks on a worker.
    await gm.send('/control', { fighter: 'Birch', bot: 'best' });
    await gm.send('/control', { fighter: 'Ash', bot: 'best' });
    expect((await playUntil([gm])).result.winner).toMatch(/Ash|Birch/);
  });
});

test.each([
  ['export --ruleset d20', '"d20", which comes from a module'],
  ['tune Dagger --ruleset d20 --out d20.yaml', '"d20", which comes from a module'],
  ['tune new Club heavy --ruleset d20', 'only for its own rulesets'],
  ['matrix --ruleset d20 --loadout Dagger+Dagger', 'A fighter has one weapon.'],
])('"%s" says why it cannot take it', async (command, cause) => {
  expect(await quillon(...command.split(' '), ...WITH_D20)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test('a ruleset may be exported twice, and a built-in one passed on', async () => {
  const both = `export * from 'quillon'; export { d20 as default } from './d20%20%231.mjs';`;
  writeFileSync(join(folder, 'both.mjs'), both);
  const checked = await quillon('check', DUEL, ...WITH_D20, '--module', join(folder, 'both.mjs'));
  expect(checked).toMatchObject({ status: 0, stderr: '' });
});

const spread = (changes) => `import { blood } from 'quillon'; export const mine = { ${changes} };`;

test.each([
  ['export const two = 2;', 'This module exports no ruleset.'],
  [spread("...blood, id: 'mine', key: undefined"), '"mine" lacks: key.'],
  [spread("...blood, id: 'Blood'"), 'There is already a ruleset "blood".'],
  ['export const = ;', 'This does not load as an ES module. SyntaxError'],
  [null, 'There is no such file.'],
])('the module %s is refused', async (code, message) => {
  const file = code === null ? 'nowhere.js' : scratchFile('mine.mjs', code);
  const { status, stderr } = await quillon('check', DUEL, '--module', file);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^\S+\.m?js {2}.*\n$/)]);
  expect(stderr).toContain(message);
});
