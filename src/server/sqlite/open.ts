import { chmodSync, closeSync, existsSync, mkdirSync, openSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { InputError } from '../../core/errors.ts';
import { StorageError } from '../store.ts';
import { numberFrom } from './queries.ts';
import { migrate, SCHEMA_VERSION } from './schema.ts';

const MAGIC = 'SQLite format 3\0';
const HEADER_BYTES = 100;
const USER_VERSION_OFFSET = 60;
const OWNER_ONLY = { folder: 0o700, file: 0o600 };
/** How long to wait for a reader from outside, such as a backup. */
export const BUSY_MS = 5_000;

export interface OpenDatabase {
  readonly database: Database.Database;
  /** A second connection, which holds the folder against other servers for as long as it lives. */
  readonly lock: Database.Database;
}

export const databaseIn = (folder: string): string => join(folder, 'tables.db');
const lockIn = (folder: string): string => join(folder, 'server.lock');

/** All the files that a server may have open in a data folder. */
export const filesIn = (folder: string): string[] => [
  ...['', '-wal', '-shm'].map((ending) => databaseIn(folder) + ending),
  lockIn(folder),
];

/** Opens, or makes, the database in a data folder, and brings it up to this version. */
export function openDatabase(folder: string): OpenDatabase {
  const path = databaseIn(folder);
  try {
    mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
    checkHeader(path);
    keepPrivate(folder);
  } catch (error) {
    if (!(error instanceof Error) || error instanceof InputError) throw error;
    throw new StorageError(`Tables cannot be kept here: ${error.message}`);
  }
  const lock = lockFolder(folder);
  const database = new Database(path, { timeout: BUSY_MS });
  const version = numberFrom(database, 'PRAGMA user_version');
  checkVersion(path, version);
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
  // Without this, macOS says that a write is on disk while it is still in the drive's cache.
  database.exec('PRAGMA fullfsync = ON');
  database.exec('PRAGMA secure_delete = ON');
  if (version < SCHEMA_VERSION) migrate(database, version);
  return { database, lock };
}

/**
 * The folder may be anyone's, so it is the files that are closed to other users. SQLite gives those
 * that it adds later the database's own permissions.
 */
function keepPrivate(folder: string): void {
  for (const path of [databaseIn(folder), lockIn(folder)]) {
    if (!existsSync(path)) closeSync(openSync(path, 'a', OWNER_ONLY.file));
  }
  for (const path of filesIn(folder).filter(existsSync)) {
    try {
      chmodSync(path, statSync(path).mode & OWNER_ONLY.file);
    } catch (error) {
      // Another user's file, or a disk that has no permissions, may still be fit to play on.
      if (!['EPERM', 'ENOTSUP'].includes(Object(error).code)) throw error;
    }
  }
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
  const lock = new Database(lockIn(folder));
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
