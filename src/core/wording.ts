/** A chance out of `whole`, which rounding never takes to 0 or to `whole`. */
function outOf(whole: number, chance: number, digits: number): string {
  const step = 10 ** -digits;
  const figure = (whole * Math.min(1, Math.max(0, chance))).toFixed(digits);
  if (chance > 0 && Number(figure) === 0) return `<${step.toFixed(digits)}`;
  if (chance < 1 && Number(figure) === whole) return `>${(whole - step).toFixed(digits)}`;
  return figure;
}

/** `0.250`, or `>0.999`. */
export const decimal = (chance: number, digits: number): string => outOf(1, chance, digits);

/** `25`, or `>99`. */
export const outOf100 = (chance: number, digits = 0): string => outOf(100, chance, digits);

/** A chance as a percentage. Only a certainty reads as 0% or 100%. */
export const percentTo = (digits: number, chance: number): string => `${outOf100(chance, digits)}%`;

export const percent = (chance: number): string => percentTo(0, chance);

export const finePercent = (chance: number): string => percentTo(1, chance);

/** Keeps a chance off 0 and 1. A sample needs it: winning every fight played proves no certainty. */
export const uncertain = (chance: number): number =>
  Math.min(1 - Number.EPSILON, Math.max(Number.EPSILON, chance));

/** A difference of two chances in points of a hundred: `+2`, `0` or `−3`. */
export const inPoints = (difference: number): string => signed(Math.round(100 * difference));

/** `1 round`, `2,000 rounds`. */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

/** A difference of two chances as a number of points: `44 points`. */
export const points = (difference: number): string =>
  counted(Math.round(100 * difference), 'point');

export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `+2`, `0` or `−3`, with a true minus sign. */
export const signed = (number: number): string =>
  number > 0 ? `+${number}` : number < 0 ? `−${-number}` : '0';

/** At most `most` letters. The middle goes, since like names differ at one end or the other. */
export function shortened(text: string, most: number): string {
  const letters = [...text];
  if (letters.length <= most) return text;
  const head = Math.floor((most - 1) / 2);
  return `${letters.slice(0, head).join('')}…${letters.slice(head + 1 - most).join('')}`;
}
