/** Turns text, pages and workbooks into rows: lines of text, some of which are parted into cells. */
import { plainDashes } from '../../core/dice-text.ts';
import { range } from '../../core/lists.ts';
import { type Row as SheetRow, TERMINAL_COLOURS } from '../tables/read/cells.ts';
import { fromField } from '../tables/read/fields.ts';
import { isHtml, parseHtml } from '../tables/read/html.ts';
import { fieldsOf, linesInRecord } from '../tables/read/lines.ts';
import { fromMarkdown } from '../tables/read/markdown.ts';
import { isHeader, keyOf } from './labels.ts';

export interface Row {
  /** As the book has it. */
  readonly written: string;
  /** Without the marks of its format. */
  readonly text: string;
  readonly place: string;
  readonly cells?: readonly string[] | undefined;
}

const DELIMITERS = ['\t', ',', ';', '  '];
const RULE = /^(?:[\s|:+=_*─┼–—-]{3,}|(?:```|~~~).*|"?sep=."?)$/;
const BULLET = /^(?:[>•·▶►▸■◆●○▪]+ ?|[-+] (?=\D|\d+ ?\p{L}))+/u;
/** The patterns that read Markdown slow down on longer text, which is only ever description. */
const LONGEST_MARKDOWN = 2_000;
const MOST_LINES_IN_A_CELL = 3;

/** Text with one kind of dash, quote and space, and with no emphasis, bullet or footnote mark. */
function unmarked(written: string): string {
  // Bold may close hard against a number, as in **AC**3, which is not Markdown.
  const bare = written.replace(/\\?\*+|__+/g, ' ').replace(/\s+/g, ' ');
  const { text } = bare.length > LONGEST_MARKDOWN ? { text: bare } : fromMarkdown(bare);
  const visible = text
    .replace(/(?!\u200d\p{Extended_Pictographic})\p{Cf}|[†‡]/gu, '')
    .replace(/(?<=\d)(?=[½¼])/g, ' ');
  return plainDashes(visible.replace(/[¹²³⁰-⁹]/g, '').normalize('NFKC'))
    .replace(/[‘’′]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/⁄/g, '/')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/ (?=[,;:.)\]](?!\d))|(?<=[([]) /g, '')
    .trim()
    .replace(BULLET, '')
    .replace(/^#{1,6} /, '');
}

/** Cells as a stat line would have them, with a colon after each label. */
const textOf = (cells: readonly string[]): string =>
  cells
    .filter((cell) => cell !== '')
    .map((cell) => (keyOf(cell) ? `${cell.replace(/:$/, '')}:` : `${cell.replace(/[,;]$/, '')},`))
    .join(' ')
    .replace(/,$/, '');

export const isHeading = ({ written }: Row): boolean => /^[\s>]*#{1,6} /.test(written);

function rowOf(written: string, place: string, fields?: readonly string[]): Row {
  const cells = fields?.map((field) => unmarked(fromField(field).text));
  return { written, place, cells, text: cells ? textOf(cells) : unmarked(written) };
}

const split = (line: string, delimiter: string): string[] =>
  delimiter === '  ' ? line.trim().split(/ {2,}/) : fieldsOf(line, delimiter);

function textRows(text: string, source: string, firstLine = 1): Row[] {
  const lines = text.replace(TERMINAL_COLOURS, '').split(/\r\n|[\n\r\f\u2028]/);
  const rows: Row[] = [];
  // Commas part cells only under a header that they part.
  let delimiter = /\.csv$/i.test(source) ? ',' : '\t';
  for (let index = 0; index < lines.length; ) {
    const place = `${source}:${index + firstLine}`;
    const count = linesInRecord(lines, index);
    const written = lines.slice(index, index + count).join(' ');
    index += count;
    const line = written.replace(/^\uFEFF?(?:> ?)*/, '').replaceAll('│', '|');
    if (RULE.test(line.trim()) || (line === '' && rows.at(-1)?.written === '')) continue;
    const parts = (by: string): boolean => line.includes(by) && isHeader(split(line, by));
    delimiter = DELIMITERS.find(parts) ?? delimiter;
    const by = [delimiter, '\t'].find((one) => line.includes(one));
    const inner = line.trim().replace(/^\||(?<!\\)\|$/g, '');
    const isPiped = /^\s*\|/.test(line) || (by !== delimiter && line.includes('|'));
    const fields = isPiped ? inner.split(/(?<!\\)\|/) : by ? split(line, by) : undefined;
    const row = rowOf(written, place, fields);
    // A sentence has a space after each comma, and keeps them.
    const isSentence = !isPiped && /[,;] /.test(line) && !/[,;](?! )|\t/.test(line);
    rows.push(isSentence ? { ...row, text: unmarked(line) } : row);
  }
  return rows;
}

function pageRows(html: string, source: string): Row[] {
  const parts: (Row[] | { readonly fields: string[]; readonly line: number })[] = [];
  for (const { text, line, size } of parseHtml(html, source)) {
    const last = parts.at(-1);
    // A cell with a whole stat block in it belongs to a table that only lays out the page.
    if (!size || text.trim().split('\n').length > MOST_LINES_IN_A_CELL) {
      parts.push(text.trim() === '' ? [] : textRows(text, source, line));
      continue;
    }
    const fields = [text.trim(), ...range(2, size.columns).map(() => '')];
    if (last && 'fields' in last) last.fields.push(...fields);
    else parts.push({ fields, line });
  }
  return parts.flatMap((part) =>
    'fields' in part ? rowOf(part.fields.join(' | '), `${source}:${part.line}`, part.fields) : part,
  );
}

export const readRows = (text: string, source: string): Row[] =>
  (isHtml(text) ? pageRows : textRows)(text, source);

/** A row that the readers of weapon tables made. */
export function fromSheetRow(row: SheetRow): Row {
  const fields = row.written ?? row.cells.map(({ text }) => text);
  const isText = row.form === 'words';
  return rowOf(fields.join(isText ? ' ' : ' | '), row.place(0), isText ? undefined : fields);
}
