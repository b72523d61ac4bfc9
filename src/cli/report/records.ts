import { playtest } from '../../lab/playtest/playtest.ts';
import type { Playtest } from '../../lab/playtest/results.ts';
import type { Terms } from '../../lab/workbench/jobs.ts';
import { loadRulesets } from '../../server/ruleset-modules.ts';
import { MOST_FILE_BYTES, recordsInFile } from '../../web/playtest/read-file.ts';
import { loadBytes } from '../files.ts';
import type { ModuleFlags } from '../flags.ts';
import { working } from '../workbench/working.ts';

/** The playtest of every fight in some files. */
export async function playtestOf(
  terms: Terms,
  paths: readonly string[],
  flags: ModuleFlags,
): Promise<Playtest> {
  const rulesets = await loadRulesets(flags.module);
  const files = [];
  for (const path of paths) {
    files.push(recordsInFile(await loadBytes(path, MOST_FILE_BYTES), path, rulesets));
  }
  const records = files.flat();
  return working(flags, (host) => playtest({ terms, records }, host));
}
