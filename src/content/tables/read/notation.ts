/** How people write faces, bands and results. Every parser here takes text from `plainText`. */

/** Faces of a die, or margins. An open range such as `5+` ends at Infinity. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

/** The die that a table of faces is taken to be for, until its ruleset is known. */
export const USUAL_DIE = 6;

/** What heads one result: `3`, `1-3`, `4,5` or `5+`. Never empty. */
export type Span = readonly [Range, ...Range[]];

/** What one cell gives: `2`, `2/0` or `6 slashing`. */
export interface Result {
  readonly numbers: readonly number[];
  /** The words after one number, or the remark after a pair. */
  readonly words?: string;
}

const FOOTNOTE = String.raw`(?:[*†‡§¶⁰¹²³⁴-⁹ᵃᵇᶜ]|\[\^[\w-]{1,20}\]|\[(?:\d{1,2}|[a-z]|note \d)\]|\^\d|⁽.⁾|\([*†‡]\))`;
const FOOTNOTES = new RegExp(FOOTNOTE, 'g');
const LAST_FOOTNOTE = new RegExp(String.raw`(?<=.)\s?${FOOTNOTE}$`);

/** A name without the footnote marks at its end. */
export function withoutFootnotes(text: string): string {
  // Stars on both sides are emphasis.
  const shorter = text.startsWith('*') ? text : text.replace(LAST_FOOTNOTE, '');
  return shorter === text ? text : withoutFootnotes(shorter);
}

/** Text in lower case, without footnote marks, and with each kind of dash, digit and space as one. */
export const plainText = (text: string): string =>
  text
    .replace(FOOTNOTES, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[⚀-⚅]/g, (die) => String(die.charCodeAt(0) - '⚀'.charCodeAt(0) + 1))
    .replace(/[\p{Pd}−]+/gu, '-')
    .replace(/[⁄∕]/g, '/')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

/** What people put in a cell that does not apply. */
export const isPlaceholder = (plain: string): boolean => /^(?:-?|n\/?a|none|null)$/.test(plain);

const NUMBER = String.raw`(?:[+-] ?)?\d+(?:\.\d+)?(?:e[+-]?\d+)?`;
const ONE_NUMBER = new RegExp(`^${NUMBER}$`);
const AMOUNT = new RegExp(String.raw`^(${NUMBER}) \(?(\p{L}[\p{L}\p{M} -]{0,40})\)?$`, 'u');
const PAIR = new RegExp(
  String.raw`^\(?(${NUMBER}) ?[/|] ?(${NUMBER})\)?[.,;!]?(?: ((?:[(\p{L}]|- ).*))?$`,
  'u',
);

/** Keeps the sign of `-0`, which marks a column as Aim. */
const toNumber = (text = ''): number => Number(text.replace(' ', ''));

export function parseResult(plain: string): Result | undefined {
  // Spreadsheets can show -1 as (1) or as 1-.
  const signed = plain.replace(/^\((\d+)\)$|^(\d+)-$/, '-$1$2');
  if (ONE_NUMBER.test(signed)) return { numbers: [toNumber(signed)] };
  const [, first, second, remark] = PAIR.exec(plain) ?? [];
  if (first !== undefined) {
    const numbers = [toNumber(first), toNumber(second)];
    if (remark === undefined) return { numbers };
    return /\d ?\/ ?-?\d/.test(remark) ? undefined : { numbers, words: remark };
  }
  const [, amount, words] = AMOUNT.exec(plain.replace(/[.,;]$/, '')) ?? [];
  return words === undefined ? undefined : { numbers: [toNumber(amount)], words };
}

/** A whole row in one cell: `2/5/9/14` or `0, 1, 3, 4, 6, 8`. */
export function parseSeries(plain: string): string[] | undefined {
  const row = plain.replace(/^\[|\]$/g, '');
  const items = row.split(/[/,;]/.exec(row)?.[0] ?? ' ').map((item) => item.trim());
  return items.length > 2 && items.every((item) => ONE_NUMBER.test(item)) ? items : undefined;
}

function parseRange(plain: string): Range | undefined {
  const open = /^(?:(\d+) ?\+|(?:≥|>=) ?(\d+))$/.exec(plain);
  if (open) return { low: Number(open[1] ?? open[2]), high: Infinity };
  const [, low, high = low] = /^(\d+)(?: ?(?:-|to|\.\.|~) ?(\d+))?$/.exec(plain) ?? [];
  if (low !== undefined) {
    return Number(low) <= Number(high) ? { low: Number(low), high: Number(high) } : undefined;
  }
  const face = ONE_NUMBER.test(plain) ? toNumber(plain) : -1;
  return Number.isInteger(face) && face >= 0 ? { low: face, high: face } : undefined;
}

export function parseSpan(plain: string): Span | undefined {
  const [first, ...rest] = plain
    .replace(/^\(|[.:)]$/g, '')
    .replace(/ (?:or|and|&) (?:more|up|higher|above|over|better)$/, '+')
    .split(/ ?(?:, ?or|, ?and|[,&]|\bor\b|\band\b) ?/)
    .map(parseRange);
  return first && rest.every((range) => range !== undefined) ? [first, ...rest] : undefined;
}

/** Whether a span is more than one plain number, and so cannot be a result. */
export const isWide = (span: Span): boolean => span.length > 1 || span[0].high > span[0].low;

const MONTH = String.raw`(?:jan|feb|fév|m[aä]r|mrz|a[pbv]r|ma[yi]|jui?n|jui?l|aug|ago|aoû|sep|o[ck]t|nov|d[eé][cz]|ene|dic)\p{L}{0,6}\.?`;
const DATE = new RegExp(
  `^(?:${[
    String.raw`\d{1,4}([-/.])\d{1,2}\1\d{2,4}(?:[ t]\d[\d:.]+ ?(?:z|am|pm)?)?`,
    String.raw`\d{4}([-/.])\d\2\d`,
    // A count of days since 1900, as a spreadsheet stores a date.
    String.raw`[3-7]\d{4}`,
    String.raw`\d{1,2}\.?[-/ ]?${MONTH}(?:[-/ ]\d{2,4})?`,
    String.raw`${MONTH}[-/ ]\d{1,4}(?:,? \d{4})?`,
    String.raw`0\d[/.]\d\d\.?|\d\d?/0\d|\d\d?月\d\d?日`,
  ].join('|')})$`,
  'u',
);

/** Whether this is what a spreadsheet makes of `2/1` or `1-3`. */
export const isDate = (plain: string): boolean => DATE.test(plain);
