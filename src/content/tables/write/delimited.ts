import Papa from 'papaparse';
import { markAsText, readsAsItself, temptsSpreadsheets } from '../read/fields.ts';
import type { Grid } from './layout.ts';

/** Without it, Excel reads a file in the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

/** An apostrophe in front keeps a name as text, for a spreadsheet and for `import`. */
const asText = (text: string): string =>
  temptsSpreadsheets(text) || !readsAsItself(text) ? markAsText(text) : text;

export function writeDelimited({ header, rows }: Grid, delimiter: string): string {
  const fields = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? asText(cell) : cell)),
  );
  // A spreadsheet may be set to split at a semicolon, and would find a formula after it.
  const quotes = (field: unknown): boolean =>
    typeof field === 'string' && /[,;|>`~]|\d[.:)+]/.test(field);
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...fields], { delimiter, quotes })}\r\n`;
}
