/** Writes Foundry VTT RollTables, with the fields of versions 12 to 14. */
import { escapeUTF8 } from 'entities/escape';
import { strToU8, zipSync } from 'fflate';
import type { Layout } from './layout.ts';

/** Foundry has no open range, so the last band runs on this far. */
const LAST_BAND_WIDTH = 90;

const result = (low: number, high: number, text: string): object => ({
  type: 'text',
  range: [low, high],
  weight: high - low + 1,
  text,
  name: '',
  description: text,
});

const paragraphs = (lines: readonly string[]): string =>
  lines.map((line) => `<p>${escapeUTF8(line)}</p>`).join('');

const tablesOf = (layout: Layout): { readonly name: string }[] =>
  layout.lists().map(({ name, notation, formula, details, results }) => ({
    name,
    description: paragraphs([
      ...notation,
      ...details.map((pair) => pair.join(': ')),
      ...layout.help,
    ]),
    formula,
    results: results.map(({ low, high, text }) =>
      result(low, high === Infinity ? low + LAST_BAND_WIDTH - 1 : high, text),
    ),
  }));

const fileOf = (table: unknown): string => `${JSON.stringify(table, null, 2)}\n`;

/** One weapon is one table, as Foundry imports it. Several are a list of tables. */
export function writeRollTables(layout: Layout): string {
  const tables = tablesOf(layout);
  // A table to a line keeps 500 of them within the size that `import` reads.
  const lines = tables.map((table) => JSON.stringify(table));
  return tables.length === 1 ? fileOf(tables[0]) : `[\n${lines.join(',\n')}\n]\n`;
}

/** A file for each weapon. They are numbered, since two names may differ only in what is left out. */
export function zipRollTables(layout: Layout): Uint8Array<ArrayBuffer> {
  const files = tablesOf(layout).map((table, index) => {
    const words = table.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    return [`${[index + 1, ...words].join('-')}.json`, strToU8(fileOf(table))] as const;
  });
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}
