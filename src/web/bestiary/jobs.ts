import { type ImportedMonsters, importMonsters } from '../../content/monsters/import.ts';
import type { RulesetId } from '../../content/tables/armory.ts';
import { type Contents, importContents, openFile } from '../../content/tables/import.ts';
import { checkSize } from '../../content/text.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Source } from '../kit/paste-box.tsx';

async function open(source: Source): Promise<[contents: Contents, name: string]> {
  if (typeof source === 'string') return [source, 'pasted'];
  const { file } = source;
  checkSize(file.name, file.size, LIMITS.fileBytes);
  return [await openFile(new Uint8Array(await file.arrayBuffer()), file.name), file.name];
}

/** The monsters, or else the ruleset of the weapon tables that were given by mistake. */
async function read(job: {
  source: Source;
  ruleset: string;
}): Promise<ImportedMonsters | { weaponsOf: RulesetId }> {
  const [contents, name] = await open(job.source);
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
