import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { rulesetNamed } from '../../core/ruleset.ts';
import { finePercent, inPoints } from '../../core/wording.ts';
import { loadRulesets } from '../../server/ruleset-modules.ts';
import { type ChartFlags, saveCharts, withChartFlags } from '../chart-files.ts';
import { example, jsonFlag, listFlag } from '../flags.ts';
import { addOption, optionsFrom, presetFlag } from '../option-flag.ts';
import { columns, print, printJson } from '../output.ts';
import { hpFlag, loadTerms, type TermsFlags, withTermsFlags } from './terms.ts';
import { working } from './working.ts';

interface Flags extends TermsFlags, ChartFlags {
  readonly toOption?: TermsFlags['option'];
  readonly toHouseRule?: readonly string[];
  readonly toBaseline?: TermsFlags['baseline'];
  readonly toPreset?: string;
  readonly toHp?: number;
  readonly toWeapons?: string;
  readonly json?: true;
}

export function compareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description("show what a change of rules does to every loadout's score");
  withChartFlags(
    withTermsFlags(command)
      .option('--to-option <key=value>', 'an option that the second variant changes', addOption)
      .addOption(presetFlag('--to-preset <name>', 'a preset for the second variant'))
      .addOption(listFlag('--to-house-rule <ability>', 'a house rule that the second variant adds'))
      .option(
        '--to-baseline <key=value>',
        'a key of both fighters in the second variant',
        addOption,
      )
      .addOption(hpFlag('--to-hp <number>', 'the HP in the second variant'))
      .option('--to-weapons <file>', 'the weapons in the second variant'),
  )
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      example(
        'quillon compare --to-option dualWield=drop-middle --svg dual.svg',
        'quillon compare --ruleset stamina --option breath=4 --to-option breath=full',
      ),
    )
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const { toOption, toHp, toWeapons, toHouseRule, toBaseline, toPreset } = flags;
  if (
    Object.keys(toOption ?? {}).length === 0 &&
    (toHp ?? toWeapons ?? toHouseRule ?? toBaseline ?? toPreset) === undefined
  ) {
    throw new InputError(
      'Say what changes, with --to-option, --to-hp or --to-weapons, or with --to-preset, --to-house-rule or --to-baseline.',
    );
  }
  const { compare } = await import('../../lab/workbench/assess/compare.ts');
  const first = await loadTerms(flags);
  const ruleset = (flags.weapons ?? flags.rulebook) === undefined ? flags.ruleset : first.ruleset;
  const second = toWeapons ? await loadTerms({ ...flags, ruleset, weapons: toWeapons }) : first;
  const rules = rulesetNamed(second.ruleset, await loadRulesets(flags.module));
  const before = { ...first, ruleset: second.ruleset };
  const after = {
    ...second,
    hp: toHp ?? flags.hp,
    options: { ...second.options, ...optionsFrom(rules, toPreset, toOption) },
    houseRules: [...(second.houseRules ?? []), ...(toHouseRule ?? [])],
    baseline: { ...second.baseline, ...toBaseline },
  };
  const comparison = await working(flags, (host) => compare({ before, after }, host));
  const { labels, loadouts, assumes } = comparison;
  const rows = loadouts
    .toSorted((a, b) => b.before - a.before)
    .map((each) => [
      each.name,
      finePercent(each.before),
      finePercent(each.after),
      inPoints(each.difference),
    ]);
  const header = ['Loadout', labels.before, labels.after, 'Points'];
  if (flags.json) printJson(comparison);
  else print(`${columns([header, ...rows])}\n\n${assumes}`);
  await saveCharts(flags, async () => {
    const { comparisonChart, differenceChart } = await import('../../lab/charts/comparison.ts');
    return [comparisonChart(comparison), differenceChart(comparison)];
  });
}
