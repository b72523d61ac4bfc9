// The commands whose subject is a scenario's file.
import type { Command } from 'commander';
import { at } from '../../core/lists.ts';
import type { Job } from '../../lab/jobs/job.ts';
import { strategyJob } from '../../lab/jobs/strategy.ts';
import { sweepJob } from '../../lab/jobs/sweep.ts';
import type { Sampling } from '../../lab/workbench/jobs.ts';
import { makeValue } from '../../lab/workbench/sweep/values.ts';
import { loadScenario } from '../files.ts';
import { type RulebookFlags, rulebookFlag } from '../flags.ts';
import type { SaveFlags } from '../save.ts';
import { addJob, show } from './job-command.ts';
import { loadTerms, withSamplingFlags } from './terms.ts';

type Flags = RulebookFlags & SaveFlags & Sampling & { readonly weapons?: string };

const withFlags = (command: Command): Command =>
  withSamplingFlags(command.argument('<scenario>', 'a YAML or JSON file')).addOption(
    rulebookFlag(),
  );

export const addScenarioJob = <Name extends 'bestPlay' | 'headcount'>(
  parent: Command,
  job: Job<Name>,
): void =>
  addJob(parent, job, withFlags, async (flags: Flags, { args, given, run }) => {
    const { scenario } = await loadScenario(at(args, 0), flags);
    return run({ ...given, scenario, fights: flags.fights, seed: flags.seed });
  });

export const strategyCommand = (program: Command): void => addScenarioJob(program, strategyJob);

export function sweepCommand(program: Command): void {
  const withWeapons = (command: Command): Command =>
    withFlags(command).option(
      '--weapons <file>',
      'more weapons to vary through, in any file that `import` reads',
    );
  addJob(program, sweepJob, withWeapons, async (flags: Flags, { args, given, run }) => {
    const { ruleset, scenario } = await loadScenario(at(args, 0), flags, { withAllWeapons: true });
    const { module, weapons, fights, seed } = flags;
    const armory = weapons ? await loadTerms({ module, weapons, ruleset: ruleset.id }) : undefined;
    if (given.axes) return run({ scenario, armory, fights, seed });
    const { parametersOf } = await import('../../lab/workbench/sweep/settings.ts');
    const parameters = parametersOf(scenario, armory, { rulesets: [ruleset] });
    const rows = parameters.map(({ setting, values }) => [
      setting,
      values.map(makeValue).join(','),
    ]);
    return show(
      parameters,
      ['Give --vary one of these.', [['Setting', 'Usual values'], ...rows]],
      flags,
    );
  });
}
