import { type Cell, isText, makeCell } from './cells.ts';
import { isSecond, type Label, type Stat } from './labels.ts';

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
