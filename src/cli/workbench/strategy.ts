import type { Command } from 'commander';
import { finePercent, outOf100 } from '../../core/wording.ts';
import type { PlayGrid } from '../../lab/workbench/game.ts';
import { gridOf } from '../../lab/workbench/games.ts';
import type { Sampling } from '../../lab/workbench/jobs.ts';
import { type ChartFlags, saveCharts, withChartFlags } from '../chart-files.ts';
import { loadScenario } from '../files.ts';
import { example, jsonFlag, type RulebookFlags, rulebookFlag } from '../flags.ts';
import { columns, print, printJson } from '../output.ts';
import { withSamplingFlags } from './terms.ts';
import { working } from './working.ts';

export function strategyCommand(program: Command): void {
  const command = program
    .command('strategy')
    .description('show what best play does in a duel: where the dice go, or what to bid and spend')
    .argument('<scenario>', 'a YAML or JSON file with two fighters')
    .option('--fighter <name>', 'whose play to show; by default, the first');
  withChartFlags(withSamplingFlags(command))
    .addOption(rulebookFlag())
    .addOption(jsonFlag())
    .addHelpText('after', example('quillon strategy scenarios/blood-duel.yaml --svg dice.svg'))
    .action(run);
}

async function run(
  path: string,
  flags: RulebookFlags & Sampling & ChartFlags & { fighter?: string; json?: true },
): Promise<void> {
  const { bestPlay } = await import('../../lab/workbench/best-play/best-play.ts');
  const { scenario } = await loadScenario(path, flags);
  const play = await working(flags, (host) => bestPlay({ ...flags, scenario }, host));
  const heading = `${play.fighter} scores ${finePercent(play.score)} against ${play.foe}.`;
  const parts = [[heading, ...play.advice].join('\n'), grid(gridOf(play)), play.assumes];
  if (flags.json) printJson(play);
  else print(parts.filter((part) => part !== '').join('\n\n'));
  await saveCharts(flags, async () =>
    (await import('../../lab/charts/best-play.ts')).bestPlayCharts(play),
  );
}

function grid({ caption, squares }: PlayGrid): string {
  if (squares.length === 0) return '';
  const across = [...new Set(squares.map(([, column]) => column))].sort((a, b) => a - b);
  const shares = new Map(
    squares.map(([row, column, share]) => [`${row},${column}`, outOf100(share)]),
  );
  const rows = [...new Set(squares.map(([row]) => row))].map((row) => [
    row,
    ...across.map((column) => shares.get(`${row},${column}`) ?? '.'),
  ]);
  return `${caption}\n${columns([['', ...across], ...rows])}`;
}
