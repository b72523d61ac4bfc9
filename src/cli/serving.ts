import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { InputError } from '../core/errors.ts';
import type { ServerKey } from '../server/http/public-routes.ts';
import { type InternetOptions, type RunningServer, startServer } from '../server/server.ts';
import { openSqliteStore } from '../server/sqlite/store.ts';
import { StorageError } from '../server/store.ts';
import { dataFolder } from './data-folder.ts';
import type { ModuleFlags } from './flags.ts';
import { catchSignals } from './interruption.ts';
import { print } from './output.ts';
import { keptKey } from './server-key.ts';

interface ServeFlags extends ModuleFlags, Omit<InternetOptions, 'key'> {
  /** False for `--no-key`. */
  readonly key?: string | false;
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly trustProxy?: string;
}

/** Bright on black, so that a QR code scans whatever the colours of the terminal. */
const inked = (line: string): string => `\u001b[97;40m${line}\u001b[0m`;

const report = (error: unknown): void =>
  console.error(error instanceof StorageError ? error.message : error);

/** Serves until the process is told to stop. */
export async function serve(flags: ServeFlags): Promise<void> {
  const folder = dataFolder(flags);
  const site = fileURLToPath(new URL('../web', import.meta.url));
  const stopped = once(catchSignals('SIGINT', 'SIGTERM'), 'abort');
  const store = await openSqliteStore(folder);
  try {
    const key = await keyFor(flags, folder);
    const options = { ...flags, key, modules: flags.module, site, store, report, announce: print };
    const server = await startServer(options).catch(refuse(flags));
    await store.setAddress(flags.publicUrl ?? server.networkUrls[0] ?? server.url).catch(report);
    welcome(server, folder, flags, key);
    await stopped;
    await server.close();
  } finally {
    // A failure to close would only hide the one that led here.
    await store.close().catch(report);
  }
}

async function keyFor({ key }: ServeFlags, folder: string): Promise<ServerKey | undefined> {
  if (key === false) return undefined;
  return { word: key ?? (await keptKey(folder)), askedOfAll: key !== undefined };
}

function welcome(
  { url, networkUrls }: RunningServer,
  folder: string,
  { publicUrl, host }: ServeFlags,
  key: ServerKey | undefined,
): void {
  const networkUrl = publicUrl ?? networkUrls[0];
  const lines = [`Quillon is at ${url}`];
  if (host === '127.0.0.1') {
    lines.push(
      'Is your work under another address? Use "Back up or restore" there, and then here.',
    );
  }
  if (networkUrl !== undefined) {
    lines.push(`${publicUrl ? 'Players' : 'Phones on this network'} can reach it at ${networkUrl}`);
    if (process.stdout.isTTY)
      lines.push('', ...renderUnicodeCompact(networkUrl, { border: 2 }).split('\n').map(inked), '');
  }
  // A key that the host chose may be a password, and they know it already.
  if (key?.askedOfAll === false) {
    lines.push(`To make a table from another device, or through a proxy, give the key ${key.word}`);
  }
  print([...lines, `Shared tables are kept in ${folder}`, 'Press Ctrl-C to stop.'].join('\n'));
}

/** Turns a failure to listen that a flag can put right into an InputError. */
const refuse =
  ({ port, host }: ServeFlags) =>
  (error: NodeJS.ErrnoException): never => {
    const unknownHost = `This machine has no address "${host}". Choose another with --host.`;
    const causes: Readonly<Record<string, string>> = {
      EADDRINUSE: `Port ${port} is in use. Choose another with --port, or --port 0 for any free one.`,
      EACCES: `You do not have permission to use port ${port}. Choose one above 1023 with --port.`,
      EADDRNOTAVAIL: unknownHost,
      ENOTFOUND: unknownHost,
      EAI_AGAIN: unknownHost,
    };
    const badProxy = /^invalid (IP address|range)/.test(error.message);
    const message = badProxy ? `--trust-proxy has an ${error.message}.` : causes[error.code ?? ''];
    throw message === undefined ? error : new InputError(message);
  };
