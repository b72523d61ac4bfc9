import type { Command } from 'commander';
import type { ImportedMonsters, ReadMonster } from '../content/monsters/import.ts';
import { writeScenario } from '../content/scenario-file.ts';
import { InputError } from '../core/errors.ts';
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

function printMonsters(
  { read, unread, summary, ...bestiary }: ImportedMonsters,
  flags: Flags,
): void {
  const problems = unread.map(({ place, name, cause }) => ({
    place,
    message: `${name} was not read. ${cause}`,
  }));
  if (read.length === 0) throw new InputError(problems);
  const said = (sentences: (monster: ReadMonster) => readonly string[]): string[] =>
    read.flatMap((one) =>
      sentences(one).map((text) => `${one.place}  ${one.monster.name}: ${text}`),
    );
  const checks = ({ doubts }: ReadMonster): string[] =>
    doubts.length > 0 ? [`Check this. ${doubts.join(' ')}`] : [];
  const urgent = [...said(checks), ...problems.map(({ place, message }) => `${place}  ${message}`)];
  if (flags.json) {
    const warnings = [...urgent, ...said(({ remarks }) => remarks)];
    printJson({ ...bestiary, warnings, summary });
    warn(warnings);
    return;
  }
  const paragraphs = read.map((one) => {
    const { monster, leftOut, remarks } = one;
    const kept =
      leftOut.length > 0 ? [`Not converted, and kept in notes: ${leftOut.join('; ')}`] : [];
    return [`${monster.name}: ${one.summary}`, ...checks(one), ...remarks, ...kept].join('\n  ');
  });
  print(`${paragraphs.join('\n')}\n`);
  warn(urgent);
  print(`${summary}. Add --json for the form that a scenario takes.`);
}
