import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../core/errors.ts';

/** A file's text: as its byte-order mark says, or else UTF-8, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}

/** Refuses input of more than `limit` bytes, before any of it is read. */
export function checkSize(source: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const message = `This is larger than the limit of ${limit / 2 ** 20} MB.`;
  throw new InputError([{ place: source, message }]);
}
