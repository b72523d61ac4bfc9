import { shortened } from '../../core/wording.ts';

/** From Okabe and Ito's palette, which readers with any kind of colour blindness can tell apart. */
export const BLUE = '#0072b2';
export const ORANGE = '#d55e00';
export const LINE_COLOURS = [BLUE, ORANGE, '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];

/** About how wide a letter of a label is, in pixels. */
export const LETTER_WIDTH = 7;

/** The pixels that the longest of some labels needs, with its gap. */
export const roomFor = (labels: readonly string[]): number =>
  14 + LETTER_WIDTH * labels.reduce((longest, label) => Math.max(longest, label.length), 0);

/** Enough for a pair of the starter weapons, and on a phone no more than half the picture. */
const FEWEST_LETTERS = 24;

/** Shortens a name, if it must, so that it leaves most of a picture this wide to the figures. */
export const labelIn =
  (width: number) =>
  (name: string): string =>
    shortened(name, Math.max(FEWEST_LETTERS, Math.floor((0.35 * width) / LETTER_WIDTH)));
