import { createReadStream } from 'node:fs';
import { decodeText } from '../content/decode.ts';
import type { Setup } from '../content/scenario.ts';
import { readScenario } from '../content/scenario-file.ts';
import { checkSize } from '../content/text.ts';
import { LIMITS } from '../core/limits.ts';
import { loadRulesets } from '../server/ruleset-modules.ts';
import { failedAt } from './file-errors.ts';
import type { ModuleFlags } from './flags.ts';

/** Reads one byte past the limit at most, so a huge or endless file is refused at once. */
export async function loadBytes(
  path: string,
  limit: number = LIMITS.fileBytes,
): Promise<Uint8Array> {
  const chunks = await createReadStream(path, { end: limit }).toArray().catch(failedAt(path));
  const bytes = Buffer.concat(chunks);
  checkSize(path, bytes.length, limit);
  return bytes;
}

export const loadText = async (path: string, limit?: number): Promise<string> =>
  decodeText(await loadBytes(path, limit));

export const loadScenario = async (path: string, flags: ModuleFlags = {}): Promise<Setup> =>
  readScenario(await loadText(path), await loadRulesets(flags.module), path);
