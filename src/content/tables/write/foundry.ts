/** Writes Foundry VTT RollTables, with the fields of both version 12 and version 13. */
import { escapeUTF8 } from 'entities/escape';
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

/** One weapon is one table, as Foundry imports it. Several are a list of tables. */
export function writeRollTables(armory: ArmoryFile): string {
  const tables =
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
  // A table to a line keeps 500 of them within the size that `import` reads.
  const lines = tables.map((table) => JSON.stringify(table));
  return tables.length === 1
    ? `${JSON.stringify(tables[0], null, 2)}\n`
    : `[\n${lines.join(',\n')}\n]\n`;
}
