/** How a name that looks like something else is kept as text in a spreadsheet's field. */
import { isText, makeCell, type Unmarked } from './cells.ts';
import { partName } from './headings.ts';
import { isSecond } from './labels.ts';

/** Whether a name, written as it is, would be read back as that name. */
export function readsAsItself(name: string): boolean {
  const cell = makeCell({ text: name });
  const stats = partName(cell)?.stats ?? [];
  const mayBeParted = stats.some(isSecond) || (stats.length > 0 && name.endsWith(')'));
  return !mayBeParted && isText(cell) && cell.text === name && !name.startsWith("'");
}

/** People mark these as text too, to keep them from becoming dates, and they are still results. */
const isDateLike = (text: string): boolean => /^\d+[/,–-][−–-]?\d+$/.test(text);

/** Marks a name as text, in a way that `fromField` undoes. */
export const markAsText = (name: string): string => (isDateLike(name) ? `' ${name}` : `'${name}`);

/** Whether a spreadsheet could take this text for a formula, a number or a truth value. */
export const temptsSpreadsheets = (text: string): boolean =>
  /^[=+\-@＝＋－＠]|^[\d\s.,:/%$€£()-]+$|^(?:true|false)$/i.test(text);

/**
 * Reads a field of a spreadsheet. As there, an apostrophe in front marks text, but only where it
 * is needed: the one in `'Tis a Stick` is part of the name.
 */
export function fromField(field: string): Unmarked {
  const text = field.trim().replace(/^="(.*)"$/, '$1');
  const rest = text.slice(1);
  const marked = text.startsWith("'") && (temptsSpreadsheets(rest) || !readsAsItself(rest));
  if (!marked) return { text };
  return { text: rest.trim(), literal: !isDateLike(rest) };
}
