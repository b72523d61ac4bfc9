import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { InputError } from '../../core/errors.ts';
import { StorageError } from '../store.ts';
import { explain, isFailedWrite } from './failures.ts';
import { BUSY_MS, databaseIn } from './open.ts';

/** Copies a data folder's database as it is at one moment, even under a busy server. It gives the number of tables. */
export function backUp(folder: string, copy: string): number {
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
      message:
        "This file is empty, or is not Quillon's database, so no backup was made. An earlier one is untouched.",
    },
  ]);
  // SQLite takes an empty file for a new database, and would throw away the log beside it.
  if (file.size === 0) throw notOurs;
  const database = new Database(path, { timeout: BUSY_MS });
  try {
    const count = (rows: string): number =>
      Number(database.prepare(`SELECT count(*) FROM ${rows}`).pluck().all()[0]);
    if (count("sqlite_schema WHERE name = 'seatings'") === 0) throw notOurs;
    const tables = count('tables');
    database.prepare('VACUUM INTO ?').run([copy]);
    return tables;
  } catch (error) {
    if (error === notOurs) throw error;
    // Only the copy is written to, and it may be on another disk.
    throw new StorageError(explain(error), isFailedWrite(error) ? dirname(copy) : folder);
  } finally {
    database.close();
  }
}
