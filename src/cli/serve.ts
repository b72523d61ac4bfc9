import type { Command } from 'commander';
import { example, wholeNumberFlag } from './flags.ts';

const USUAL_PORT = 4747;
const HIGHEST_PORT = 65_535;

export function serveCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the Table and the Lab, and host shared tables (the default command)')
    .option(
      '--port <number>',
      'the port; 0 picks a free one',
      wholeNumberFlag(0, HIGHEST_PORT),
      USUAL_PORT,
    )
    .option(
      '--host <address>',
      'the address to listen on; 127.0.0.1 keeps other devices out',
      '0.0.0.0',
    )
    .option('--data <folder>', 'where shared tables are kept (default: your user data folder)')
    .option('--trust-proxy <addresses>', 'believe X-Forwarded-For from these, such as 127.0.0.1')
    .addHelpText('after', example('quillon serve --port 8080 --data ./tables'))
    .action(async (flags) => (await import('./serving.ts')).serve(flags));
}
