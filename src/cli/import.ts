import type { Command } from 'commander';
import { writeScenario } from '../content/scenario-file.ts';
import { example, jsonFlag } from './flags.ts';
import { print, printJson } from './output.ts';

export function importCommand(program: Command): void {
  program
    .command('import')
    .description('read weapon tables, and print them in the form that a scenario takes')
    .argument('<file>', 'blog text, Markdown, CSV, TSV, xlsx, YAML, JSON or a Foundry RollTable')
    .option('--ruleset <name>', 'read only the weapons of this ruleset: blood or stamina')
    .addOption(jsonFlag())
    .addHelpText('after', example('quillon import examples/tables/blog-post.txt'))
    .action(importWeapons);
}

async function importWeapons(
  path: string,
  flags: { ruleset?: string; json?: true },
): Promise<void> {
  const { loadArmory } = await import('./armory-file.ts');
  const { warnings, ...armory } = await loadArmory(path, flags);
  if (flags.json) printJson({ ...armory, warnings });
  else print(writeScenario(armory).trimEnd());
}
