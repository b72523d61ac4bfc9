/** The first release, built beside today's code, so that the two can be timed by turns. */
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { at } from '../src/core/lists.ts';
import { countsProcessorTime, percentile } from './measure.ts';
import { report } from './report.ts';

const RELEASE = '2fc2127';

/** Makes a process write its processor time, in milliseconds, to descriptor 3 as it ends. */
const TELL_PROCESSOR_TIME = `data:text/javascript,process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  process.getBuiltinModule('fs').writeSync(3, String((user + system) / 1000));
});`;

/** A folder with the release built in it: the one that `BENCH_RELEASE` names, or one in `build/`. */
export function releaseFolder(): string {
  if (process.env.BENCH_RELEASE) return resolve(process.env.BENCH_RELEASE);
  const folder = resolve(`build/release-${RELEASE}`);
  if (existsSync(folder)) return folder;
  console.log(`  Building release ${RELEASE}, once...`);
  // It takes its name only when whole, so that a build that was cut short is not kept.
  const cwd = `${folder}.unfinished`;
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE], { maxBuffer: Infinity });
  execFileSync('tar', ['-xf', '-'], { cwd, input });
  execSync('npm ci --ignore-scripts --include=dev --prefer-offline --no-audit --no-fund', { cwd });
  execSync('npm exec --no -- tsdown --no-dts', { cwd });
  renameSync(cwd, folder);
  return folder;
}

export interface Comparison {
  readonly name: string;
  /** The most that today's time may be, as a share of the release's. */
  readonly atMost: number;
  /** How often each is run: 5 by default. */
  readonly turns?: number;
  /** Does the work once with the package that is built in `folder`, and gives its milliseconds. */
  time(folder: string): number | Promise<number>;
}

/** Reports the median times of today's build and the release's, which are run by turns. */
export async function againstRelease({ name, atMost, turns = 5, time }: Comparison): Promise<void> {
  const folders = [process.cwd(), releaseFolder()];
  const times = folders.map((): number[] => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, folder] of folders.entries()) at(times, index).push(await time(folder));
  }
  report({
    name,
    figure: percentile(at(times, 0), 0.5),
    unit: 'ms',
    baseline: { name: `release ${RELEASE}`, figure: percentile(at(times, 1), 0.5) },
    ratioTarget: { atMost },
  });
}

/** A `time` for one whole run of `quillon` with these arguments. */
export const wholeCommand =
  (...args: string[]) =>
  (folder: string): number => {
    const clock = countsProcessorTime ? ['--import', TELL_PROCESSOR_TIME] : [];
    const began = performance.now();
    const { status, output } = spawnSync(
      process.execPath,
      [...clock, join(folder, 'dist/cli/main.js'), ...args],
      { stdio: ['ignore', 'ignore', 'inherit', 'pipe'] },
    );
    if (status !== 0) throw new Error(`quillon ${args.join(' ')} failed in ${folder}.`);
    return countsProcessorTime ? Number(output[3]) : performance.now() - began;
  };

export type Library = typeof import('../src/index.ts');

/** The library that is built in a folder. */
export const libraryIn = (folder: string): Promise<Library> =>
  import(pathToFileURL(join(folder, 'dist/index.js')).href);
