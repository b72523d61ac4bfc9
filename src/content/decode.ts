import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** With more to choose from, a short file with one accent could be taken for any of them. */
const includeEncodings = [
  'ascii',
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16le',
  'utf-16be',
  'windows-1252',
];

/** A file's text. The detector is large, so only code that opens files should load this. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  // The detector spells these as Python does, and the decoder as the web does.
  return legacyHookDecode(bytes, encoding?.replace(/-(?:sig|(le|be))$/i, '$1'));
}
