import { InputError } from '../../core/errors.ts';
import { StorageError } from '../store.ts';
import { explain, isDamage } from './failures.ts';
import { BUSY_MS, type OpenDatabase, openDatabase } from './open.ts';
import { Queries, type Write } from './queries.ts';
import { SCHEMA_VERSION } from './schema.ts';
import { scrub } from './scrub.ts';

/** Every table waits while the file is rewritten, so a larger one is left until the server stops. */
const MOST_BYTES_SCRUBBED_IN_PLAY = 20e6;

let opened: (OpenDatabase & { queries: Queries }) | undefined;
/** Damage stays, even while the pages that are read are sound. */
let damage: unknown;
let lastCallFailed = false;

function queries(): Queries {
  if (opened === undefined) throw new StorageError('The database is not open.');
  return opened.queries;
}

/** For work that is not worth waiting for a lock. */
function withoutWaiting(work: (database: OpenDatabase['database']) => void): void {
  if (opened === undefined) return;
  const { database } = opened;
  database.exec('PRAGMA busy_timeout = 0');
  try {
    work(database);
  } finally {
    database.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
  }
}

const calls = {
  open(folder: string): void {
    const connections = openDatabase(folder);
    opened = { ...connections, queries: new Queries(connections.database) };
    withoutWaiting(scrub);
  },
  write(writes: readonly Write[]): void {
    queries().write(writes);
    if (writes.some((write) => 'remove' in write)) {
      withoutWaiting((database) => scrub(database, MOST_BYTES_SCRUBBED_IN_PLAY));
    }
  },
  table: (id: string) => queries().table(id),
  fight: (key: { id: string; number: number }) => queries().fight(key),
  campaign: (id: string) => queries().campaign(id),
  tableWithCode: (code: string) => queries().tableWithCode(code),
  gmTokenHash: (id: string) => queries().gmTokenHash(id),
  tablesWithBotsDue: (_: null) => queries().tablesWithBotsDue(),
  tablesIdleFor: (ms: number) => queries().tablesIdleFor(ms),
  /** It waits for no lock, and writes to the disk only to see if a failure is over. */
  checkHealth(_: null): void {
    if (damage) throw damage;
    queries().tablesWithBotsDue();
    const write = lastCallFailed
      ? `PRAGMA user_version = ${SCHEMA_VERSION}`
      : 'BEGIN IMMEDIATE; COMMIT';
    withoutWaiting((database) => database.exec(write));
    lastCallFailed = false;
  },
  /** Leaves everything in the one file, for whoever copies it. */
  close(_: null): void {
    withoutWaiting(scrub);
    opened?.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    opened?.database.close();
    opened?.lock.close();
    opened = undefined;
  },
};

type Name = keyof typeof calls;
export type Inputs = { [N in Name]: Parameters<(typeof calls)[N]>[0] };
export type Outputs = { [N in Name]: ReturnType<(typeof calls)[N]> };

/** An error loses its class on its way out of a worker, so a failure is returned instead. */
export type Outcome<T> =
  { readonly value: T } | { readonly failure: string; readonly badInput: boolean };

export default function call<N extends Name>(job: {
  name: N;
  input: Inputs[N];
}): Outcome<Outputs[N]> {
  const typed: { [K in Name]: (input: Inputs[K]) => Outputs[K] } = calls;
  try {
    return { value: typed[job.name](job.input) };
  } catch (error) {
    lastCallFailed = true;
    if (isDamage(error)) damage = error;
    opened?.queries.forgetStatements();
    return { failure: explain(error), badInput: error instanceof InputError };
  }
}
