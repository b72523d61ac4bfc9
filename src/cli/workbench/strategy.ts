import type { Command } from 'commander';
import { finePercent, outOf100 } from '../../core/wording.ts';
import type { Sampling } from '../../lab/workbench/jobs.ts';
import type { BestPlay } from '../../lab/workbench/results.ts';
import { builtInOnly } from '../built-in-only.ts';
import { type ChartFlags, saveCharts, withChartFlags } from '../chart-files.ts';
import { loadScenario } from '../files.ts';
import { example, jsonFlag, type ModuleFlags } from '../flags.ts';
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
    .addOption(jsonFlag())
    .addHelpText('after', example('quillon strategy scenarios/blood-duel.yaml --svg dice.svg'))
    .action(run);
}

async function run(
  path: string,
  flags: ModuleFlags & Sampling & ChartFlags & { fighter?: string; json?: true },
): Promise<void> {
  const { bestPlay } = await import('../../lab/workbench/best-play/best-play.ts');
  const { scenario } = await loadScenario(path, flags);
  await builtInOnly(scenario.ruleset, flags);
  const play = working((host) => bestPlay({ ...flags, scenario }, host));
  const heading = `${play.fighter} scores ${finePercent(play.score)} against ${play.foe}.`;
  const parts = [[heading, ...play.advice].join('\n'), figures(play), play.assumes];
  if (flags.json) printJson(play);
  else print(parts.filter((part) => part !== '').join('\n\n'));
  await saveCharts(flags, async () =>
    (await import('../../lab/charts/best-play.ts')).bestPlayCharts(play),
  );
}

function figures(play: BestPlay): string {
  if (play.ruleset === 'stamina') {
    return grid(
      'How often each amount is picked, out of 100. A bid below 0 recovers; a spend of 0 is a basic defense.',
      play.amounts.map(({ decision, amount, share }) => [decision, amount, share]),
    );
  }
  return grid(
    `How often the most Attack is taken, out of 100. Down: HP of ${play.fighter}. Across: HP of ${play.foe}.`,
    play.byHp.toSorted((a, b) => b.hp - a.hp).map(({ hp, foeHp, attack }) => [hp, foeHp, attack]),
  );
}

function grid(
  caption: string,
  squares: readonly [row: string | number, column: number, share: number][],
): string {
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
