import type { Command } from 'commander';
import { at } from '../../core/lists.ts';
import type { Sampling } from '../../lab/workbench/jobs.ts';
import { loadScenario } from '../files.ts';
import { type RulebookFlags, rulebookFlag } from '../flags.ts';
import { withSamplingFlags } from '../workbench/terms.ts';

/** The subject of a job that is about one scenario's file. */
export const scenarioFile = {
  withFlags: (command: Command): Command =>
    withSamplingFlags(command.argument('<scenario>', 'a YAML or JSON file')).addOption(
      rulebookFlag(),
    ),
  async load(
    flags: RulebookFlags & Sampling,
    args: readonly string[],
  ): Promise<Sampling & { scenario: unknown }> {
    const { scenario } = await loadScenario(at(args, 0), flags);
    return { scenario, fights: flags.fights, seed: flags.seed };
  },
};
