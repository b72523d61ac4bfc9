import { createReadStream } from 'node:fs';
import { decodeText } from '../content/decode.ts';
import { readDocument } from '../content/document.ts';
import type { Rulebook } from '../content/rulebook.ts';
import { parseNewScenario, type Setup } from '../content/scenario.ts';
import { checkSize } from '../content/text.ts';
import { isKeyed } from '../core/described.ts';
import { refuse } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { foldName } from '../core/names.ts';
import { loadRulesets } from '../server/ruleset-modules.ts';
import { failedAt } from './file-errors.ts';
import type { RulebookFlags } from './flags.ts';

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

/** The rulebook that `--rulebook` names, if it is given. */
export async function loadRulebook(flags: RulebookFlags): Promise<Rulebook | undefined> {
  const { rulebook: path } = flags;
  if (path === undefined) return undefined;
  const { parseNewRulebook } = await import('../content/rulebook-file.ts');
  const rulesets = await loadRulesets(flags.module);
  return readDocument(await loadText(path), path, (data) => parseNewRulebook(data, rulesets));
}

/** Reads a file that has a scenario's keys. `play` puts those under the rulebook, if one is given. */
export async function loadUnderRulebook<Result>(
  path: string,
  flags: RulebookFlags,
  read: (data: unknown, play: (fight: unknown) => unknown) => Result,
  { withAllWeapons = false } = {},
): Promise<Result> {
  const rulebook = await loadRulebook(flags);
  const text = await loadText(path);
  if (rulebook === undefined) return readDocument(text, path, (data) => read(data, (own) => own));
  const { onSharedBands, scenarioOf } = await import('../content/rulebook.ts');
  const play = (fight: unknown): unknown => {
    if (!isKeyed(fight)) return fight;
    const { ruleset } = fight;
    if (typeof ruleset === 'string' && foldName(ruleset) !== foldName(rulebook.ruleset)) {
      refuse(
        ['ruleset'],
        `This is for ${ruleset}, and ${flags.rulebook} is for ${rulebook.ruleset}.`,
      );
    }
    const shared = onSharedBands(rulebook);
    return scenarioOf(shared, fight, withAllWeapons ? Object.keys(shared.weapons ?? {}) : []);
  };
  return readDocument(text, path, (data) => read(data, play));
}

export async function loadScenario(
  path: string,
  flags: RulebookFlags = {},
  settings?: { withAllWeapons: boolean },
): Promise<Setup> {
  const rulesets = await loadRulesets(flags.module);
  return loadUnderRulebook(
    path,
    flags,
    (data, play) => parseNewScenario(play(data), rulesets),
    settings,
  );
}
