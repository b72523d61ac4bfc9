#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.ts';
import { checkCommand } from './check.ts';
import { exportCommand } from './export.ts';
import { fightCommand } from './fight.ts';
import { importCommand } from './import.ts';
import { matrixCommand } from './matrix.ts';
import { replayCommand } from './replay.ts';
import { serveCommand, withDefaultCommand } from './serve.ts';
import { simulateCommand } from './simulate/command.ts';
import { solveCommand } from './solve.ts';
import { assessCommand } from './workbench/assess.ts';
import { compareCommand } from './workbench/compare.ts';
import { strategyCommand } from './workbench/strategy.ts';
import { sweepCommand } from './workbench/sweep.ts';
import { tuneCommand } from './workbench/tune.ts';

const BAD_INPUT = 2;

const program = new Command('quillon')
  .description('Play, solve and balance the Blood and Stamina combat systems.')
  .version(manifest.version)
  .addHelpText('after', '\nExample:\n  quillon fight scenarios/blood-duel.yaml')
  .exitOverride();

serveCommand(program);
checkCommand(program);
fightCommand(program);
replayCommand(program);
solveCommand(program);
simulateCommand(program);
matrixCommand(program);
assessCommand(program);
tuneCommand(program);
sweepCommand(program);
strategyCommand(program);
compareCommand(program);
importCommand(program);
exportCommand(program);

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed its message.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    console.error(error instanceof InputError ? error.message : error);
    process.exitCode = error instanceof InputError ? BAD_INPUT : 1;
  }
}
