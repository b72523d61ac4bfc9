import type { Command } from 'commander';
import { withBots } from '../core/scenario.ts';
import { loadScenario } from './files.ts';
import { example, jsonFlag, type RulebookFlags, rulebookFlag } from './flags.ts';
import { columns, print, printJson } from './output.ts';

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('check a scenario, and show it with its defaults filled in')
    .argument('<scenario>', 'a YAML or JSON file')
    .addOption(rulebookFlag())
    .addOption(jsonFlag())
    .addHelpText('after', example('quillon check scenarios/blood-ambush.yaml'))
    .action(check);
}

async function check(path: string, flags: RulebookFlags & { json?: true }): Promise<void> {
  const { ruleset, scenario } = await loadScenario(path, flags);
  if (scenario.fighters.some(({ bot }) => bot === 'best')) {
    // `fight` refuses this bot where there is no duel that can be solved.
    const { lineUp } = await import('../bots/lineup.ts');
    lineUp(ruleset, withBots(scenario, 'smart'));
  }
  if (flags.json) {
    printJson(scenario);
    return;
  }
  const rows = scenario.fighters.map(
    ({ name, side, hp, weapons, hidden, written: _written, ...traits }) => [
      hidden ? `${name} (hidden)` : name,
      side,
      hp,
      weapons.join(' + '),
      describe(traits),
    ],
  );
  print(`${path} is a valid ${scenario.ruleset} scenario.`);
  print(`Options: ${describe(scenario.options)}\n`);
  print(columns([['Fighter', 'Side', 'HP', 'Weapons', 'Other'], ...rows]));
}

/** Settings as `key value, key value`, without those that are empty. */
function describe(settings: unknown): string {
  return Object.entries(settings ?? {})
    .map(([key, value]) => [key, JSON.stringify(value ?? {}).replaceAll('"', '')])
    .filter(([, value]) => value !== '{}' && value !== '[]')
    .map((setting) => setting.join(' '))
    .join(', ');
}
