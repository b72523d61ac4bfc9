import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { binary, node, root, scratchFolder } from '../support/cli.ts';

/** A folder with a scenario, an armory and an old file, and ways to run the command in it. */
function desk() {
  const cwd = scratchFolder();
  const at = (name) => join(cwd, name);
  fs.copyFileSync(join(root, 'scenarios/blood-duel.yaml'), at('duel.yaml'));
  fs.copyFileSync(join(root, 'armories/homebrew.csv'), at('mine.csv'));
  fs.writeFileSync(at('old.json'), 'Old');
  const read = (name) => fs.readFileSync(at(name), 'utf8');
  const start = (program, args) => {
    const child = spawn(program, args, { cwd });
    onTestFinished(() => void child.kill('SIGKILL'));
    return child;
  };
  return {
    at,
    read,
    contents: () => fs.readdirSync(cwd).map((name) => [name, read(name)]),
    run: (line) => node([binary, ...line.split(' ')], { cwd }),
    start: (line) => start(process.execPath, [binary, ...line.split(' ')]),
    /** A limit on the size of files stands in for the full disk. */
    cramped: (line) =>
      ending(
        start('sh', ['-c', `ulimit -f 1 && exec "$0" "$1" ${line}`, process.execPath, binary]),
      ),
  };
}

async function ending(child) {
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  return { status, stderr };
}

test.each([
  ['fight duel.yaml --out ./duel.yaml', 'This is a file being read.'],
  ['fight duel.yaml --out gone/k.json', 'gone/k.json  There is no such file or folder.'],
  ['fight duel.yaml --out .', 'This is a folder, not a file.'],
  ['fight duel.yaml --out old.json/k.json', 'There is no such folder.'],
  ['fight duel.yaml --out ', 'The name of the file to save is empty.'],
  ['fight duel.yaml --module old.json --out old.json', 'This is a file being read.'],
  ['export mine.csv --out mine.csv', 'This is a file being read.'],
  ['tune Axe --encounter duel.yaml --out duel.yaml', 'This is a file being read.'],
  ['tune armory --out gone/all.yaml', 'There is no such file or folder.'],
  ['compare --to-weapons mine.csv --csv mine.csv', 'This is a file being read.'],
  ['matrix --ruleset blood --svg a.svg --csv gone/a.csv', 'There is no such file or folder.'],
  ['assess --svg both --csv ./both', 'Two things would be saved to this file.'],
])('%s is refused before any work', async (line, message) => {
  const { run, contents } = desk();
  const before = contents();
  expect(await run(line)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect(contents()).toEqual(before);
});

test('a chart that goes beside the one named spares an input too, and then none is saved', async () => {
  const { at, run, contents } = desk();
  fs.renameSync(at('duel.yaml'), at('hp-length.svg'));
  const before = contents();
  const { status, stderr } = await run('sweep hp-length.svg --vary hp=2,3 --svg hp.svg');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^hp-length.svg {2}This is a file/)]);
  expect(contents()).toEqual(before);
});

test.each([
  ['fight duel.yaml --out old.json', 'old.json', '"steps"'],
  ['sweep duel.yaml --vary hp=2,3 --csv hp.csv', 'hp.csv', 'solved'],
])('%s saves its file though nobody reads what it prints', async (line, file, content) => {
  const { start, read } = desk();
  const child = start(line);
  child.stdout.destroy();
  expect((await ending(child)).status).toBe(0);
  expect(read(file)).toContain(content);
});

// Windows has no such links, permissions, devices, limits or signals.
describe.skipIf(process.platform === 'win32')('on Unix', () => {
  test.each([
    ['symbolic', fs.symlinkSync],
    ['hard', fs.linkSync],
  ])('an input is known through a %s link', async (_, link) => {
    const { at, run } = desk();
    link(at('duel.yaml'), at('alias'));
    expect((await run('fight duel.yaml --out alias')).stderr).toContain('a file being read');
  });

  test('saving keeps a link and permissions, and writes straight to a device', async () => {
    const { at, run, read } = desk();
    fs.chmodSync(at('old.json'), 0o600);
    fs.symlinkSync('old.json', at('latest'));
    await run('fight duel.yaml --out latest');
    expect(JSON.parse(read('old.json')).result).not.toBeNull();
    expect(fs.statSync(at('old.json')).mode & 0o777).toBe(0o600);
    expect((await run('fight duel.yaml --out /dev/null')).status).toBe(0);
    expect(fs.statSync('/dev/null').isCharacterDevice()).toBe(true);
  });

  test.each(['fight duel.yaml --out old.json', 'export mine.csv -f cards --out old.json'])(
    'on a full disk, %s says so and leaves the old file whole',
    async (line) => {
      const { cramped, contents } = desk();
      const before = contents();
      expect(await cramped(line)).toEqual({
        status: 1,
        stderr: 'old.json  The disk has no room for a file this large.\n',
      });
      expect(contents()).toEqual(before);
    },
  );

  test('what is printed to a full disk is not cut short in silence', async () => {
    expect(await desk().cramped('export mine.csv -f cards > cards.html')).toEqual({
      status: 1,
      stderr: 'Standard output  The disk has no room for a file this large.\n',
    });
  });

  const army = (name) => ({
    name,
    side: name,
    count: 90,
    resist: { piercing: 10 },
    weapons: ['Knife'],
  });
  const endless = {
    ruleset: 'stamina',
    fighters: [
      { name: 'Maren', side: 'Red', hidden: true, weapons: ['Knife'] },
      army('Red'),
      army('Blue'),
    ],
  };

  test.each([
    ['at a question', 'duel.yaml'],
    ['while bots play', 'endless.json --max-rounds 100000'],
  ])('Ctrl-C %s, however often it arrives, ends --play and saves the record', async (_, what) => {
    const { at, start, read } = desk();
    fs.writeFileSync(at('endless.json'), JSON.stringify(endless));
    const child = start(`fight ${what} --play Maren --out old.json`);
    await once(child.stdout, 'data');
    child.stdout.resume();
    const presses = setInterval(() => child.kill('SIGINT'), 1);
    onTestFinished(() => clearInterval(presses));
    expect((await ending(child)).stderr).toBe('');
    expect(JSON.parse(read('old.json'))).toMatchObject({ steps: expect.any(Array), result: null });
  });
});
