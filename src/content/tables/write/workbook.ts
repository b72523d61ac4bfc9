/** Writes an xlsx file. It is large, and is loaded only when one is asked for. */
import writeXlsxFile, { type Cell } from 'write-excel-file/universal';
import { markAsText, readsAsItself } from '../read/fields.ts';
import type { Grid } from './layout.ts';

const TEXT_FORMAT = '@';

export async function writeWorkbook({ header, rows }: Grid): Promise<Uint8Array<ArrayBuffer>> {
  const data = [
    header.map((value): Cell => ({ value, fontWeight: 'bold' })),
    ...rows.map((row) => row.map((cell) => (typeof cell === 'string' ? textCell(cell) : cell))),
  ];
  const columns = header.map((_, column) => ({ width: column === 0 ? 26 : 13 }));
  const blob = await writeXlsxFile(data, {
    sheet: 'Weapons',
    columns,
    stickyRowsCount: 1,
  }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

/** A text cell is never a formula. Only a name that `import` could mistake needs an apostrophe. */
const textCell = (text: string): Cell => ({
  value: escaped(readsAsItself(text) ? text : markAsText(text)),
  type: String,
  format: TEXT_FORMAT,
});

function escaped(text: string): string {
  // The library keeps its strings in a plain object, where it thinks it has met "constructor".
  if (text in Object.prototype) return `${text} `;
  // In the file, _x0041_ stands for A, so text that looks like that must itself be escaped.
  return text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}
