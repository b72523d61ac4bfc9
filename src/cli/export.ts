import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Bearer } from '../content/tables/abilities.ts';
import type { ArmoryData } from '../content/tables/armory.ts';
import {
  type ExportFormat,
  FORMAT_NAMES,
  formatCalled,
  rulesetOfFormat,
} from '../content/tables/formats.ts';
import type { Abilities } from '../core/ability.ts';
import { InputError } from '../core/errors.ts';
import { unknownName } from '../core/names.ts';
import { rulesetNamed } from '../core/ruleset.ts';
import { type Armory, carry } from '../core/scenario.ts';
import { rulesets } from '../rulesets/index.ts';
import { builtInOnly } from './built-in-only.ts';
import { example, jsonFlag, type ModuleFlags } from './flags.ts';
import { print, printJson, write } from './output.ts';
import { type SaveFlags, saveFiles } from './save.ts';

interface Flags extends ModuleFlags, SaveFlags {
  readonly format?: string;
  readonly out?: string;
  readonly ruleset?: string;
  readonly weapon?: readonly string[];
  readonly json?: true;
}

export function exportCommand(program: Command): void {
  program
    .command('export')
    .description('write weapons in another format, or print cards, a rules sheet or a tracker')
    .argument('[file]', 'any file that import reads; without one, the starter weapons')
    .option('-f, --format <name>', `${FORMAT_NAMES.join(', ')} (default: as --out ends, or yaml)`)
    .option('-o, --out <file>', 'write to this file instead of the screen')
    .option('--ruleset <name>', 'blood or stamina')
    .option(
      '--weapon <name>',
      'only this weapon; give it again for more',
      (name, names: string[] = []) => [...names, name],
    )
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      example(
        'quillon export --ruleset blood --out weapons.xlsx',
        'quillon export examples/tables/blog-post.txt --format cards --out cards.html',
        'quillon export --ruleset stamina --format rules --out rules.html',
      ),
    )
    .action(exportWeapons);
}

async function exportWeapons(path: string | undefined, flags: Flags): Promise<void> {
  const { out, json } = flags;
  const format = formatOf(flags);
  await builtInOnly(flags.ruleset, flags);
  const armory = await armoryOf(path, flags.ruleset ?? rulesetOfFormat(format));
  const weapons = flags.weapon
    ? Object.fromEntries(
        carry(flags.weapon, armory.weapons).map(({ name, table }) => [name, table]),
      )
    : armory.weapons;
  const { exportArmory } = await import('../content/tables/export.ts');
  const { definitionsFor, namesOn } = await import('../content/tables/abilities.ts');
  const { abilities } = flags.weapon
    ? definitionsFor(armory.ruleset, armory.abilities, namesOn(Object.values(weapons)))
    : armory;
  const { content, leftOut } = await exportArmory({ ...armory, weapons, abilities }, format);
  if (leftOut) console.error(`Warning: ${leftOut}`);
  if (out !== undefined) {
    await saveFiles([{ path: out, content }], flags);
    if (json) printJson({ format, file: out });
    else print(`Wrote ${out}.`);
  } else if (typeof content !== 'string') {
    throw new InputError(
      'A workbook cannot go to the screen. Name a file, as in --out weapons.xlsx.',
    );
  } else if (json && format !== 'json' && format !== 'foundry') printJson({ format, content });
  else write(content);
}

function formatOf({ format, out, json }: Flags): ExportFormat {
  const word = format ?? (out === undefined ? (json ? 'json' : 'yaml') : extname(out).slice(1));
  const known = formatCalled(word);
  if (known) return known;
  throw new InputError(
    format === undefined
      ? `The name ${out} does not say which format to write. Give --format: ${FORMAT_NAMES.join(', ')}.`
      : unknownName('format', format, FORMAT_NAMES),
  );
}

async function armoryOf(
  path: string | undefined,
  ruleset: string | undefined,
): Promise<ArmoryData & { weapons: Armory<Bearer>; abilities?: Abilities }> {
  if (path !== undefined) {
    const { loadArmory } = await import('./armory-file.ts');
    return loadArmory(path, { ruleset });
  }
  if (ruleset === undefined) {
    throw new InputError(
      'Name a file of weapons, or give --ruleset blood or --ruleset stamina for the starter weapons.',
    );
  }
  const { parseArmory } = await import('../content/tables/armory.ts');
  const { id, schema } = rulesetNamed(ruleset, rulesets);
  return parseArmory({ ruleset: id, weapons: schema.starterWeapons });
}
