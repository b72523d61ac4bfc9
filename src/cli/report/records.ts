import type { Ruleset } from '../../core/ruleset.ts';
import { playtest } from '../../lab/playtest/playtest.ts';
import type { Playtest } from '../../lab/playtest/results.ts';
import type { Terms } from '../../lab/workbench/jobs.ts';
import type { FightRecord } from '../../match/record.ts';
import { loadRulesets } from '../../server/ruleset-modules.ts';
import { MOST_FILE_BYTES, recordsInFile } from '../../web/playtest/read-file.ts';
import { loadBytes } from '../files.ts';
import type { ModuleFlags } from '../flags.ts';
import { working } from '../workbench/working.ts';

const DATABASE_MARK = Buffer.from('SQLite format 3\0');

async function loadRecords(path: string, rulesets: readonly Ruleset[]): Promise<FightRecord[]> {
  const bytes = await loadBytes(path, MOST_FILE_BYTES);
  if (!DATABASE_MARK.equals(bytes.subarray(0, DATABASE_MARK.length))) {
    return recordsInFile(bytes, path, rulesets);
  }
  // SQLite has no build for some machines, so it is loaded only for a file that needs it.
  return (await import('./server-backup.ts')).recordsInServerBackup(bytes, path, rulesets);
}

/** The playtest of every fight in some files. */
export async function playtestOf(
  terms: Terms,
  paths: readonly string[],
  flags: ModuleFlags,
): Promise<Playtest> {
  const rulesets = await loadRulesets(flags.module);
  const records: FightRecord[] = [];
  for (const path of paths) records.push(...(await loadRecords(path, rulesets)));
  return working(flags, (host) => playtest({ terms, records }, host));
}
