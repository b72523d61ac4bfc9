import type { Command } from 'commander';
import { finePercent } from '../../core/wording.ts';
import type { Sampling } from '../../lab/workbench/jobs.ts';
import type { Sweep } from '../../lab/workbench/results.ts';
import { makeValue, parseAxis } from '../../lab/workbench/sweep/values.ts';
import { type ChartFlags, saveCharts, withChartFlags } from '../chart-files.ts';
import { loadScenario } from '../files.ts';
import { example, jsonFlag, listFlag, type RulebookFlags, rulebookFlag } from '../flags.ts';
import { columns, print, printJson } from '../output.ts';
import { loadTerms, withSamplingFlags } from './terms.ts';
import { working } from './working.ts';

export function sweepCommand(program: Command): void {
  const command = program
    .command('sweep')
    .description('vary one or two settings of a scenario, and show score and fight length')
    .argument('<scenario>', 'a YAML or JSON file')
    .addOption(listFlag('--vary <setting=values>', 'such as hp=5..20; leave it out for a list'))
    .option('--weapons <file>', 'more weapons to vary through, in any file that `import` reads');
  withChartFlags(withSamplingFlags(command))
    .addOption(rulebookFlag())
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      example(
        'quillon sweep scenarios/blood-duel.yaml --vary hp=5..20 --svg hp.svg',
        'quillon sweep scenarios/blood-ambush.yaml --vary Goblin.count=3..7',
        'quillon sweep scenarios/stamina-duel.yaml --vary Greataxe.cost=4..6 --vary breath=4,full',
      ),
    )
    .action(run);
}

async function run(
  path: string,
  flags: RulebookFlags & Sampling & ChartFlags & { vary?: string[]; weapons?: string; json?: true },
): Promise<void> {
  const { ruleset, scenario } = await loadScenario(path, flags, { withAllWeapons: true });
  const { weapons, fights, seed } = flags;
  const armory = weapons
    ? await loadTerms({ module: flags.module, weapons, ruleset: ruleset.id })
    : undefined;
  if (flags.vary === undefined) {
    const parameters = (await import('../../lab/workbench/sweep/settings.ts')).parametersOf(
      scenario,
      armory,
      { rulesets: [ruleset] },
    );
    const rows = parameters.map(({ setting, values }) => [
      setting,
      values.map(makeValue).join(','),
    ]);
    if (flags.json) printJson(parameters);
    else print(`Give --vary one of these.\n\n${columns([['Setting', 'Usual values'], ...rows])}`);
    return;
  }
  const { sweep } = await import('../../lab/workbench/sweep/sweep.ts');
  const job = { scenario, armory, axes: flags.vary.map(parseAxis), fights, seed };
  const result = await working(flags, (host) => sweep(job, host));
  if (flags.json) printJson(result);
  else print(report(result));
  await saveCharts(flags, async () =>
    (await import('../../lab/charts/sweep.ts')).sweepCharts(result),
  );
}

function report({ axes, side, points, assumes }: Sweep): string {
  const header = [...axes.map(({ setting }) => setting), `Score of ${side}`, 'Rounds', 'Method'];
  const rows = points.map(({ values, score, rounds, exact, interval }) => [
    ...values.map(makeValue),
    finePercent(score),
    rounds?.toFixed(1) ?? 'may never end',
    exact ? 'solved' : `simulated, ${interval.map(finePercent).join(' to ')}`,
  ]);
  return `${columns([header, ...rows])}\n\n${assumes}`;
}
