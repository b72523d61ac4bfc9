import { existsSync } from 'node:fs';
import Database from 'libsql';
import { InputError } from '../../core/errors.ts';
import { StorageError } from '../store.ts';
import { explain } from './failures.ts';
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
    throw new StorageError(explain(error, path));
  } finally {
    database.close();
  }
}
