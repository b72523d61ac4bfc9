import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { failedAt } from './file-errors.ts';

/** Short enough to type on a phone, and at 64 bits far beyond guessing. */
const KEY_BYTES = 8;
const OWNER_ONLY = 0o600;

export const KEY_FILE = 'key';

export const KEY_RULE =
  'A key travels in a header: give plain letters, digits or signs, with no spaces.';

export const isKey = (text: string): boolean => /^[!-~]+$/.test(text);

/** The key that is kept in a data folder, which is made if there is none. */
export async function keptKey(folder: string): Promise<string> {
  const path = join(folder, KEY_FILE);
  const text = await readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? '' : failedAt(path)(error),
  );
  const kept = text.trim();
  if (isKey(kept)) return kept;
  if (kept !== '') {
    throw new InputError([
      { place: path, message: `${KEY_RULE} Or delete this file, for a new key.` },
    ]);
  }
  const key = randomBytes(KEY_BYTES).toString('hex');
  await writeFile(path, `${key}\n`, { mode: OWNER_ONLY, flush: true }).catch(failedAt(path));
  return key;
}
