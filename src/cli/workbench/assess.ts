import type { Command } from 'commander';
import { capitalized, finePercent } from '../../core/wording.ts';
import type { Assessment, WeaponReport } from '../../lab/workbench/results.ts';
import { type ChartFlags, saveCharts, withChartFlags } from '../chart-files.ts';
import { example, jsonFlag } from '../flags.ts';
import { columns, print, printJson } from '../output.ts';
import {
  loadTrial,
  type TermsFlags,
  withTermsFlags,
  withYardstickFlags,
  type YardstickFlags,
} from './terms.ts';
import { working } from './working.ts';

export function assessCommand(program: Command): void {
  const command = program
    .command('assess')
    .description('score weapons against the others, rank them, and say whether they are fair')
    .argument('[weapon...]', 'by default every one in --weapons, or else every starter weapon');
  withChartFlags(withYardstickFlags(withTermsFlags(command)))
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      example(
        'quillon assess Axe',
        'quillon assess --weapons armories/homebrew.csv --csv scores.csv',
        'quillon assess Spear --encounter scenarios/blood-ambush.yaml',
      ),
    )
    .action(run);
}

async function run(
  named: string[],
  flags: TermsFlags & YardstickFlags & ChartFlags & { json?: true },
): Promise<void> {
  const { assess } = await import('../../lab/workbench/assess/assess.ts');
  const { terms, yardstick, own } = await loadTrial(flags, named);
  const weapons = named.length > 0 ? named : own;
  const assessment = await working(flags, (host) => assess({ terms, weapons, yardstick }, host));
  if (flags.json) printJson(assessment);
  else print(report(assessment));
  await saveCharts(flags, async () => [
    (await import('../../lab/charts/ranking.ts')).rankingChart(assessment),
  ]);
}

function report({ reports, ranking, assumes }: Assessment): string {
  const [only, second] = reports;
  if (only && !second) return `${inFull(only, ranking.length)}\n\n${assumes}`;
  const rows = reports
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ rank, name, score, standing, verdict }) => [
      rank,
      name,
      finePercent(score),
      standing,
      verdict,
    ]);
  const header = [`Rank of ${ranking.length}`, 'Weapon', 'Score', 'Standing', 'Verdict'];
  return `${columns([header, ...rows])}\n\n${assumes}`;
}

function inFull(report: WeaponReport, field: number): string {
  const { name, summary, score, rank, standing, verdict, spreads, matchups } = report;
  const spreadLines = spreads.map(({ row, mean, deviation, chances }) => {
    const span = `from ${chances[0]?.value} to ${chances.at(-1)?.value}`;
    return `${capitalized(row)} averages ${mean.toFixed(1)}, give or take ${deviation.toFixed(1)}, ${span}.`;
  });
  const duels = matchups
    .toSorted((a, b) => Number(a.pair) - Number(b.pair))
    .map((matchup) => [matchup.opponent, finePercent(matchup.score)]);
  return [
    `${name} is ${standing}: it scores ${finePercent(score)} and ranks ${rank} of ${field}.\n${verdict}`,
    [summary, ...spreadLines].join('\n'),
    ...(duels.length > 0 ? [columns([['Against', 'Score'], ...duels])] : []),
  ].join('\n\n');
}
