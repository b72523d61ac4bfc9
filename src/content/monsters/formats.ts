/** Turns text and pages into rows: lines of text, some of them headings, cells or records. */
import MarkdownIt from 'markdown-it';
import { range } from '../../core/lists.ts';
import { DELIMITERS, type Delimiter, fieldsOf, isPunctuated, linesOf } from '../lines.ts';
import { isHtml, parseHtml } from '../tables/read/html.ts';
import { isHeader } from './labels.ts';
import { recordRows } from './records.ts';
import { type Row, rowOf } from './rows.ts';

const markdown = new MarkdownIt().disable(['inline', 'code', 'reference']);
/** Notes that were joined into one file have front matter all through it. */
const FRONT_MATTER = /^--- *\n((?:[\w-]+:.*\n)(?:(?:[\w-]+:|[ #]|- ).*\n|\n){0,300}?)--- *$/gm;
const DATA_FENCE = /^(?:statblock|ya?ml|json|monster|creature)/i;
const DATA_FILE = /\.(?:jsonl?|ya?ml|db)$/i;
const DATA_START = /^\s*(?:[[{]|(?:- +)?(?:name|"?[\w ]+"?(?=:\s*\n +\S|:\s*\n- )):)/;
const MOST_LINES_IN_A_CELL = 3;

export function readRows(contents: string, source: string): Row[] {
  const text = contents.replace(/^\uFEFF/, '').replace(/\r\n?|\u2028/g, '\n');
  if (DATA_FILE.test(source)) return recordRows(text, source, 1, true) ?? [];
  const records = DATA_START.test(text) && !/^#+ /m.test(text) && recordRows(text, source, 1);
  return records || (isHtml(text) ? pageRows(text, source) : textRows(text, source, 1));
}

/** The headings and the blocks of data, by the line on which each begins. */
function outlineOf(text: string, source: string, firstLine: number, isInFence: boolean): Outline {
  const outline: Outline = { depths: new Map(), blocks: new Map() };
  const fenced = text.replace(FRONT_MATTER, '~~~yaml\n$1~~~');
  for (const { type, tag, info, content, map } of markdown.parse(fenced, {})) {
    const [start = 0, end = 0] = map?.map((line) => line + firstLine) ?? [];
    // Dashes under several lines part two entries, though Markdown makes a heading of the lines.
    if (type === 'heading_open' && end - start <= 2) outline.depths.set(start, Number(tag[1]));
    if (type !== 'fence' || isInFence) continue;
    const isData = DATA_FENCE.test(info.trim()) || DATA_START.test(content);
    const rows =
      (isData && recordRows(content, source, start + 1)) ||
      textRows(content, source, start + 1, true);
    outline.blocks.set(start, { rows, end });
  }
  return outline;
}

interface Outline {
  readonly depths: Map<number, number>;
  readonly blocks: Map<number, { readonly rows: readonly Row[]; readonly end: number }>;
}

function textRows(text: string, source: string, firstLine: number, isInFence = false): Row[] {
  const { depths, blocks } = outlineOf(text, source, firstLine, isInFence);
  const lines = new Map(linesOf(text, source, firstLine).map((line) => [line.number, line.text]));
  const lastLine = firstLine + text.split('\n').length;
  const rows: (readonly Row[])[] = [];
  let table: { delimiter: Delimiter; isSpaced: boolean } | undefined;
  for (let number = firstLine; number < lastLine; number++) {
    const [block, line] = [blocks.get(number), lines.get(number)];
    if (block) {
      rows.push(block.rows);
      number = block.end - 1;
    }
    if (block || line === undefined || /^\s*(?::::|[_*]{3}\s*$)/.test(line)) continue;
    const delimiter = DELIMITERS.find((one) => isHeader(fieldsOf(line, one) ?? []));
    if (delimiter) table = { delimiter, isSpaced: isPunctuated(line, delimiter) };
    // Commas and spaces part cells only under a header that they part in the same way.
    const isAlike =
      table && (table.isSpaced || !isPunctuated(line, table.delimiter)) && !/^\s*\|/.test(line);
    const fields =
      (isAlike && table && fieldsOf(line, table.delimiter)) ||
      fieldsOf(line, '|') ||
      fieldsOf(line, '\t');
    const place = `${source}:${number}`;
    const parts = fields ? [line] : line.split(/<br ?\/?>(?=.*\S)/i);
    rows.push(parts.map((part) => ({ ...rowOf(part, place, fields), depth: depths.get(number) })));
  }
  return rows.flat();
}

function pageRows(html: string, source: string): Row[] {
  const parts: (Row[] | { readonly fields: string[]; readonly line: number })[] = [];
  for (const { text, line, size } of parseHtml(html, source, true)) {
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
