import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { rulesetNamed } from '../../core/ruleset.ts';
import { compareJob } from '../../lab/jobs/compare.ts';
import type { CompareJob } from '../../lab/workbench/jobs.ts';
import { loadRulesets } from '../../server/ruleset-modules.ts';
import { listFlag } from '../flags.ts';
import { addOption, optionsFrom, presetFlag } from '../option-flag.ts';
import { addJob } from './job-command.ts';
import { hpFlag, loadTerms, type TermsFlags, withTermsFlags } from './terms.ts';

interface Flags extends TermsFlags {
  readonly toOption?: TermsFlags['option'];
  readonly toHouseRule?: readonly string[];
  readonly toBaseline?: TermsFlags['baseline'];
  readonly toPreset?: string;
  readonly toHp?: number;
  readonly toWeapons?: string;
}

export const compareCommand = (program: Command): void =>
  addJob(program, compareJob, withFlags, async (flags: Flags, { run }) => run(await load(flags)));

const withFlags = (command: Command): Command =>
  withTermsFlags(command)
    .option('--to-option <key=value>', 'an option that the second variant changes', addOption)
    .addOption(presetFlag('--to-preset <name>', 'a preset for the second variant'))
    .addOption(listFlag('--to-house-rule <ability>', 'a house rule that the second variant adds'))
    .option('--to-baseline <key=value>', 'a key of both fighters in the second variant', addOption)
    .addOption(hpFlag('--to-hp <number>', 'the HP in the second variant'))
    .option('--to-weapons <file>', 'the weapons in the second variant');

async function load(flags: Flags): Promise<CompareJob> {
  const { toOption, toHp, toWeapons, toHouseRule, toBaseline, toPreset } = flags;
  if (
    Object.keys(toOption ?? {}).length === 0 &&
    (toHp ?? toWeapons ?? toHouseRule ?? toBaseline ?? toPreset) === undefined
  ) {
    throw new InputError(
      'Say what changes, with --to-option, --to-hp or --to-weapons, or with --to-preset, --to-house-rule or --to-baseline.',
    );
  }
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
  return { before, after };
}
