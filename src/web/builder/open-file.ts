import { LIMITS } from '../../core/limits.ts';
import { secureRandom } from '../../core/random.ts';
import { readRecord } from '../../match/record.ts';
import { rulesets } from '../../rulesets/index.ts';
import { readText } from '../browser/files.ts';
import { navigate } from '../shell/router.ts';
import { keep } from '../table/local/start.ts';
import { openBuilder } from './open.ts';

/** Told by its keys and not by parsing it, so that a record cut short is still named as one. */
const isRecord = (text: string): boolean => /^\s*\{[\s\S]*"(?:steps|format)"\s*:/.test(text);

/** A scenario opens in the builder, and a record at its first step. */
export async function openFile(file: File): Promise<void> {
  const text = await readText(file, LIMITS.recordBytes);
  if (isRecord(text)) {
    const match = readRecord(text, rulesets, secureRandom(crypto), file.name);
    navigate(`#/fight/${keep(match)}/replay`);
  } else {
    const { readScenario } = await import('../../content/scenario-file.ts');
    openBuilder(readScenario(text, rulesets, file.name).scenario);
  }
}
