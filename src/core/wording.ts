/** A chance as a percentage. Only a certainty reads as 0% or 100%. */
function percentTo(digits: number, chance: number): string {
  const step = 10 ** -digits;
  if (chance > 0 && 100 * chance < step / 2) return `<${step.toFixed(digits)}%`;
  if (chance < 1 && 100 * chance >= 100 - step / 2) return `>${(100 - step).toFixed(digits)}%`;
  return `${(100 * chance).toFixed(digits)}%`;
}

export const percent = (chance: number): string => percentTo(0, chance);

export const finePercent = (chance: number): string => percentTo(1, chance);

/** A difference of two chances in points of a hundred: `+2`, `0` or `−3`. */
export const inPoints = (difference: number): string => signed(Math.round(100 * difference));

/** `1 round`, `2,000 rounds`. */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `+2`, `0` or `−3`, with a true minus sign. */
export const signed = (number: number): string =>
  number > 0 ? `+${number}` : number < 0 ? `−${-number}` : '0';
