import { extname } from 'node:path';
import type { Command } from 'commander';
import { namesIn } from '../content/references.ts';
import type { Bearer } from '../content/tables/abilities.ts';
import type { ArmoryData } from '../content/tables/armory.ts';
import {
  type ExportFormat,
  FORMAT_NAMES,
  formatCalled,
  rulesetOfFormat,
} from '../content/tables/formats.ts';
import type { Abilities } from '../core/ability.ts';
import { tablesIn } from '../core/described.ts';
import { InputError } from '../core/errors.ts';
import { unknownName } from '../core/names.ts';
import { rulesetNamed } from '../core/ruleset.ts';
import { type Armory, carry } from '../core/scenario.ts';
import { rulesets } from '../rulesets/index.ts';
import { builtInOnly } from './built-in-only.ts';
import { example, jsonFlag, listFlag, type RulebookFlags, rulebookFlag } from './flags.ts';
import { print, printJson, write } from './output.ts';
import { type SaveFlags, saveFiles } from './save.ts';

interface Flags extends RulebookFlags, SaveFlags {
  readonly format?: string;
  readonly out?: string;
  readonly ruleset?: string;
  readonly weapon?: readonly string[];
  readonly class?: readonly string[];
  readonly fighter?: string;
  readonly json?: true;
}

export function exportCommand(program: Command): void {
  program
    .command('export')
    .description(
      'write weapons in another format, or print cards, the rules, a character sheet or a tracker',
    )
    .argument('[file]', 'any file that import reads; without one, the starter weapons')
    .option('-f, --format <name>', `${FORMAT_NAMES.join(', ')} (default: as --out ends, or yaml)`)
    .option('-o, --out <file>', 'write to this file instead of the screen')
    .option('--ruleset <name>', 'blood or stamina')
    .option(
      '--weapon <name>',
      'only this weapon; give it again for more',
      (name, names: string[] = []) => [...names, name],
    )
    .addOption(listFlag('--class <name=level>', 'fill in a character sheet for this class'))
    .option('--fighter <name>', 'fill in a character sheet for this fighter of a scenario')
    .addOption(rulebookFlag())
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      example(
        'quillon export --ruleset blood --out weapons.xlsx',
        'quillon export examples/tables/blog-post.txt --format cards --out cards.html',
        'quillon export --ruleset stamina --format rules --out rules.html',
        'quillon export --rulebook rulebooks/tallow-and-iron.yaml --class Chandler=3 --out sheet.html',
      ),
    )
    .action(runExport);
}

async function runExport(path: string | undefined, flags: Flags): Promise<void> {
  const { out, json } = flags;
  const format = formatOf(flags);
  await builtInOnly(flags.ruleset, flags);
  const content =
    format === 'sheet'
      ? await (await import('./character-sheet.ts')).characterSheet(path, flags)
      : await exportWeapons(path, flags, format);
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

async function exportWeapons(
  path: string | undefined,
  flags: Flags,
  format: ExportFormat,
): Promise<string | Uint8Array> {
  const armory =
    flags.rulebook === undefined
      ? await armoryOf(path, flags.ruleset ?? rulesetOfFormat(format))
      : await armoryInRulebook(path, flags, format);
  const weapons = flags.weapon
    ? Object.fromEntries(
        carry(flags.weapon, armory.weapons).map(({ name, table }) => [name, table]),
      )
    : armory.weapons;
  const { exportArmory } = await import('../content/tables/export.ts');
  const { definitionsFor } = await import('../content/tables/abilities.ts');
  const { abilities } = flags.weapon
    ? definitionsFor(
        armory.ruleset,
        armory.abilities,
        namesIn({ ...armory, weapons, abilities: undefined }, 'abilities'),
      )
    : armory;
  const { content, leftOut } = await exportArmory({ ...armory, weapons, abilities }, format);
  if (leftOut) console.error(`Warning: ${leftOut}`);
  return content;
}

function formatOf({ format, out, json, ...flags }: Flags): ExportFormat {
  if (flags.class ?? flags.fighter) {
    if (format === undefined || formatCalled(format) === 'sheet') return 'sheet';
    throw new InputError('--class and --fighter fill in a character sheet. Use --format sheet.');
  }
  const word = format ?? (out === undefined ? (json ? 'json' : 'yaml') : extname(out).slice(1));
  const known = formatCalled(word);
  if (known) return known;
  throw new InputError(
    format === undefined
      ? `The name ${out} does not say which format to write. Give --format: ${FORMAT_NAMES.join(', ')}.`
      : unknownName('format', format, FORMAT_NAMES),
  );
}

type Exportable = ArmoryData & { weapons: Armory<Bearer>; abilities?: Abilities | undefined };

/** A rules sheet lists every weapon of the game. Any other format takes the rulebook's own, if any. */
async function armoryInRulebook(
  path: string | undefined,
  flags: Flags,
  format: ExportFormat,
): Promise<Exportable> {
  const { loadOwnRules } = await import('./workbench/terms.ts');
  const { onOwnBands, onSharedBands, overlaid } = await import('../content/rulebook.ts');
  const rulebook = await loadOwnRules({ ...flags, weapons: path });
  const starters = tablesIn(rulesetNamed(rulebook.ruleset, rulesets).schema.starterWeapons);
  if (format !== 'rules' && Object.keys(rulebook.weapons ?? {}).length > 0) {
    return onOwnBands(rulebook);
  }
  const shared = onSharedBands(rulebook);
  return { ...shared, weapons: overlaid(starters, shared.weapons) };
}

async function armoryOf(
  path: string | undefined,
  ruleset: string | undefined,
): Promise<Exportable> {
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
