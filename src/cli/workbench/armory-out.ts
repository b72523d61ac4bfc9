import { extname } from 'node:path';
import { Option } from 'commander';
import { bandedIn, bandingFor } from '../../content/bands.ts';
import {
  leftBehindBy,
  onSharedBands,
  type Rulebook,
  withDefinitions,
} from '../../content/rulebook.ts';
import { formatCalled } from '../../content/tables/formats.ts';
import { InputError } from '../../core/errors.ts';
import { foldName } from '../../core/names.ts';
import type { Armory } from '../../core/scenario.ts';
import type { Terms, Weapon } from '../../lab/workbench/jobs.ts';
import { loadRulebook } from '../files.ts';
import { type RulebookFlags, wholeNumberFlag } from '../flags.ts';
import { type SaveFlags, saveFiles } from '../save.ts';

export const outFlag = (): Option =>
  new Option('--out <file>', 'save the armory with the change, in the format of its extension');

export const pickFlag = (): Option =>
  new Option('--pick <number>', 'the answer that --out saves: 1 by default').argParser(
    wholeNumberFlag(1, 10),
  );

/** Saves the terms' own weapons, with some added or replaced. */
export type ArmorySaver = (terms: Terms, changed: Armory<Weapon>) => Promise<void>;

/** The rulebook with those of an armory's weapons and abilities that are not as it has them. */
function changedIn(rulebook: Rulebook, armory: Rulebook): Rulebook {
  const before = onSharedBands(rulebook).weapons ?? {};
  const changed = Object.entries(armory.weapons ?? {}).filter(
    ([name, table]) => JSON.stringify(table) !== JSON.stringify(before[name]),
  );
  const banding = bandingFor(rulebook.ruleset);
  const [declared, shared] = [rulebook, armory].map(({ options }) => banding.inOptions(options));
  const weapons = changed.map(([name, tuned]) => {
    const former = bandedIn(banding, rulebook.weapons?.[name] ?? {}, declared).bands ?? declared;
    const { table, bands } = banding.backOn(banding.banded(tuned, shared), former);
    return [name, { ...table, ...(bands && { bands }) }];
  });
  return withDefinitions(rulebook, { ...armory, weapons: Object.fromEntries(weapons) });
}

/** Checks the format of `--out` before the work begins, so that no long search ends in a refusal. */
export async function armorySaver(
  flags: SaveFlags & RulebookFlags & { readonly out?: string },
): Promise<ArmorySaver | null> {
  const { out } = flags;
  if (out === undefined) return null;
  const { exportArmory, exportRulebook } = await import('../../content/tables/export.ts');
  const format = formatCalled(extname(out).slice(1));
  if (format === undefined) {
    const message = 'End the name with a format, such as .yaml, .csv or .xlsx.';
    throw new InputError([{ place: out, message }]);
  }
  const rulebook = format === 'yaml' || format === 'json' ? await loadRulebook(flags) : undefined;
  return async ({ ruleset, options, abilities, weapons = {} }, changed) => {
    const all = [...Object.entries(weapons), ...Object.entries(changed)];
    const latest = new Map(all.map((entry) => [foldName(entry[0]), entry]));
    const armory = { ruleset, options, abilities, weapons: Object.fromEntries(latest.values()) };
    const { content, leftOut } = rulebook
      ? exportRulebook(changedIn(rulebook, armory), format)
      : await exportArmory(armory, format);
    const warning = leftOut ?? (rulebook ? undefined : leftBehindBy(armory));
    if (warning) console.error(`Warning: ${warning}`);
    await saveFiles([{ path: out, content }], flags);
    console.error(`Saved ${out}`);
  };
}
