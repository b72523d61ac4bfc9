/** Some headings can be understood only beside the others in their row. */
import { type Cell, isText, makeCell } from './cells.ts';
import { isWide } from './notation.ts';

/** A header's cells, each as its neighbours show it to be meant. */
export const inContext = (cells: readonly Cell[]): readonly Cell[] =>
  yieldToExact(unnameRanges(spellOut(cells)));

/** In `A1 ... A6, D1 ... D6`, the last is no die. In `A, D, A, D`, none is a name. */
function spellOut(cells: readonly Cell[]): readonly Cell[] {
  const count = (short: string): number =>
    cells.filter(({ text }) => text.toLowerCase() === short).length;
  if (!(count('a1') > 0 && count('d1') > 0) && !(count('a') > 1 && count('d') > 1)) return cells;
  const spell = (text: string): string => text.replace(/^a/i, 'attack ').replace(/^d/i, 'defense ');
  return cells.map((cell) =>
    /^[ad]\d?$/i.test(cell.text) ? makeCell({ text: spell(cell.text) }) : cell,
  );
}

/** `Graze (1-3), Hit (4-6), ...` are ranges, where one alone could be a weapon's name. */
function unnameRanges(cells: readonly Cell[]): readonly Cell[] {
  const ranges = cells.map((cell) => {
    const [, text] = (isText(cell) && /\(([^()]+)\)$/.exec(cell.text)) || [];
    const inner = text === undefined ? undefined : makeCell({ text });
    return inner?.span && isWide(inner.span) ? inner : undefined;
  });
  if (ranges.filter(Boolean).length < 2) return cells;
  return cells.map((cell, column) => ranges[column] ?? cell);
}

/** Beside `Stamina`, a bare `Cost` is a price. Beside `Damage type`, a bare `Type` is a class. */
function yieldToExact(cells: readonly Cell[]): readonly Cell[] {
  const exact = new Set(
    cells.flatMap(({ text, label }) => (label && /stam|dam|dmg/i.test(text) ? label.stats : [])),
  );
  return cells.map((cell) => {
    const [stat] = cell.label?.stats ?? [];
    const yields = stat && exact.has(stat) && /^(?:cost|type)$/i.test(cell.text);
    return yields ? { text: cell.text } : cell;
  });
}
