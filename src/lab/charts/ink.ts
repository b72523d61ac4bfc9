/** From Okabe and Ito's palette, which readers with any kind of colour blindness can tell apart. */
export const BLUE = '#0072b2';
export const ORANGE = '#d55e00';
export const LINE_COLOURS = [BLUE, ORANGE, '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];

/** About how wide a letter of a label is, in pixels. */
export const LETTER_WIDTH = 7;

/** The pixels that the longest of some labels needs, with its gap. */
export const roomFor = (labels: readonly string[]): number =>
  14 + LETTER_WIDTH * labels.reduce((longest, label) => Math.max(longest, label.length), 0);
