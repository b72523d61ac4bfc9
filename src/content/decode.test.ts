import { describe, expect, test } from 'vitest';
import { decodeText } from './decode.ts';

const WINDOWS = { '’': '\x92', '–': '\x96', '€': '\x80' };
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe.each(
  Object.entries({
    'UTF-8': (text) => Buffer.from(text),
    'UTF-8 with a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
    'UTF-16': (text) => utf16(`\uFEFF${text}`),
    'UTF-16, big-endian': (text) => utf16(`\uFEFF${text}`).swap16(),
    'Windows-1252': (text) =>
      Buffer.from(
        text.replace(/[’–€]/g, (sign) => WINDOWS[sign]),
        'latin1',
      ),
  }),
)('%s', (_encoding, encode) => {
  test.each(['Flail', 'Fléau', 'Zoë’s', 'Größe – 5 €', '½ Axe', 'Café'])('%s', (name) => {
    for (const text of [`${name}\n1-6. 1/0`, `ruleset: blood\r\n# ${name}`]) {
      expect(decodeText(encode(text))).toBe(text);
    }
  });

  test('one accent, late in a long file', () => {
    const text = `${'# Flail\n'.repeat(40_000)}Fléau\n`;
    expect(decodeText(encode(text)).slice(-12)).toBe(text.slice(-12));
  });
});

test.each(['', 'OTTO’S AXE', '斧', '<meta charset="windows-1252">Fléau', '\x1b[32mМеч'])(
  '%j in UTF-8',
  (text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
  },
);
