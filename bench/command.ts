/** Times whole runs of the built command, beside Node with nothing to do. */
import { spawnSync } from 'node:child_process';
import { range } from '../src/core/lists.ts';
import { countsProcessorTime, percentile } from './measure.ts';
import { report } from './report.ts';

/** Makes a process write its processor time, in milliseconds, to descriptor 3 as it ends. */
const TELL_PROCESSOR_TIME = `data:text/javascript,process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  process.getBuiltinModule('fs').writeSync(3, String((user + system) / 1000));
});`;

function timeNode(args: readonly string[]): number {
  const clock = countsProcessorTime ? ['--import', TELL_PROCESSOR_TIME] : [];
  const began = performance.now();
  const { status, output } = spawnSync(process.execPath, [...clock, ...args], {
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed.`);
  return countsProcessorTime ? Number(output[3]) : performance.now() - began;
}

const medianTime = (args: readonly string[], runs: number): number =>
  percentile(
    range(1, runs).map(() => timeNode(args)),
    0.5,
  );

/** `words` are what follows `quillon`, with a space between arguments. */
export function reportCommand(words: string, runs = 3): void {
  report({
    name: `quillon ${words}`,
    unit: 'ms',
    figure: medianTime(['dist/cli/main.js', ...words.split(' ')], runs),
    baseline: { name: 'Node alone', figure: medianTime(['--eval', '0'], runs) },
  });
}
