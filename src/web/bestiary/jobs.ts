import { type ImportedMonsters, importMonsters } from '../../content/monsters/import.ts';
import type { RulesetId } from '../../content/tables/armory.ts';
import { importContents } from '../../content/tables/import.ts';
import { InputError } from '../../core/errors.ts';
import { openSource } from '../jobs/source.ts';
import type { Source } from '../kit/paste-box.tsx';

/** The monsters, or else the ruleset of the weapon tables that were given by mistake. */
async function read(job: {
  source: Source;
  ruleset: string;
}): Promise<ImportedMonsters | { weaponsOf: RulesetId }> {
  const [contents, name] = await openSource(job.source);
  try {
    return importMonsters(contents, name, { ruleset: job.ruleset });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    try {
      return { weaponsOf: importContents(contents, name, {}).ruleset };
    } catch {
      throw error;
    }
  }
}

export const bestiaryJobs = { read };
