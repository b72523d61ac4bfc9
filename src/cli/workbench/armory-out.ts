import { realpath } from 'node:fs/promises';
import { extname } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { foldName } from '../../core/names.ts';
import type { Armory } from '../../core/scenario.ts';
import type { Terms, Weapon } from '../../lab/workbench/jobs.ts';
import { saveFile } from '../files.ts';

const FORMATS = new Map<string, 'yaml' | 'json'>([
  ['.yaml', 'yaml'],
  ['.yml', 'yaml'],
  ['.json', 'json'],
]);

/** Saves the terms' own weapons, with some added or replaced. */
export type ArmorySaver = (terms: Terms, changed: Armory<Weapon>) => Promise<void>;

/** Checks `--out` before the work begins, so that no long search ends in a refusal. */
export async function armorySaver(flags: {
  readonly out?: string;
  readonly weapons?: string;
  readonly encounter?: string;
}): Promise<ArmorySaver | null> {
  const { out } = flags;
  if (out === undefined) return null;
  const { exportArmory } = await import('../../content/tables/export.ts');
  const format = FORMATS.get(extname(out).toLowerCase());
  if (format === undefined) {
    throw new InputError([{ place: out, message: 'An armory is saved as .yaml or .json.' }]);
  }
  const target = await realpath(out).catch(() => null);
  for (const source of [flags.weapons, flags.encounter]) {
    if (source === undefined || target !== (await realpath(source).catch(() => undefined)))
      continue;
    const message = 'This is the file being read. Save to a new one, so that nothing is lost.';
    throw new InputError([{ place: out, message }]);
  }
  return async ({ ruleset, options, weapons = {} }, changed) => {
    const shelf = [...Object.entries(weapons), ...Object.entries(changed)];
    const latest = new Map(shelf.map((entry) => [foldName(entry[0]), entry]));
    const armory = { ruleset, options, weapons: Object.fromEntries(latest.values()) };
    await saveFile(out, (await exportArmory(armory, format)).content);
    console.error(`Saved ${out}`);
  };
}
