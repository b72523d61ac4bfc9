import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { publint } from 'publint';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { node, root } from './support/cli.ts';
import { watchServer } from './support/server.ts';

const INSTALL_TIMEOUT = 900_000;
const scratch = mkdtempSync(join(tmpdir(), 'quillon-install-'));
const source = join(scratch, 'source');
let packed: { filename: string; files: { path: string }[] };

const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 26 })).stdout;
const npm = (cwd, ...args) =>
  process.env.npm_execpath?.endsWith('npm-cli.js')
    ? run(cwd, process.execPath, process.env.npm_execpath, ...args)
    : run(cwd, 'npm', ...args);

// An install from git builds the package for itself, so the tarball takes this checkout's build.
beforeAll(async () => {
  const files = await run(root, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  const deleted = (await run(root, 'git', 'ls-files', '-z', '--deleted')).split('\0');
  for (const file of files.split('\0').filter((name) => !deleted.includes(name))) {
    cpSync(join(root, file), join(source, file));
  }
  const git = (...args) => run(source, 'git', '-c', 'user.name=test', '-c', 'user.email=', ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-gpg-sign', '--message', 'Copy');
  cpSync(join(root, 'dist'), join(source, 'dist'), { recursive: true });
  // Some versions of npm run `prepare` even under --ignore-scripts.
  await npm(source, 'pkg', 'delete', 'scripts.prepare');
  [packed] = JSON.parse(await npm(source, 'pack', '--json'));
}, INSTALL_TIMEOUT);

afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

test('the package holds only what it needs', () => {
  const needed =
    /^(dist\/.+|(scenarios|armories|rulebooks)\/[\w-]+\.(yaml|csv)|scenario\.schema\.json|package\.json|README\.md|LICENSE)$/;
  const paths = packed.files.map(({ path }) => path);
  expect(paths.filter((path) => !needed.test(path) || /\.(test\.|map$)/.test(path))).toEqual([]);
  expect(paths).toEqual(expect.arrayContaining(['dist/web/index.html', 'dist/index.d.ts']));
});

test('the web build carries the licences of its fonts, its page and its workers', () => {
  const notices = readFileSync(join(source, 'dist/web/licences.txt'), 'utf8');
  expect(notices).toMatch(/=== @fontsource-variable\/fraunces [^=]+===[^=]+SIL Open Font License/);
  for (const name of ['preact', 'lucide-preact', 'read-excel-file', 'workbox-core']) {
    expect(notices).toMatch(new RegExp(`=== ${name} [^=]+===[^=]+Copyright`));
  }
});

test.each([
  { folder: 'cli', has: 'commander', lacks: 'fflate' },
  { folder: 'browser', has: 'fflate', lacks: 'commander' },
])('dist/$folder carries the licences of its own packages alone', ({ folder, has, lacks }) => {
  const notices = readFileSync(join(source, 'dist', folder, 'licences.txt'), 'utf8');
  expect(notices).toContain(`=== ${has} `);
  expect(notices).not.toContain(`=== ${lacks} `);
});

test('no file of the web build imports the entry of a worker, which WebKit would run twice', () => {
  const scripts = packed.files.filter(({ path }) => /^dist\/web\/assets\/.+\.js$/.test(path));
  const importers = scripts.filter(({ path }) =>
    /(from|import) ?["'`]\.\/\w+\.worker-/.test(readFileSync(join(source, path), 'utf8')),
  );
  expect([scripts.length > 0, importers]).toEqual([true, []]);
});

test('the package passes publint', async () => {
  const tarball = new Uint8Array(readFileSync(join(source, packed.filename))).buffer;
  expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);
});

describe.each([
  { from: 'the tarball', address: () => join(source, packed.filename) },
  { from: 'a git URL', address: () => `git+${pathToFileURL(source)}` },
])('installed from $from', ({ from, address }) => {
  const app = join(scratch, from.replaceAll(' ', '-'));
  const installed = join(app, 'node_modules/quillon');
  const figures = async (...args) =>
    JSON.parse(await npm(app, 'exec', '--no', '--', 'quillon', ...args, '--json'));

  beforeAll(async () => {
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
    await npm(app, 'install', '--prefer-offline', '--no-audit', '--no-fund', address());
  }, INSTALL_TIMEOUT);

  test('quillon solves a duel, and simulates it on workers', async () => {
    const duel = join(installed, 'scenarios/blood-duel.yaml');

    expect((await figures('solve', duel, '--bot', 'high-die')).score).toBeCloseTo(0.5654290666, 8);
    expect((await figures('simulate', duel, '--fights', '50000', '--workers', '2')).fights).toBe(
      50_000,
    );
  });

  test('quillon reports on a rulebook, on workers', async () => {
    const weapons = {
      Maul: { attack: [5, 6, 7, 8, 9, 9], defense: [1, 1, 2, 2, 3, 3] },
      Twig: { attack: [1, 1, 1, 2, 2, 2], defense: [0, 0, 0, 0, 1, 1] },
    };
    const rulebook = { ruleset: 'blood', baseline: { hp: 4 }, weapons };
    writeFileSync(join(app, 'rulebook.json'), JSON.stringify(rulebook));
    const flags = ['--no-starters', '--no-cache', '--workers', '2'];
    const report = await figures('report', 'rulebook.json', ...flags);
    expect(report.findings).toContainEqual(
      expect.objectContaining({ kind: 'strong', about: ['Maul'] }),
    );
  });

  test('quillon serves the Table', async () => {
    const flags = ['--port', '0', '--host', '127.0.0.1', '--data', join(app, 'data')];
    const program = [join(installed, 'dist/cli/main.js'), ...flags];
    const { url, stop } = await watchServer(spawn(process.execPath, program, { cwd: app }));
    onTestFinished(() => stop());
    const script = (await (await fetch(url)).text()).match(/src="([^"]+\.js)"/)[1];
    expect((await fetch(new URL(script, url))).status).toBe(200);
  });

  test('a program compiles against its types, and runs', async () => {
    for (const name of ['d20', 'd20-odds', 'own-bot']) {
      cpSync(join(root, `examples/${name}.ts`), join(app, `${name}.ts`));
    }
    writeFileSync(
      join(app, 'wrong.ts'),
      "import { blood } from 'quillon';\n// @ts-expect-error\nblood.label({ kind: 'bid' });\n",
    );
    const compilerOptions = {
      strict: true,
      module: 'nodenext',
      rewriteRelativeImportExtensions: true,
    };
    writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    const compiled = await node([join(root, 'node_modules/typescript/bin/tsc')], { cwd: app });
    expect(compiled).toEqual({ status: 0, stdout: '', stderr: '' });
    expect((await node(['d20-odds.js'], { cwd: app })).stdout).toContain('Solved: 0.485');
  });

  test('the engine bundles for a browser, and runs with nothing of Node', async () => {
    cpSync(join(root, 'examples/fight.ts'), join(app, 'fight.mts'));
    const lib = { entry: join(app, 'fight.mts'), formats: ['iife'], name: 'fight' };
    const [{ output }] = await build({
      root: app,
      configFile: false,
      logLevel: 'error',
      build: { lib, write: false },
    });
    expect(output[0].moduleIds.filter((id) => /node:|browser-external/.test(id))).toEqual([]);
    const lines = [];
    runInNewContext(output[0].code, { console: { log: (line) => lines.push(line) } });
    expect(lines.at(-1)).toMatch(/^Victory for/);
  });
});
