import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { example, wholeNumberFlag } from './flags.ts';
import { print } from './output.ts';

export function serveCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the Table and the Lab (the default command)')
    .option('--port <number>', 'the port; 0 picks a free one', wholeNumberFlag(0, 65_535), 4747)
    .option('--host <address>', 'the address to listen on', '0.0.0.0')
    .option('--data <folder>', 'where shared tables are kept')
    .addHelpText('after', example('quillon serve --port 8080'))
    .action(serve);
}

async function serve(flags: { port: number; host: string }): Promise<void> {
  const { startServer } = await import('../server/server.ts');
  const site = fileURLToPath(new URL('../web', import.meta.url));
  const { port } = await startServer({ ...flags, site });
  print(`Quillon is at http://${flags.host === '0.0.0.0' ? 'localhost' : flags.host}:${port}`);
}

/**
 * `quillon` alone, or with only the flags of `serve`, serves. Commander's own default command
 * would also swallow a misspelt command, and lose its "did you mean".
 */
export function withDefaultCommand(args: readonly string[]): readonly string[] {
  const [first] = args;
  const forProgram = first !== undefined && /^(?!-)|^(-h|--help|-V|--version)$/.test(first);
  return forProgram ? args : ['serve', ...args];
}
