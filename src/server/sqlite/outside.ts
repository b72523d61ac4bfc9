/** What commands do to a data folder, whether or not a server is running on it. */
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { InputError } from '../../core/errors.ts';
import { StorageError } from '../store.ts';
import { explain, isFailedWrite } from './failures.ts';
import { BUSY_MS, databaseIn, openDatabase } from './open.ts';
import { numberFrom, Queries } from './queries.ts';
import { SCHEMA_VERSION } from './schema.ts';

/** `written` is the folder that `work` writes to, which is the one to blame for a full disk. */
function withDatabase<T>(
  folder: string,
  work: (database: Database.Database) => T,
  written = folder,
): T {
  const path = databaseIn(folder);
  const file = statSync(path, { throwIfNoEntry: false });
  if (file === undefined) {
    throw new InputError([
      { place: folder, message: 'No tables are kept here. Name the folder with --data.' },
    ]);
  }
  const notOurs = new InputError([
    {
      place: path,
      message: "This file is empty, or is not Quillon's database. Nothing was changed.",
    },
  ]);
  // SQLite takes an empty file for a new database, and would throw away the log beside it.
  if (file.size === 0) throw notOurs;
  const database = new Database(path, { timeout: BUSY_MS });
  try {
    if (numberFrom(database, "SELECT count(*) FROM sqlite_schema WHERE name = 'seatings'") === 0)
      throw notOurs;
    return work(database);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new StorageError(explain(error), isFailedWrite(error) ? written : folder);
  } finally {
    database.close();
  }
}

/** Copies the database as it is at one moment, and gives the number of tables. */
export function backUp(folder: string, copy: string): number {
  const work = (database: Database.Database): number => {
    const tables = numberFrom(database, 'SELECT count(*) FROM tables');
    database.prepare('VACUUM INTO ?').run([copy]);
    return tables;
  };
  return withDatabase(folder, work, dirname(copy));
}

/** A database of another version is first upgraded or refused, as a server would do. */
export function withQueries<T>(folder: string, work: (queries: Queries) => T): T {
  return withDatabase(folder, (database) => {
    if (numberFrom(database, 'PRAGMA user_version') !== SCHEMA_VERSION) {
      for (const connection of Object.values(openDatabase(folder))) connection.close();
    }
    return work(new Queries(database));
  });
}
