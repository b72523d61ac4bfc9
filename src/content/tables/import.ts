/**
 * Reads weapon tables in stages. Text (`lines`), pages (`html`) and workbooks (`workbook`) become
 * rows of cells; rows become tables (`blocks`), whose columns are given roles (`columns`); cells
 * are gathered by weapon (`drafts`), and a ruleset's reader makes weapons of those (`weapons`).
 */
import { LIMITS } from '../../core/limits.ts';
import { decodeText } from '../decode.ts';
import { readDocument } from '../document.ts';
import { findEntries, isMonster } from '../monsters/entries.ts';
import { fromSheetRow } from '../monsters/rows.ts';
import { checkSize } from '../text.ts';
import { type ArmoryFile, parseRulesetId, RULESET_NAMES } from './armory.ts';
import { READERS } from './layouts.ts';
import { readArmoryDocument } from './read/armory-document.ts';
import { filled, type Row } from './read/cells.ts';
import { readDrafts } from './read/drafts.ts';
import { isRollTable, readRollTables } from './read/foundry.ts';
import { isHtml, readHtml } from './read/html.ts';
import { readLines } from './read/lines.ts';
import { ONLY_MONSTERS, type Reading, refusal, withWarnings } from './read/report.ts';
import { readWeapons } from './read/weapons.ts';

export interface ImportSettings {
  /** Reads only this ruleset's weapons. Without it, the first table decides. */
  readonly ruleset?: string | undefined;
}

/** Each warning is a sentence that begins with its place. */
export type Imported = ArmoryFile & { readonly warnings: readonly string[] };

/** Reads weapon tables from text. `source` names it in errors and warnings. */
export function importText(text: string, source = 'text', settings: ImportSettings = {}): Imported {
  checkSize(source, text.length, LIMITS.fileBytes);
  if (text.trim() === '') throw refusal(source, 'This is empty.');
  if (!isDocument(text, source)) {
    return fromSheets([(isHtml(text) ? readHtml : readLines)(text, source)], source, settings);
  }
  return importWith(source, settings, text, (reading) => {
    const read = readDocument(firstCopy(text), source, (data) =>
      isRollTable(data) ? readRollTables(data, source) : readArmoryDocument(data, reading),
    );
    return Array.isArray(read) ? readWeapons(read, reading) : read;
  });
}

/** Reads weapon tables from a file's bytes. */
export const importFile = async (
  bytes: Uint8Array,
  fileName: string,
  settings: ImportSettings = {},
): Promise<Imported> => importContents(await openFile(bytes, fileName), fileName, settings);

/** A file's text, or a workbook's sheets. */
export type Contents = string | readonly Row[][];

export const importContents = (
  contents: Contents,
  source: string,
  settings: ImportSettings,
): Imported =>
  typeof contents === 'string'
    ? importText(contents, source, settings)
    : fromSheets(contents, source, settings);

export async function openFile(bytes: Uint8Array, fileName: string): Promise<Contents> {
  checkSize(fileName, bytes.length, LIMITS.fileBytes);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === 'PK\x03\x04') {
    const { readWorkbook } = await import('./read/workbook.ts');
    return readWorkbook(bytes, fileName);
  }
  const text = decodeText(bytes);
  if (start !== '%PDF' && !/\0.?\0/.test(text)) return text;
  const message =
    'This is neither text nor an xlsx workbook that Quillon can open. Save it as xlsx with no password, or as CSV in UTF-8.';
  throw refusal(fileName, message);
}

/** Whether text is YAML or JSON. Pasted text has no file name to say so. */
export function isDocument(text: string, source: string): boolean {
  if (/\.(?:json|ya?ml)$/i.test(source) || /^\s*(?:```\w*\s+)?(?:\{|\[\s*[[{])/.test(text))
    return true;
  const first = text.split(/[\r\n]/).find((line) => !/^\s*(?:#|---|```|$)/.test(line)) ?? '';
  const hasList =
    /\b(?:attack|damage|fighters): {0,9}(?:\[|\r?\n {0,20}- )/i.test(text) ||
    /^abilities:/m.test(text);
  return hasList && /^ *(?:[^",|\t]{1,100}|"[^"]*"):(?: |$)/.test(first);
}

/** A text that was pasted twice, as it was the first time. */
function firstCopy(text: string): string {
  const whole = text.trim();
  const first = whole.slice(0, whole.length / 2).trimEnd();
  const isTwice = first !== '' && whole.slice(first.length).trimStart() === first;
  return isTwice ? text.slice(0, text.indexOf(first) + first.length) : text;
}

function fromSheets(sheets: readonly Row[][], source: string, settings: ImportSettings): Imported {
  const words = sheets.flat().flatMap((row) => filled(row).map(({ text }) => text));
  const text = words.join('\n');
  return importWith(source, settings, text, (reading) => {
    for (const row of sheets.flat()) row.warn?.(reading.warn);
    const weaponsIn = (rows: readonly Row[][], as: Reading): ArmoryFile | undefined =>
      readWeapons(readDrafts(rows, as), as);
    // A monster's "Damage: 1/1/2/5" would pass for a weapon, so there must be one without it.
    const hasOnlyMonsters =
      mentionsMonsters(text) && !weaponsIn(sheets.map(withoutMonsters), { ...reading, warn() {} });
    return hasOnlyMonsters ? undefined : weaponsIn(sheets, reading);
  });
}

function withoutMonsters(sheet: readonly Row[]): Row[] {
  const rows = findEntries(sheet.map(fromSheetRow))
    .filter(isMonster)
    .flatMap((entry) => entry.rows);
  const taken = new Set(
    rows.flatMap(({ stats, place, joined = [place] }) => (stats ? joined : [])),
  );
  return sheet.filter((row) => !taken.has(row.place(0)));
}

const MONSTER_STAT =
  /(?<![a-z])(?:hp|ac|hd|hit[ _]?(?:points|dice)|armou?r[ _]?class|morale|thac0|monster)(?![a-z])/g;

const mentionsMonsters = (text: string): boolean =>
  new Set(text.toLowerCase().match(MONSTER_STAT)).size > 1;

/** Runs `read`. If that finds no weapons, `text` may show what the file holds instead. */
function importWith(
  source: string,
  { ruleset }: ImportSettings,
  text: string,
  read: (reading: Reading) => ArmoryFile | undefined,
): Imported {
  const wanted = ruleset === undefined ? undefined : parseRulesetId(ruleset);
  return withWarnings((warn) => {
    const armory = read({ source, wanted, warn });
    if (armory) return armory;
    if (mentionsMonsters(text)) throw refusal(source, ONLY_MONSTERS);
    const none = `No ${wanted ? `${RULESET_NAMES[wanted]} ` : ''}weapon table was found.`;
    const advice = READERS.flatMap(({ id, advice }) => (id === (wanted ?? id) ? advice : []));
    throw refusal(source, [none, ...advice].join(' '));
  });
}
