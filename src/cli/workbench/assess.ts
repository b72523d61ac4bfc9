import type { Command } from 'commander';
import { capitalized, finePercent } from '../../core/wording.ts';
import { classRankingChart } from '../../lab/charts/classes.ts';
import { rankingChart } from '../../lab/charts/ranking.ts';
import { careersAt } from '../../lab/workbench/classes/careers.ts';
import type { Assessment, WeaponReport } from '../../lab/workbench/results.ts';
import { type ChartFlags, saveCharts, withChartFlags } from '../chart-files.ts';
import { example, jsonFlag } from '../flags.ts';
import { columns, print, printJson } from '../output.ts';
import { classesInWords, isClass, refuseEncounter } from './classes.ts';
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
    .description(
      'score weapons or classes against the others, rank them, and say whether they are fair',
    )
    .argument(
      '[name...]',
      'a weapon, a class or one level, such as "Knight 2"; by default all of your own, or else the starter weapons',
    );
  withChartFlags(withYardstickFlags(withTermsFlags(command)))
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      example(
        'quillon assess Axe',
        'quillon assess --weapons armories/homebrew.csv --csv scores.csv',
        'quillon assess Reaver --rulebook rulebooks/tallow-and-iron.yaml',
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
  const { assessClasses } = await import('../../lab/workbench/classes/assess.ts');
  const classes = named.filter((name) => isClass(name, terms));
  if (classes.length > 0) refuseEncounter(flags);
  const isEverything = named.length === 0;
  const weapons = isEverything ? own : named.filter((name) => !classes.includes(name));
  const ofWeapons =
    isEverything || weapons.length > 0
      ? await working(flags, (host) => assess({ terms, weapons, yardstick }, host))
      : undefined;
  const canRank = yardstick.kind === 'duels' && careersAt(1, terms).length > 1;
  const job = { terms, classes, opponents: flags.against };
  const ofClasses =
    classes.length > 0 || (isEverything && canRank)
      ? await working(flags, (host) => assessClasses(job, host))
      : undefined;
  const parts = [ofWeapons && report(ofWeapons), ofClasses && classesInWords(ofClasses)];
  if (flags.json) printJson(ofWeapons ? { ...ofWeapons, classes: ofClasses } : ofClasses);
  else print(parts.filter(Boolean).join('\n\n'));
  await saveCharts(flags, async () => [
    ...(ofWeapons ? [rankingChart(ofWeapons)] : []),
    ...(ofClasses ? [classRankingChart(ofClasses)] : []),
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
