/** Reads a page as a browser would show it: its tables as rows of cells, and the rest as lines. */
import { Parser } from 'htmlparser2';
import { BLANK, type Cell, cellReader, type Row } from './cells.ts';
import { fromField } from './fields.ts';
import { readLines } from './lines.ts';
import { refusal } from './report.ts';

/** A table's cell, which has a size, or the text between two rows. It starts on `line` of the file. */
type Piece = { text: string; line: number; size: { columns: number; rows: number } | undefined };

const BLOCK = /^(?:p|div|li|d[dt]|h\d|pre|caption|title|section|blockquote)$/;
const UNSEEN = /^(?:script|style|sup|template)$/;
const HIDING_STYLE =
  /display: *none|visibility: *(?:hidden|collapse)|(?:font-size|opacity): *0(?![.\d])/i;
/** Wikis hide a cell's sorting key by a class, and pages what is only for screen readers. */
const HIDING_CLASS = /(?:^| )(?:sortkey|hidden|d-none|sr-only|visually-hidden)(?: |$)/;
/** The parser's work for each tag grows with the number that are open. */
const DEEPEST = 5_000;
const WIDEST = 100;

export const isHtml = (text: string): boolean =>
  /^\s*<(?:!doctype|html|table|div|p|h\d|meta|body|article)\b|<tr\b[^<>]*>\s*<t[dh]\b/i.test(text);

/** If it `marksHeadings`, each begins as it would in Markdown. */
export function parseHtml(html: string, source: string, marksHeadings = false): Piece[] {
  let piece: Piece = { text: '', line: 1, size: undefined };
  const pieces = [piece];
  const open: { seen: boolean; keepsLines: boolean }[] = [];
  let offset = 0;
  let hasText = false;
  const passTag = (name: string, size?: Piece['size']): void => {
    if (name === 'br' || (BLOCK.test(name) && hasText))
      [piece.text, hasText] = [`${piece.text}\n`, false];
    if (!size && name !== 'tr' && name !== 'table') return;
    const line = piece.line + html.slice(offset, parser.startIndex).split('\n').length - 1;
    offset = Math.max(offset, parser.startIndex);
    piece = { text: '', line, size };
    pieces.push(piece);
  };
  const parser = new Parser({
    onopentag(name, { colspan, rowspan, hidden, style = '', class: classes = '' }) {
      const { seen = true, keepsLines = false } = open.at(-1) ?? {};
      const isHidden =
        hidden !== undefined || HIDING_STYLE.test(style) || HIDING_CLASS.test(classes);
      open.push({
        seen: seen && !isHidden && !UNSEEN.test(name),
        keepsLines: keepsLines || name === 'pre',
      });
      const tooDeep = `This page is nested deeper than the limit of ${DEEPEST} levels.`;
      if (open.length > DEEPEST) throw refusal(source, tooDeep);
      const size = { columns: Math.min(Number(colspan) || 1, WIDEST), rows: Number(rowspan) || 1 };
      if (name !== 'br') passTag(name, /^t[dh]$/.test(name) ? size : undefined);
      if (marksHeadings && /^h[1-6]$/.test(name)) piece.text += `\n${'#'.repeat(Number(name[1]))} `;
    },
    onclosetag(name) {
      open.pop();
      passTag(name);
    },
    ontext(text) {
      // Outside every element the text may be Markdown, whose line ends count.
      const { seen = true, keepsLines = true } = open.at(-1) ?? {};
      if (seen) piece.text += keepsLines ? text : text.replace(/\s+/g, ' ');
      hasText ||= seen && text.trim() !== '';
    },
  });
  parser.end(html);
  return pieces;
}

export function readHtml(html: string, source: string): Row[] {
  const readCell = cellReader(fromField);
  const rows: Row[][] = [];
  /** By column, the cell that last covered it, and the first row that it does not reach. */
  const covers: { readonly cell: Cell; readonly until: number }[] = [];
  let row: { cells: Cell[]; merged: (Cell | undefined)[] } | undefined;
  for (const { text, line, size } of parseHtml(html, source)) {
    // A cell with a list in it belongs to a table that only lays out the page.
    if (!size || text.split('\n').filter((part) => /\d/.test(part)).length > 2) {
      if (text.trim() !== '') rows.push(readLines(text, source, line));
      row = undefined;
      continue;
    }
    if (!row) {
      const merged = covers.map(({ cell, until }) => (until > rows.length + 1 ? cell : undefined));
      const place = (column: number): string => `${source}:${line}, column ${column + 1}`;
      row = { cells: [], merged };
      rows.push([{ cells: row.cells, form: 'page', place, merged: (column) => merged[column] }]);
    }
    while (row.merged[row.cells.length]) row.cells.push(BLANK);
    const cell = readCell(text.replace(/\s+/g, ' '));
    for (let part = 0; part === 0 || part < size.columns; part++) {
      const column = row.cells.push(part === 0 ? cell : BLANK) - 1;
      row.merged[column] = cell;
      if (column < WIDEST) covers[column] = { cell, until: rows.length + size.rows };
    }
  }
  return rows.flat();
}
