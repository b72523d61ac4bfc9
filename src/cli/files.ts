import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '../content/decode.ts';
import type { Setup } from '../content/scenario.ts';
import { readScenario } from '../content/scenario-file.ts';
import { checkSize } from '../content/text.ts';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { rulesets } from '../rulesets/index.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to use this file.',
  EPERM: 'You do not have permission to use this file.',
  EROFS: 'This disk is read-only.',
  ENAMETOOLONG: 'This name is too long for a file.',
};

/** Turns a failure that the user can put right into an InputError. */
const refuse =
  (path: string) =>
  (error: NodeJS.ErrnoException): never => {
    const message = CAUSES[error.code ?? ''];
    throw message === undefined ? error : new InputError([{ place: path, message }]);
  };

/** Reads one byte past the limit at most, so a huge or endless file is refused at once. */
export async function loadBytes(
  path: string,
  limit: number = LIMITS.fileBytes,
): Promise<Uint8Array> {
  const bytes = await buffer(createReadStream(path, { end: limit })).catch(refuse(path));
  checkSize(path, bytes.length, limit);
  return bytes;
}

export const loadText = async (path: string, limit?: number): Promise<string> =>
  decodeText(await loadBytes(path, limit));

export const loadScenario = async (path: string): Promise<Setup> =>
  readScenario(await loadText(path), rulesets, path);

export const saveFile = (path: string, content: string | Uint8Array): Promise<void> =>
  writeFile(path, content).catch(refuse(path));
