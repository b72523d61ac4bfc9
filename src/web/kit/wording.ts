/** `+2`, `0` or `−3`, with a true minus sign. */
export const signed = (number: number): string =>
  number > 0 ? `+${number}` : number < 0 ? `−${-number}` : '0';

/** `1 round`, `2 rounds`. */
export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A chance as a whole percentage. Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 ? '>99%' : `${rounded}%`;
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const MOST_LISTED = 4;

/** `Maren, Osk and Wren`, or for a crowd `Maren, Osk, Wren and 12 others`. */
export function listed(names: readonly string[]): string {
  const shown =
    names.length > MOST_LISTED
      ? [...names.slice(0, MOST_LISTED - 1), `${names.length - MOST_LISTED + 1} others`]
      : names;
  return new Intl.ListFormat('en-GB').format(shown);
}
