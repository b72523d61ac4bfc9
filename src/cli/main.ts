#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.ts';
import { loadRulesets } from '../server/ruleset-modules.ts';
import { StorageError } from '../server/store.ts';
import { DiskError } from './file-errors.ts';
import { moduleFlag } from './flags.ts';
import { checkNodeVersion } from './node-version.ts';
import { watchOutput } from './output.ts';
import { checkFileFlags } from './save.ts';

const BAD_INPUT = 2;

/** In the order that the help lists them. */
const COMMANDS: Readonly<Record<string, () => Promise<(program: Command) => void>>> = {
  serve: async () => (await import('./serve.ts')).serveCommand,
  backup: async () => (await import('./backup.ts')).backupCommand,
  tables: async () => (await import('./tables.ts')).tablesCommand,
  check: async () => (await import('./check.ts')).checkCommand,
  fight: async () => (await import('./fight.ts')).fightCommand,
  replay: async () => (await import('./replay.ts')).replayCommand,
  solve: async () => (await import('./solve.ts')).solveCommand,
  simulate: async () => (await import('./simulate/command.ts')).simulateCommand,
  evening: async () => (await import('./evening.ts')).eveningCommand,
  report: async () => (await import('./report/command.ts')).reportCommand,
  matrix: async () => (await import('./workbench/matrix.ts')).matrixCommand,
  assess: async () => (await import('./workbench/assess.ts')).assessCommand,
  tune: async () => (await import('./workbench/tune.ts')).tuneCommand,
  sweep: async () => (await import('./workbench/scenario.ts')).sweepCommand,
  strategy: async () => (await import('./workbench/scenario.ts')).strategyCommand,
  compare: async () => (await import('./workbench/compare.ts')).compareCommand,
  ability: async () => (await import('./workbench/ability.ts')).abilityCommand,
  import: async () => (await import('./import.ts')).importCommand,
  export: async () => (await import('./export.ts')).exportCommand,
};

/**
 * `quillon` alone, or with only the flags of `serve`, serves. Commander's own default command
 * would also swallow a misspelt command, and lose its "did you mean".
 */
function withDefaultCommand(args: readonly string[]): readonly string[] {
  const [first] = args;
  const forProgram = first !== undefined && /^(?!-)|^(-h|--help|-V|--version)$/.test(first);
  return forProgram ? args : ['serve', ...args];
}

/** Loads only the command named. The help, and a "did you mean", need them all. */
async function programFor(word: string | undefined): Promise<Command> {
  const program = new Command('quillon')
    .description('Play, solve and balance the Blood and Stamina combat systems.')
    .version(manifest.version)
    .addHelpText('after', '\nExample:\n  quillon fight scenarios/blood-duel.yaml')
    .exitOverride()
    .hook('preAction', async (_program, command) => {
      await checkFileFlags(command);
      await loadRulesets(command.getOptionValue('module'));
    });
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === word);
  for (const [, load] of named.length > 0 ? named : all) (await load())(program);
  for (const command of leavesOf(program)) command.addOption(moduleFlag());
  return program;
}

const leavesOf = (command: Command): Command[] =>
  command.commands.length === 0 ? [command] : command.commands.flatMap(leavesOf);

watchOutput();
try {
  checkNodeVersion(process.versions.node);
  const args = withDefaultCommand(process.argv.slice(2));
  await (await programFor(args[0])).parseAsync(args, { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed its message.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    const explained =
      error instanceof InputError || error instanceof DiskError || error instanceof StorageError;
    console.error(explained ? error.message : error);
    process.exitCode = error instanceof InputError ? BAD_INPUT : 1;
  }
}
