import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { loadScenario } from '../../src/cli/files.ts';
import { simulate } from '../../src/lab/simulate.ts';
import { binary, quillon, quillonJson, root, scratchFile } from '../support/cli.ts';

const AMBUSH = 'scenarios/blood-ambush.yaml';
const DUEL = 'scenarios/blood-duel.yaml';

test.each([
  [AMBUSH, '300'],
  ['scenarios/stamina-skirmish.yaml', '300'],
  [DUEL, '20000'],
])('%s gives the same bytes on one worker, on three and from the library', async (path, fights) => {
  const run = (workers) =>
    quillon('simulate', path, '--json', '--seed', '7', '--fights', fights, '--workers', workers);
  const { ruleset, scenario } = await loadScenario(path);
  const figures = simulate(ruleset, scenario, { seed: 7, fights: Number(fights) });
  const stdout = `${JSON.stringify({ ...figures, seed: 7, interrupted: false })}\n`;
  expect(await run('1')).toEqual({ status: 0, stdout, stderr: '' });
  expect(await run('3')).toEqual({ status: 0, stdout, stderr: '' });
});

test('many workers run without a warning', async () => {
  const { status, stderr } = await quillon('simulate', DUEL, '--fights', '12', '--workers', '12');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('with no seed it draws one, which repeats the run', async () => {
  const first = await quillonJson('simulate', AMBUSH, '--fights', '20');
  expect(first).toMatchObject({ fights: 20, draws: 0, rounds: first.length.mean });
  expect(first.wins.party + first.wins.foes).toBe(20);
  expect(first.score).toBe(first.wins.party / 20);
  const again = await quillonJson('simulate', AMBUSH, '--fights', '20', '--seed', `${first.seed}`);
  expect(again).toEqual(first);
});

test('the bot, its targeting and the last round reach the workers', async () => {
  const { ruleset, scenario } = await loadScenario(AMBUSH);
  const options = { fights: 50, seed: 1, bot: 'random', targeting: 'spread', maxRounds: 3 };
  const flags = '--fights 50 --seed 1 --bot Random --targeting Spread --max-rounds 3'.split(' ');
  expect(await quillonJson('simulate', AMBUSH, ...flags)).toMatchObject(
    simulate(ruleset, scenario, options),
  );
});

test('the report reads as a table', async () => {
  const path = scratchFile('rout.json', {
    ruleset: 'blood',
    fighters: [
      { name: 'Ogre', initiative: 2, damage: '5' },
      { name: 'Guard', initiative: 1, damage: '1' },
    ],
  });
  const { stdout } = await quillon('simulate', path, '--seed', '1', '--fights', '1000');
  expect(stdout).toMatchInlineSnapshot(`
    "1,000 fights among bots, with seed 1.
    Score for Ogre: >0.999 (95% interval 0.996 to >0.999)

    Side   Wins   Rate    95% interval
    Ogre   1,000  >99.9%  99.6% to >99.9%
    Guard  0      <0.1%   <0.1% to 0.4%

    The average fight takes 2.0 rounds, 0.0 rolls and 3.0 decisions.
    Rounds  Fights
    2       100.0%  ##############################

    Fighter  Side   Attacks  Deals  Takes  Goes down
    Ogre     Ogre   2.0      10.0   1.0    <0.1%
    Guard    Guard  1.0      1.0    10.0   >99.9%

              Actions  Rounds    Attacks that  Down before  Down in
    Dullness  a round  shut out  do nothing    acting       one blow
    Ogre      1.00     0.0%      0.0%          0.0%         0.0%
    Guard     0.50     0.0%      0.0%          0.0%         0.0%
    (all)     0.75     0.0%      0.0%          0.0%         0.0%
    "
  `);
});

test.each([
  [['--fights', '0'], 'Give a whole number from 1'],
  [['--workers', 'many'], 'Give a whole number from 1'],
  [['--bot', 'smrat'], 'Did you mean "smart"?'],
  [['--targeting', 'weakest'], 'Use one of: focus, spread, retaliate, random.'],
  [['--bot', 'best'], 'Only a duel'],
])('%j is refused in one line', async (flags, message) => {
  const { status, stdout, stderr } = await quillon('simulate', AMBUSH, ...flags);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
});

/** Makes the command's stderr pass for a terminal. */
const TERMINAL = `
  import { clearLine, cursorTo } from 'node:readline';
  const { stderr } = process;
  stderr.isTTY = true;
  stderr.cursorTo = (column) => cursorTo(stderr, column);
  stderr.clearLine = (direction) => clearLine(stderr, direction);
`;

// Windows has no way to send a signal that a process can catch.
test.skipIf(process.platform === 'win32')(
  'a terminal shows progress, and Ctrl-C gives the result of the fights so far',
  async () => {
    const terminal = pathToFileURL(scratchFile('terminal.mjs', TERMINAL)).href;
    const flags = ['--json', '--seed', '3', '--workers', '2', '--fights', '4000000000'];
    const child = spawn(
      process.execPath,
      ['--import', terminal, binary, 'simulate', AMBUSH, ...flags],
      { cwd: root },
    );
    onTestFinished(() => child.kill('SIGKILL'));
    let progress = '';
    child.stderr.on('data', (chunk) => {
      progress += chunk;
    });
    await expect.poll(() => progress, { timeout: 60_000 }).toMatch(/0% [1-9][\d,]* fights?, score/);
    child.kill('SIGINT');
    const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    const { seed, interrupted, ...soFar } = JSON.parse(output);
    const { ruleset, scenario } = await loadScenario(AMBUSH);
    expect({ status, interrupted }).toEqual({ status: 0, interrupted: true });
    expect(soFar).toEqual(simulate(ruleset, scenario, { seed, fights: soFar.fights }));
  },
);
