import { InputError } from '../../core/errors.ts';
import { StorageError } from '../store.ts';

/** By the start of SQLite's code for it, what went wrong with the database. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    'The database is damaged. Stop the server, move its data folder away, and put your latest backup in a new one as tables.db.',
  ],
  [
    /^SQLITE_(BUSY|LOCKED)/,
    'Another program has locked the database. Close it there, and try again.',
  ],
  [/^SQLITE_FULL/, 'The disk is full. Make room, and try again.'],
  [
    /^SQLITE_(READONLY|PERM|CANTOPEN)/,
    'The server may not write to its database. Check who owns the data folder.',
  ],
];

const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

export const isDamage = (error: unknown): boolean => CAUSES[0]?.[0].test(codeOf(error)) === true;

export const isFailedWrite = (error: unknown): boolean =>
  /^SQLITE_(FULL|IOERR_(WRITE|FSYNC))/.test(codeOf(error));

/** What is wrong, and what the host can do about it. */
export function explain(error: unknown): string {
  if (error instanceof InputError || error instanceof StorageError) return error.message;
  const [, cause] = CAUSES.find(([code]) => code.test(codeOf(error))) ?? [];
  const said = error instanceof Error ? error.message : String(error);
  return `${cause ?? `The disk cannot be used, and may be full or failing (${said}).`} Nothing was changed.`;
}
