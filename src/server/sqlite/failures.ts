import { InputError } from '../../core/errors.ts';
import { StorageError } from '../store.ts';

/** By the start of SQLite's code for it, what went wrong with the database at a path. */
const CAUSES: readonly (readonly [RegExp, (path: string) => string])[] = [
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    (path) =>
      `The database ${path} is damaged. Stop the server, move that folder away, and put your latest backup in its place as tables.db.`,
  ],
  [
    /^SQLITE_(BUSY|LOCKED)/,
    (path) =>
      `Another program has locked the database ${path}. Close it there, and play will go on.`,
  ],
  [
    /^SQLITE_FULL/,
    (path) => `The disk that holds ${path} is full. Make room, and play will go on.`,
  ],
  [
    /^SQLITE_(READONLY|PERM|CANTOPEN)/,
    (path) => `The server may not write to ${path}. Check who owns its folder.`,
  ],
];

const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

export const isDamage = (error: unknown): boolean => CAUSES[0]?.[0].test(codeOf(error)) === true;

/** What is wrong, and what the host can do about it. */
export function explain(error: unknown, path: string): string {
  if (error instanceof InputError || error instanceof StorageError) return error.message;
  const [, cause] = CAUSES.find(([code]) => code.test(codeOf(error))) ?? [];
  const said = error instanceof Error ? error.message : String(error);
  return `${cause?.(path) ?? `The server cannot use its disk, which may be full or failing (${said}).`} Nothing was changed.`;
}
