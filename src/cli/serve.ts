import { type Command, InvalidArgumentError, Option } from 'commander';
import { dataFlag } from './data-folder.ts';
import { example, wholeNumberFlag } from './flags.ts';
import { isKey, KEY_RULE } from './server-key.ts';

export const USUAL_PORT = 4747;
const MOST_DAYS = 36_500;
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
    .addOption(dataFlag())
    .option('--trust-proxy <addresses>', 'believe X-Forwarded-For from these, such as 127.0.0.1')
    .option(
      '--public-url <url>',
      'the address at which players reach the server, for invitations',
      publicUrl,
    )
    .addOption(
      new Option(
        '--key <word>',
        'ask this of all who make tables, in place of the key that is made for other machines',
      )
        .env('QUILLON_KEY')
        .argParser(key),
    )
    .option('--no-key', 'let anyone who reaches the server make tables')
    .option(
      '--keep-days <number>',
      'delete a table once it has been idle for so many days of serving',
      days,
    )
    .option(
      '--allow-origin <origin>',
      'let pages from this origin call the API; repeatable',
      origins,
    )
    .addHelpText('after', example('quillon serve --port 8080 --data ./tables'))
    .action(async (flags) => (await import('./serving.ts')).serve(flags));
}

function webAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.search + url.hash + url.username === '')
    return url;
  throw new InvalidArgumentError('Give a plain address that starts with https:// or http://.');
}

const publicUrl = (text: string): string => webAddress(text).href.replace(/\/+$/, '');

function origins(text: string, earlier: string[] = []): string[] {
  const { origin, pathname } = webAddress(text);
  if (pathname === '/') return [...earlier, origin];
  throw new InvalidArgumentError(`An origin has no path. Give ${origin}.`);
}

function key(text: string): string {
  if (isKey(text)) return text;
  throw new InvalidArgumentError(KEY_RULE);
}

function days(text: string): number {
  const number = Number(text);
  if (number > 0 && number <= MOST_DAYS) return number;
  throw new InvalidArgumentError(`Give a number of days above 0, and at most ${MOST_DAYS}.`);
}
