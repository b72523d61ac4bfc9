/** Reads an xlsx file's sheets as rows. It is large, and is loaded only when one is opened. */
import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError } from '../../../core/errors.ts';
import { addressOf, cellReader, type Row } from './cells.ts';
import { MOST_CELLS, TOO_MANY_CELLS } from './drafts.ts';
import { fromField } from './fields.ts';
import { refusal } from './report.ts';

const MOST_INFLATED_MB = 16;
const MOST_PARTS = 2_000;
/** Deflate packs about 1,000 to 1 at best, so one chunk never inflates past a few megabytes. */
const CHUNK_BYTES = 2_048;
/** A merged number stands for a few faces or bands. Anything larger is a title or a note. */
const LARGEST_MERGE = 12;
/** This bounds memory. Cells merged past it stay empty, and a table that needs them is refused. */
const MOST_MERGES = 20_000;

type Address = { readonly column: number; readonly row: number };

export async function readWorkbook(bytes: Uint8Array, source: string): Promise<Row[][]> {
  const readCell = cellReader(fromField);
  try {
    const parts = inflate(bytes, source);
    const sheets = await readXlsxFile(repack(parts, source), { trim: false });
    const merges = mergesOf(parts);
    return sheets.map(({ sheet, data }, position) => {
      const place = `${source}, sheet "${sheet}"`;
      const rowOf = (values: readonly unknown[], index: number): Row => ({
        cells: values.map((value) => readCell(textOf(value))),
        written: values.map(textOf),
        form: 'sheet',
        place: (column) => `${place}, cell ${addressOf(column, index + 1)}`,
        merged(column) {
          const first = merges[position]?.get(`${column} ${index + 1}`);
          return first && readCell(textOf(data[first.row - 1]?.[first.column]));
        },
      });
      // A sheet's name may be its weapon's, so it stands above the sheet as a title.
      const title = { cells: [readCell(sheet)], form: 'words', place: () => place };
      return [title, { ...title, cells: [] }, ...data.map(rowOf)];
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    const message = 'This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV.';
    throw refusal(source, message);
  }
}

const textOf = (value: unknown): string =>
  value instanceof Date ? value.toISOString().slice(0, 'yyyy-mm-dd'.length) : String(value ?? '');

/** The XML parts of a zip. Its own account of their sizes may lie, so they are counted as they come. */
function inflate(bytes: Uint8Array, source: string): Map<string, string> {
  const parts = new Map<string, string>();
  let inflated = 0;
  let count = 0;
  const unzip = new Unzip((part) => {
    if (!/\.(?:xml|rels)$/.test(part.name)) return;
    if (++count > MOST_PARTS)
      throw refusal(source, `This workbook has more parts than the limit of ${MOST_PARTS}.`);
    const decoder = new TextDecoder();
    let text = '';
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      inflated += chunk.length;
      const tooLarge = `This workbook inflates to more than the limit of ${MOST_INFLATED_MB} MB.`;
      if (inflated > MOST_INFLATED_MB * 2 ** 20) throw refusal(source, tooLarge);
      text += decoder.decode(chunk, { stream: !isLast });
      if (isLast) parts.set(part.name, text);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    unzip.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
  }
  return parts;
}

/**
 * A zip of just what was measured. The library fills in every cell up to the farthest one, so
 * cells that are only formatted are dropped, and a sheet that still reaches too far is refused.
 */
function repack(parts: ReadonlyMap<string, string>, source: string): Uint8Array {
  let cells = 0;
  const files = [...parts].map(([path, xml]) => {
    if (!/[<:]sheetData/.test(xml)) return [path, strToU8(xml)];
    const sheet = xml
      .replace(/<c\s[^<>]*\/>/g, '')
      .replace(/<row\s[^<>]*(?:\/>|><\/row>)/g, '')
      // An error such as #REF! would be read as an empty cell.
      .replaceAll(' t="e"', ' t="str"');
    cells += areaOf(sheet);
    if (!(cells <= MOST_CELLS)) throw refusal(source, TOO_MANY_CELLS);
    return [path, strToU8(sheet)];
  });
  return zipSync(Object.fromEntries(files), { level: 0 });
}

function areaOf(sheet: string): number {
  let rows = 0;
  let columns = 1;
  for (const [, address = ''] of sheet.matchAll(/(?<!xmlns:)\br\s*=\s*["']([^"']{0,20})/g)) {
    const cell = parseAddress(address);
    if (!cell) throw new SyntaxError(`${address} is no cell address.`);
    rows = Math.max(rows, cell.row);
    columns = Math.max(columns, cell.column + 1);
  }
  const unnumbered = sheet.match(/[<:]row(?! r=)[\s/>]/g)?.length ?? 0;
  return (rows + unnumbered) * columns;
}

/** Undoes `addressOf`. A row's number alone gives column -1. */
function parseAddress(address: string): Address | undefined {
  const [, letters = '', digits] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
  const count = [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
  return digits === undefined ? undefined : { column: count - 1, row: Number(digits) };
}

const tagsOf = (xml: string, name: string): string[] =>
  xml.match(new RegExp(String.raw`<(?:\w{1,20}:)?${name}\s[^<>]*>`, 'g')) ?? [];

const attributeOf = (tag: string, name: string): string =>
  new RegExp(String.raw`[\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';

/** For each sheet, the cell that has the value of each merged one, which the library does not say. */
function mergesOf(parts: ReadonlyMap<string, string>): (Map<string, Address> | undefined)[] {
  let left = MOST_MERGES;
  const byPath = new Map<string, Map<string, Address>>();
  for (const [path, xml] of parts) {
    const merges = new Map<string, Address>();
    byPath.set(path.replace(/^xl\//, ''), merges);
    for (const tag of tagsOf(xml, 'mergeCell')) {
      const [first, last] = attributeOf(tag, 'ref').split(':').map(parseAddress);
      if (!first || !last || left-- <= 0) continue;
      const [width, height] = [last.column - first.column + 1, last.row - first.row + 1];
      for (let at = 0; width * height <= LARGEST_MERGE && at < width * height; at++) {
        merges.set(`${first.column + (at % width)} ${first.row + Math.floor(at / width)}`, first);
      }
    }
  }
  const links = tagsOf(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship');
  const paths = new Map(links.map((tag) => [attributeOf(tag, 'Id'), attributeOf(tag, 'Target')]));
  return tagsOf(parts.get('xl/workbook.xml') ?? '', 'sheet').map((tag) =>
    byPath.get(paths.get(attributeOf(tag, 'id'))?.replace(/^\/xl\//, '') ?? ''),
  );
}
