/** Reads an xlsx file's sheets as rows. It is large, and is loaded only when one is opened. */
import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError } from '../../../core/errors.ts';
import { addressOf, cellReader, type Row } from './cells.ts';
import { MOST_CELLS, TOO_MANY_CELLS } from './drafts.ts';
import { fromField } from './fields.ts';
import { refusal, UNWORKED, UNWORKED_ADVICE } from './report.ts';

const MOST_INFLATED_MB = 16;
const MOST_PARTS = 2_000;
/** Deflate packs about 1,000 to 1 at best, so one chunk never inflates past a few megabytes. */
const CHUNK_BYTES = 2_048;
/** A merged number stands for a few faces or bands. Anything larger is a title or a note. */
const LARGEST_MERGE = 12;
/** This bounds memory. Cells merged past it stay empty, and a table that needs them is refused. */
const MOST_MERGES = 20_000;
const FORMULA_WITHOUT_VALUE = /(<c\s[^<>]*>)<f\b[^<>]*>(?:[^<]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g;

type Address = { readonly column: number; readonly row: number };

export async function readWorkbook(bytes: Uint8Array, source: string): Promise<Row[][]> {
  const readCell = cellReader(fromField);
  try {
    const parts = inflate(bytes, source);
    const sheetsXml = keepWorksheets(parts);
    const sheets = await readXlsxFile(repack(parts, source), { trim: false });
    const wholeStyles = stylesOfWholeNumbers(parts.get('xl/styles.xml') ?? '');
    return sheets.map(({ sheet, data }, position) => {
      const place = `${source}, sheet "${sheet}"`;
      const xml = sheetsXml[position] ?? '';
      const merges = mergesOf(xml, MOST_MERGES / sheets.length);
      const rounding = tagsOf(xml, 'c').filter((tag) => wholeStyles.has(attributeOf(tag, 's')));
      const rounded = new Set(rounding.map((tag) => attributeOf(tag, 'r')));
      const shown = (column: number, row: number): string => {
        const value = data[row - 1]?.[column];
        const isRounded = typeof value === 'number' && rounded.has(addressOf(column, row));
        return textOf(isRounded ? Math.sign(value) * Math.round(Math.abs(value)) : value);
      };
      const rowOf = (values: readonly unknown[], index: number): Row => {
        const written = values.map((_, column) => shown(column, index + 1));
        const cell = (column: number): string => `${place}, cell ${addressOf(column, index + 1)}`;
        return {
          cells: written.map(readCell),
          written,
          form: 'sheet',
          place: cell,
          merged(column) {
            const first = merges.get(addressOf(column, index + 1));
            return first && readCell(shown(first.column, first.row));
          },
          warn(warn) {
            for (const [column, held] of values.map(textOf).entries()) {
              const text = written[column];
              if (held === UNWORKED) warn(cell(column), UNWORKED_ADVICE);
              if (held !== text) warn(cell(column), `${held} was read as ${text}, as it is shown.`);
            }
          },
        };
      };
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

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 'yyyy-mm-dd'.length);
  // Rounding in a formula's arithmetic leaves 6.000000000000001 where 6 is meant.
  const isFraction = typeof value === 'number' && !Number.isInteger(value);
  return String(isFraction ? Number(value.toFixed(9)) : (value ?? ''));
}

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
      .replace(FORMULA_WITHOUT_VALUE, (cell, tag: string) =>
        // A formula that came to empty text has no value either.
        attributeOf(tag, 't') === 'str'
          ? cell
          : `<c r="${attributeOf(tag, 'r')}" t="str"><v>${UNWORKED}</v></c>`,
      )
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

const tagPattern = (name: string): RegExp =>
  new RegExp(String.raw`<(?:\w{1,20}:)?${name}\s[^<>]*>`, 'g');

const tagsOf = (xml: string, name: string): string[] => xml.match(tagPattern(name)) ?? [];

const attributeOf = (tag: string, name: string): string =>
  new RegExp(String.raw`[\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';

/** Takes charts and the like from the workbook's list of sheets, and gives the XML of the rest. */
function keepWorksheets(parts: Map<string, string>): string[] {
  const links = tagsOf(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship');
  const paths = new Map(links.map((tag) => [attributeOf(tag, 'Id'), attributeOf(tag, 'Target')]));
  const kept: string[] = [];
  const list = parts.get('xl/workbook.xml')?.replace(tagPattern('sheet'), (tag) => {
    const path = paths.get(attributeOf(tag, 'id')) ?? '';
    if (/(?:chart|dialog|macro)sheets\//.test(path)) return '';
    kept.push(parts.get(`xl/${path.replace(/^\/xl\//, '')}`) ?? '');
    return tag;
  });
  if (list) parts.set('xl/workbook.xml', list);
  return kept;
}

/** The numbers of the styles that show no decimals. The formats 1 and 3 are built in. */
function stylesOfWholeNumbers(xml: string): Set<string> {
  const own = tagsOf(xml, 'numFmt').filter((tag) =>
    /^[#,]*0$/.test(attributeOf(tag, 'formatCode')),
  );
  const formats = new Set(['1', '3', ...own.map((tag) => attributeOf(tag, 'numFmtId'))]);
  const styles = tagsOf(xml.split('cellXfs')[1] ?? '', 'xf').map((tag) =>
    attributeOf(tag, 'numFmtId'),
  );
  return new Set(styles.flatMap((format, index) => (formats.has(format) ? `${index}` : [])));
}

/** By address, the cell that has the value of each merged one, which the library does not say. */
function mergesOf(xml: string, most: number): Map<string, Address> {
  const merges = new Map<string, Address>();
  for (const tag of tagsOf(xml, 'mergeCell').slice(0, most)) {
    const [first, last] = attributeOf(tag, 'ref').split(':').map(parseAddress);
    if (!first || !last) continue;
    const [width, height] = [last.column - first.column + 1, last.row - first.row + 1];
    for (let at = 0; width * height <= LARGEST_MERGE && at < width * height; at++) {
      merges.set(addressOf(first.column + (at % width), first.row + Math.floor(at / width)), first);
    }
  }
  return merges;
}
