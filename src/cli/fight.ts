import type { Command } from 'commander';
import { lineUp } from '../bots/lineup.ts';
import { playBots } from '../bots/play.ts';
import { resolveName } from '../core/names.ts';
import { secureRandom, seededRandom } from '../core/random.ts';
import { resolveBot } from '../core/ruleset.ts';
import { withBots } from '../core/scenario.ts';
import { Match } from '../match/match.ts';
import { makeRecord } from '../match/record.ts';
import { loadScenario } from './files.ts';
import {
  botFlag,
  example,
  jsonFlag,
  maxRoundsFlag,
  type RulebookFlags,
  rulebookFlag,
  seedFlag,
} from './flags.ts';
import { print, printJson } from './output.ts';
import { type SaveFlags, saveFiles } from './save.ts';
import { epilogue, story } from './story.ts';

interface Flags extends RulebookFlags, SaveFlags {
  readonly bot: string;
  readonly maxRounds?: number;
  readonly play?: readonly string[];
  readonly seed?: number;
  readonly out?: string;
  readonly json?: true;
}

export function fightCommand(program: Command): void {
  program
    .command('fight')
    .description('play one fight, and narrate it')
    .argument('<scenario>', 'a YAML or JSON file')
    .option(
      '--play <name>',
      'take this fighter yourself; may be repeated',
      (name: string, names: string[] = []) => [...names, name],
    )
    .addOption(botFlag('smart'))
    .addOption(seedFlag())
    .addOption(maxRoundsFlag())
    .option('--out <file>', 'save the record of the fight')
    .addOption(rulebookFlag())
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      example(
        'quillon fight scenarios/blood-ambush.yaml --seed 7',
        'quillon fight scenarios/stamina-duel.yaml --play Maren',
      ),
    )
    .action(fight);
}

async function fight(path: string, flags: Flags): Promise<void> {
  const { ruleset, scenario } = await loadScenario(path, flags);
  const names = scenario.fighters.map(({ name }) => name);
  const played = (flags.play ?? []).map((name) => resolveName('fighter', name, names));
  const fighters = withBots(scenario, resolveBot(ruleset, flags.bot)).fighters.map((fighter) =>
    played.includes(fighter.name) ? { ...fighter, bot: undefined } : fighter,
  );
  const bots = Object.fromEntries(lineUp(ruleset, { ...scenario, fighters }));
  const random = flags.seed === undefined ? secureRandom(crypto) : seededRandom(flags.seed);
  const match = new Match(ruleset, { ...scenario, fighters }, { random });

  if (played.length > 0) {
    const { playAtTerminal } = await import('./terminal-play.ts');
    const output = flags.json ? process.stderr : process.stdout;
    await playAtTerminal(match, { fighters: played, bots, maxRounds: flags.maxRounds, output });
  } else {
    playBots(match, { bots, maxRounds: flags.maxRounds });
    if (!flags.json) print(story(match));
  }

  if (flags.json) printJson(makeRecord(match));
  else print(epilogue(match));
  if (flags.out === undefined) return;
  await saveFiles([{ path: flags.out, content: JSON.stringify(makeRecord(match)) }], flags);
}
