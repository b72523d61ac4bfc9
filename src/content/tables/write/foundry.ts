/** Writes Foundry VTT RollTables, with the fields of both version 12 and version 13. */
import { escapeUTF8 } from 'entities/escape';
import { strToU8, zipSync } from 'fflate';
import { at } from '../../../core/lists.ts';
import { type ArmoryFile, bandsOf } from '../armory.ts';
import { notationOf, pairsOf } from './grids.ts';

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

const tablesOf = (armory: ArmoryFile): { readonly name: string }[] =>
  armory.ruleset === 'blood'
    ? Object.entries(armory.weapons).map(([name, weapon]) => ({
        name,
        description: paragraphs([notationOf(weapon)]),
        formula: '1d6',
        results: pairsOf(weapon).map((pair, face) => result(face + 1, face + 1, pair)),
      }))
    : Object.entries(armory.weapons).map(([name, { cost, accuracy, damage, type }]) => ({
        name,
        description: paragraphs([
          `Cost: ${cost}`,
          `Accuracy: ${accuracy}`,
          ...(type === undefined ? [] : [`Type: ${type}`]),
          'Look up the damage by the margin of the hit.',
        ]),
        formula: '1d12',
        results: bandsOf(armory).map((low, band, bands) =>
          result(low, (bands[band + 1] ?? low + LAST_BAND_WIDTH) - 1, String(at(damage, band))),
        ),
      }));

const fileOf = (table: unknown): string => `${JSON.stringify(table, null, 2)}\n`;

/** One weapon is one table, as Foundry imports it. Several are a list of tables. */
export function writeRollTables(armory: ArmoryFile): string {
  const tables = tablesOf(armory);
  // A table to a line keeps 500 of them within the size that `import` reads.
  const lines = tables.map((table) => JSON.stringify(table));
  return tables.length === 1 ? fileOf(tables[0]) : `[\n${lines.join(',\n')}\n]\n`;
}

/** A file for each weapon. They are numbered, since two names may differ only in what is left out. */
export function zipRollTables(armory: ArmoryFile): Uint8Array<ArrayBuffer> {
  const files = tablesOf(armory).map((table, index) => {
    const words = table.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    return [`${[index + 1, ...words].join('-')}.json`, strToU8(fileOf(table))] as const;
  });
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}
