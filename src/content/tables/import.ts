/**
 * Reads weapon tables in stages. Text (`lines`) and workbooks (`workbook`) become rows of cells;
 * rows become tables (`blocks`), whose columns are given roles (`columns`); cells are gathered by
 * weapon (`drafts`), and those are checked against a ruleset (`weapons`).
 */
import { LIMITS } from '../../core/limits.ts';
import { decodeText } from '../decode.ts';
import { readDocument } from '../document.ts';
import { checkSize } from '../text.ts';
import { type ArmoryFile, parseRulesetId, type RulesetId } from './armory.ts';
import { readArmoryDocument } from './read/armory-document.ts';
import type { Row } from './read/cells.ts';
import { readDrafts } from './read/drafts.ts';
import { isRollTable, readRollTables } from './read/foundry.ts';
import { readLines } from './read/lines.ts';
import { fromHtml } from './read/markup.ts';
import { refusal, type Warn, withWarnings } from './read/report.ts';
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
  const wanted = wantedIn(settings);
  if (text.trim() === '') throw refusal(source, 'This is empty.');

  return withWarnings((warn) => {
    if (isDocument(text, source)) return fromDocument(text, source, wanted, warn);
    const isPage = /^\s*<(?:!doctype|html|table|div|p|h\d|meta|body|article)\b/i.test(text);
    return fromSheets([readLines(isPage ? fromHtml(text) : text, source)], source, wanted, warn);
  });
}

/** Reads weapon tables from a file's bytes. */
export async function importFile(
  bytes: Uint8Array,
  fileName: string,
  settings: ImportSettings = {},
): Promise<Imported> {
  checkSize(fileName, bytes.length, LIMITS.fileBytes);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === 'PK\x03\x04') {
    const { readWorkbook } = await import('./read/workbook.ts');
    const sheets = await readWorkbook(bytes, fileName);
    return withWarnings((warn) => fromSheets(sheets, fileName, wantedIn(settings), warn));
  }
  const text = decodeText(bytes);
  if (start === '%PDF' || text.includes('\0\0')) {
    throw refusal(
      fileName,
      'This is neither text nor an xlsx workbook that Quillon can open. Save it as xlsx with no password, or as CSV in UTF-8.',
    );
  }
  return importText(text, fileName, settings);
}

const wantedIn = ({ ruleset }: ImportSettings): RulesetId | undefined =>
  ruleset === undefined ? undefined : parseRulesetId(ruleset);

/** Whether text is YAML or JSON. Pasted text has no file name to say so. */
function isDocument(text: string, source: string): boolean {
  if (/\.(?:json|ya?ml)$/i.test(source) || /^\s*(?:```\w*\s+)?(?:\{|\[\s*[[{])/.test(text))
    return true;
  const first = text.split(/[\r\n]/).find((line) => !/^\s*(?:#|---|```|$)/.test(line)) ?? '';
  const hasList = /\b(?:attack|damage|fighters): {0,9}(?:\[|\r?\n {0,20}- )/i.test(text);
  return hasList && /^ *(?:[^",|\t]{1,100}|"[^"]*"):(?: |$)/.test(first);
}

function fromSheets(
  sheets: readonly Row[][],
  source: string,
  wanted: RulesetId | undefined,
  warn: Warn,
): ArmoryFile {
  return readWeapons(readDrafts(sheets, source, warn), source, wanted, warn);
}

/** A text that was pasted twice, as it was the first time. */
function firstCopy(text: string): string {
  const whole = text.trim();
  const first = whole.slice(0, whole.length / 2).trimEnd();
  const isTwice = first !== '' && whole.slice(first.length).trimStart() === first;
  return isTwice ? text.slice(0, text.indexOf(first) + first.length) : text;
}

function fromDocument(
  text: string,
  source: string,
  wanted: RulesetId | undefined,
  warn: Warn,
): ArmoryFile {
  const read = readDocument(firstCopy(text), source, (data) =>
    isRollTable(data)
      ? readRollTables(data, source)
      : readArmoryDocument(data, source, wanted, warn),
  );
  return Array.isArray(read) ? readWeapons(read, source, wanted, warn) : read;
}
