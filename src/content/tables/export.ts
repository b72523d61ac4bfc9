import { InputError } from '../../core/errors.ts';
import type { Rulebook } from '../rulebook.ts';
import { writeScenario } from '../scenario-file.ts';
import { type ArmoryData, type ArmoryFile, parseArmory } from './armory.ts';
import { EXPORT_FORMATS, type ExportFormat } from './formats.ts';
import { layoutOf } from './layouts.ts';
import { leftOutOf } from './left-out.ts';
import { printCards } from './print/cards.ts';
import { printCharacterSheet } from './print/character-sheet.ts';
import { printRules, printTracker } from './print/rules-sheet.ts';
import { writeBlog } from './write/blog.ts';
import { writeDelimited } from './write/delimited.ts';
import { writeRollTables, zipRollTables } from './write/foundry.ts';
import type { Layout } from './write/layout.ts';
import { writeMarkdown } from './write/markdown.ts';

export interface Exported {
  readonly content: string | Uint8Array<ArrayBuffer>;
  readonly extension: string;
  readonly mediaType: string;
  /** A warning, if the format cannot hold all of the armory. */
  readonly leftOut: string | undefined;
}

/** Writes weapons as a file in one of the formats. `rules`, `sheet` and `tracker` need only the ruleset. */
export async function exportArmory(data: ArmoryData, format: ExportFormat): Promise<Exported> {
  const { extension, mediaType } = EXPORT_FORMATS[format];
  const armory = parseArmory(data);
  const content = await write(armory, data, format);
  return { content, extension, mediaType, leftOut: leftOutOf(armory, format) };
}

/** A whole rulebook, which only YAML and JSON can hold. */
export function exportRulebook(rulebook: Rulebook, format: ExportFormat): Exported {
  const { ruleset, name, options, baseline, houseRules, ...rest } = rulebook;
  const filled = Object.entries({ ruleset, name, options, baseline, houseRules, ...rest }).filter(
    ([, value]) => (value instanceof Object ? Object.keys(value).length > 0 : value !== undefined),
  );
  const data = Object.fromEntries(filled);
  return format === 'json'
    ? { ...EXPORT_FORMATS.json, content: `${JSON.stringify(data, null, 2)}\n`, leftOut: undefined }
    : { ...EXPORT_FORMATS.yaml, content: writeScenario(data), leftOut: undefined };
}

/** Foundry imports one table a file, so several weapons are a zip of such files. */
export function exportForFoundry(data: ArmoryData): Exported {
  const armory = parseArmory(data);
  const layout = tabular(armory);
  const leftOut = leftOutOf(armory, 'foundry');
  return layout.lists().length === 1
    ? { ...EXPORT_FORMATS.foundry, content: writeRollTables(layout), leftOut }
    : { content: zipRollTables(layout), extension: 'zip', mediaType: 'application/zip', leftOut };
}

async function write(
  armory: ArmoryFile,
  data: ArmoryData,
  format: ExportFormat,
): Promise<Exported['content']> {
  switch (format) {
    case 'yaml':
      return writeScenario(armory);
    case 'json':
      return `${JSON.stringify(armory, null, 2)}\n`;
    case 'markdown':
      return writeMarkdown(tabular(armory));
    case 'text':
      return writeBlog(tabular(armory));
    case 'csv':
      return writeDelimited(tabular(armory).sheet(), ',');
    case 'tsv':
      return writeDelimited(tabular(armory).sheet(), '\t');
    case 'xlsx': {
      const { writeWorkbook } = await import('./write/workbook.ts');
      return writeWorkbook(tabular(armory).sheet());
    }
    case 'foundry':
      return writeRollTables(tabular(armory));
    case 'cards':
      if (!armory.abilities || Object.keys(armory.weapons).length > 0) tabular(armory);
      return printCards(armory);
    case 'rules':
      return printRules(armory.ruleset, data);
    case 'sheet':
      return printCharacterSheet(data);
    case 'tracker':
      return printTracker();
  }
}

/** Refuses an armory that makes no table. */
function tabular(armory: ArmoryFile): Layout {
  const layout = layoutOf(armory);
  const advice = armory.abilities ? ' Save abilities as YAML, JSON or cards.' : '';
  const none = `There are no weapons to export.${advice}`;
  const fault = Object.keys(armory.weapons).length === 0 ? none : layout.fault;
  if (fault) throw new InputError(fault);
  return layout;
}
