import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { InputError } from '../../core/errors.ts';
import { StorageError } from '../store.ts';
import { explain, isFailedWrite } from './failures.ts';
import { BUSY_MS, databaseIn } from './open.ts';

/** Copies a data folder's database as it is at one moment, even under a busy server. */
export function backUp(folder: string, copy: string): void {
  const path = databaseIn(folder);
  if (!existsSync(path)) {
    throw new InputError([
      { place: folder, message: 'No tables are kept here. Name the folder with --data.' },
    ]);
  }
  const database = new Database(path, { timeout: BUSY_MS });
  try {
    database.prepare('VACUUM INTO ?').run([copy]);
  } catch (error) {
    // Only the copy is written to, and it may be on another disk.
    throw new StorageError(explain(error), isFailedWrite(error) ? dirname(copy) : folder);
  } finally {
    database.close();
  }
}
