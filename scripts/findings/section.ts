import type { Chart } from '../../src/lab/charts/chart.ts';

/** A paragraph or a table in Markdown, or a chart. */
export type Block = string | Chart;

/** The answer to one question. */
export interface Section {
  readonly question: string;
  /** The answer in a line. */
  readonly answer: string;
  readonly body: readonly Block[];
  readonly recommendation: string;
  /** Commands that give the figures again. */
  readonly commands: readonly string[];
  /** What those commands leave out. */
  readonly note?: string;
}

/** What the prose says that the figures no longer bear out. */
export const falseClaims: string[] = [];

/** Words that may be printed only while the figures make them true. */
export function claim(words: string, holds: boolean): string {
  if (!holds) falseClaims.push(words);
  return words;
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  return [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)].join('\n');
}

export const tenths = (number: number): string => number.toFixed(1);

/** A difference of two scores, without its sign. */
export const points = (difference: number): string =>
  `${Math.abs(100 * difference).toFixed(0)} points`;
