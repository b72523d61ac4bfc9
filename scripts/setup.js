// Runs before anything is installed, so it may use only what comes with Node.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program in the project's folder, and ends this script if it fails. */
export function run(program, ...args) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit' });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** npm's own script is run by Node, since on Windows `npm` can only be started by a shell. */
export function npm(...args) {
  const script = process.env.npm_execpath;
  if (script) run(process.execPath, script, ...args);
  else run('npm', ...args);
}

/** When a file, or anything in a folder, last changed; 0 if there is none. */
function lastChange(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const inside = readdirSync(join(root, path)).map((name) => lastChange(join(path, name)));
  return Math.max(stats.mtimeMs, ...inside);
}

export function installIfStale() {
  if (lastChange('node_modules/.package-lock.json') >= lastChange('package-lock.json')) return;
  console.log('Installing...');
  npm('ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error');
}

/** Type declarations are the slowest part of a build, and only the tests read them. */
export function buildIfStale({ types }) {
  const outputs = [
    'dist/cli/main.js',
    'dist/web/index.html',
    ...(types ? ['dist/index.d.ts'] : []),
  ];
  const built = Math.min(...outputs.map(lastChange));
  const sources = [
    'src',
    'scenarios',
    'armories',
    'rulebooks',
    'scripts',
    'package.json',
    'package-lock.json',
    'vite.config.ts',
    'tsdown.config.ts',
  ];
  if (sources.every((source) => lastChange(source) < built)) return;
  console.log('Building...');
  npm('run', '--silent', types ? 'build' : 'build:no-types');
}
