import type { ArmoryData } from '../../content/tables/armory.ts';
import type { Values } from '../../core/described.ts';
import { download, fileStem } from './files.ts';

/** Saves a page to print: blank, or filled in for a fighter such as `{ class: { Wizard: 3 } }`. */
export async function saveCharacterSheet(rules: ArmoryData, entry?: Values): Promise<void> {
  const { printCharacterSheet } = await import('../../content/tables/print/character-sheet.ts');
  const whose = entry?.name ?? Object.entries(Object(entry?.class)).flat().join(' ');
  const stem = fileStem(`${whose || rules.name || rules.ruleset} sheet`);
  download(`${stem}.html`, printCharacterSheet(rules, entry), 'text/html');
}
