import type { Host } from '../../lab/workbench/jobs.ts';
import { loadRulesets } from '../../server/ruleset-modules.ts';
import type { ModuleFlags } from '../flags.ts';
import { progressLine } from '../progress.ts';

/** Runs a job with its progress on the terminal. */
export async function working<Result>(
  flags: ModuleFlags,
  job: (host: Host) => Result,
): Promise<Result> {
  const rulesets = await loadRulesets(flags.module);
  const progress = progressLine();
  try {
    return job({ rulesets, onProgress: (done) => progress.show(done) });
  } finally {
    progress.clear();
  }
}
