import { decimal, finePercent } from '../../core/wording.ts';

/** A number as a spreadsheet gets it, and as a person reads it. */
export interface Figure {
  readonly value: number | null;
  readonly text: string;
}

export type Cell = string | number | null | Figure;

/** A header, then the figures. */
export type Table = readonly (readonly Cell[])[];

export const figure = (value: number, write: (value: number) => string): Figure => ({
  value,
  text: write(value),
});

/** A chance or a score. */
export const shareCell = (share: number): Figure => figure(share, finePercent);

export const rawOf = (cell: Cell): string | number | null =>
  typeof cell === 'object' && cell !== null ? cell.value : cell;

export function textOf(cell: Cell): string {
  if (typeof cell !== 'number') return typeof cell === 'string' ? cell : (cell?.text ?? '');
  return cell > 0 && cell < 1 ? decimal(cell, 3) : String(Number(cell.toFixed(3)));
}
