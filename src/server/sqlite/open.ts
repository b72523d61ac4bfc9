import { closeSync, existsSync, mkdirSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { InputError } from '../../core/errors.ts';
import { StorageError } from '../store.ts';
import { migrate, SCHEMA_VERSION } from './schema.ts';

const MAGIC = 'SQLite format 3\0';
const HEADER_BYTES = 100;
const USER_VERSION_OFFSET = 60;
const OWNER_ONLY = 0o700;
/** How long to wait for a reader from outside, such as a backup. */
export const BUSY_MS = 5_000;

export interface OpenDatabase {
  readonly database: Database.Database;
  /** A second connection, which holds the folder against other servers for as long as it lives. */
  readonly lock: Database.Database;
}

export const databaseIn = (folder: string): string => join(folder, 'tables.db');

/** Opens, or makes, the database in a data folder, and brings it up to this version. */
export function openDatabase(folder: string): OpenDatabase {
  const path = databaseIn(folder);
  try {
    mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
    checkHeader(path);
  } catch (error) {
    if (!(error instanceof Error) || error instanceof InputError) throw error;
    throw new StorageError(`Tables cannot be kept here: ${error.message}`);
  }
  const lock = lockFolder(folder);
  const database = new Database(path, { timeout: BUSY_MS });
  const version = Number(database.prepare('PRAGMA user_version').pluck().all()[0]);
  checkVersion(path, version);
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
  // Without this, macOS says that a write is on disk while it is still in the drive's cache.
  database.exec('PRAGMA fullfsync = ON');
  if (version < SCHEMA_VERSION) migrate(database, version);
  return { database, lock };
}

/** Looks at the file without SQLite, which may write to a database just by opening it. */
function checkHeader(path: string): void {
  if (!existsSync(path)) return;
  const header = Buffer.alloc(HEADER_BYTES);
  const file = openSync(path, 'r');
  const length = readSync(file, header);
  closeSync(file);
  if (length === 0) return;
  if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) {
    const message =
      'This is not a database, or it is damaged. Move it away and put your latest backup in its place, or choose another folder with --data.';
    throw new InputError([{ place: path, message }]);
  }
  checkVersion(path, header.readInt32BE(USER_VERSION_OFFSET));
}

function checkVersion(place: string, version: number): void {
  if (version <= SCHEMA_VERSION) return;
  const message = `This database is from a newer Quillon: it is version ${version}, and this one reads up to ${SCHEMA_VERSION}. Update Quillon to open it.`;
  throw new InputError([{ place, message }]);
}

/**
 * The system frees SQLite's lock however the process ends, so a kill leaves nothing stale. It is
 * taken on a file of its own, which leaves the database free to be read for a backup.
 */
function lockFolder(folder: string): Database.Database {
  const lock = new Database(join(folder, 'server.lock'));
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    if (!(error instanceof Database.SqliteError) || error.code !== 'SQLITE_BUSY') throw error;
    throw new StorageError(
      'Another Quillon server is already using this folder. Stop it, or give this one another with --data.',
    );
  }
}
