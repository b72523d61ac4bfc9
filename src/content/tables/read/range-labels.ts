/** The headings and lines of a table that say from which rank a weapon attacks. */
import type { Cell } from './cells.ts';
import type { Label } from './labels.ts';

export const YES = /^(?:yes|y|true|x|✓|✔)$/i;
const ANSWER = /^(?:no|n|false|melee|reach|ranged|reach and ranged)$/i;

/**
 * What a heading says, if it is about range. The answers under it decide, since `Range` may as well
 * head margins, and `Ranged` a group of numbers.
 */
export function rangeLabel(heading: string, answers: readonly string[]): Label | undefined {
  const isAnswered = answers.every((answer) => YES.test(answer) || ANSWER.test(answer));
  if (!isAnswered || answers.length === 0) return undefined;
  if (/^reach$/i.test(heading)) return { stats: ['reach'] };
  return /^ranged?$/i.test(heading) ? { stats: ['range'] } : undefined;
}

/** A line such as `Range: reach`, as its heading and its answer. */
export function readRangeLine(line: string): { label: Label; answer: Cell } | undefined {
  const [, heading = '', text = ''] = /^(\w+): "?([^"]+)"?$/.exec(line) ?? [];
  const label = rangeLabel(heading, [text]);
  return label && { label, answer: { text, literal: true } };
}
