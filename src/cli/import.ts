import type { Command } from 'commander';
import type { ImportedMonsters } from '../content/monsters/import.ts';
import { writeScenario } from '../content/scenario-file.ts';
import { InputError } from '../core/errors.ts';
import { counted } from '../core/wording.ts';
import { example, jsonFlag } from './flags.ts';
import { print, printJson } from './output.ts';

interface Flags {
  readonly ruleset?: string;
  readonly monsters?: true;
  readonly json?: true;
}

export function importCommand(program: Command): void {
  program
    .command('import')
    .description('read weapon tables or a book’s monsters, in the form that a scenario takes')
    .argument('<file>', 'blog text, Markdown, CSV, TSV, xlsx, YAML, JSON or a Foundry RollTable')
    .option('--ruleset <name>', 'read only the weapons of this ruleset: blood or stamina')
    .option('--monsters', 'read the monsters of a file that has weapons too')
    .addOption(jsonFlag())
    .addHelpText('after', example('quillon import examples/tables/blog-post.txt'))
    .action(runImport);
}

async function runImport(path: string, flags: Flags): Promise<void> {
  const { loadBytes } = await import('./files.ts');
  const { openFile } = await import('../content/tables/import.ts');
  const { importMonsters, importWeaponsOrMonsters } = await import('../content/monsters/import.ts');
  const read = flags.monsters ? importMonsters : importWeaponsOrMonsters;
  const imported = read(await openFile(await loadBytes(path), path), path, flags);
  if ('monsters' in imported) return printMonsters(imported, flags);
  const { warnings, ...armory } = imported;
  warn(warnings);
  if (flags.json) printJson({ ...armory, warnings });
  else print(writeScenario(armory).trimEnd());
}

function warn(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`Warning: ${warning}`);
}

function printMonsters({ read, unread, ...bestiary }: ImportedMonsters, flags: Flags): void {
  const problems = unread.map(({ place, name, cause }) => ({
    place,
    message: `${name} was not read. ${cause}`,
  }));
  if (read.length === 0) throw new InputError(problems);
  const skipped = problems.map(({ place, message }) => `${place}  ${message}`);
  if (flags.json) {
    const remarks = read.flatMap(({ place, monster, remarks }) =>
      remarks.map((remark) => `${place}  ${monster.name}: ${remark}`),
    );
    const warnings = [...skipped, ...remarks];
    printJson({ ...bestiary, warnings });
    warn(warnings);
    return;
  }
  const paragraphs = read.map(({ monster, summary, leftOut, remarks }) => {
    const kept =
      leftOut.length > 0 ? [`Not converted, and kept in notes: ${leftOut.join('; ')}`] : [];
    return [`${monster.name}: ${summary}`, ...remarks, ...kept].join('\n  ');
  });
  const failed = unread.length > 0 ? `, and could not read ${unread.length}` : '';
  print(
    [
      ...paragraphs,
      '',
      `Read ${counted(read.length, 'monster')}${failed}. Add --json for the form that a scenario takes.`,
    ].join('\n'),
  );
  warn(skipped);
}
