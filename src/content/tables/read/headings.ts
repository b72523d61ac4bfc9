import { type Cell, isText, makeCell } from './cells.ts';
import { isSecond, type Label, type Stat } from './labels.ts';
import { isWide } from './notation.ts';

/** What a row or a column says of its cells. A result means what its two headings say together. */
export interface Heading extends Label {
  readonly name?: string | undefined;
}

/** What two headings say together. Where both speak, the second is the nearer and wins. */
export const combine = (far: Heading, near: Heading): Heading => ({
  stats: near.stats.length > 0 ? near.stats : far.stats,
  name: near.name ?? far.name,
  span: near.span ?? far.span,
  reach: near.reach ?? far.reach,
});

/** Parts `Flail Attack` into a name and a stat, but leaves `Sneak Attack` whole if it is alone. */
export function nameParser(cells: readonly Cell[]): (cell: Cell) => Heading {
  const parted = new Map([...new Set(cells)].filter(isText).map((cell) => [cell, partName(cell)]));
  const namesWith = (test: (stat: Stat) => boolean): Set<string | undefined> =>
    new Set(
      [...parted.values()].filter((parts) => parts?.stats.some(test)).map((parts) => parts?.name),
    );
  const attacking = namesWith((stat) => !isSecond(stat));
  const guarding = namesWith(isSecond);
  return (cell) => {
    const parts = parted.get(cell);
    const isSure =
      parts && (cell.text.endsWith(')') || (attacking.has(parts.name) && guarding.has(parts.name)));
    return isSure ? parts : { stats: [], name: cell.text };
  };
}

export function partName({ text, literal }: Cell): Heading | undefined {
  const [, name, suffix] =
    /^(.*?[^\s,:–-])[\s,:_–-]+(\(.*\)|[^\s_]+(?: ?\/ ?[\w ]+)?)$/.exec(text.slice(0, 100)) ?? [];
  const label = literal || suffix === undefined ? undefined : makeCell({ text: suffix }).label;
  return label && (label.stats.length > 0 || label.reach)
    ? { ...label, role: undefined, name }
    : undefined;
}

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
