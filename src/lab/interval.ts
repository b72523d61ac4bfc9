/** The lowest and highest value that a figure is likely to have. */
export type Interval = readonly [low: number, high: number];

/** 95% of a normal spread lies within this many standard deviations of its mean. */
const Z = 1.959963984540054;

/**
 * Wilson's 95% interval for a chance that came out as `share` of so many trials. It stays within
 * 0 and 1, and keeps a width when none or all of the trials succeed. A greater `z` makes it surer.
 */
export function wilsonInterval(share: number, trials: number, z = Z): Interval {
  if (trials === 0) return [0, 1];
  const pull = (z * z) / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + (pull * pull) / 4) / (1 + pull);
  return [share === 0 ? 0 : centre - reach, share === 1 ? 1 : centre + reach];
}

/** The 95% interval for the mean of `count` values, from their total and that of their squares. */
export function meanInterval(total: number, squares: number, count: number): Interval {
  const mean = total / count;
  const variance = Math.max(0, squares - total * mean) / Math.max(1, count - 1);
  const reach = Z * Math.sqrt(variance / count);
  return [mean - reach, mean + reach];
}

/** Newcombe's 95% interval for the difference of two simulated scores. */
export function differenceInterval(first: number, second: number, fights: number): Interval {
  const [[lowFirst, highFirst], [lowSecond, highSecond]] = [
    wilsonInterval(first, fights),
    wilsonInterval(second, fights),
  ];
  return [
    first - second - Math.hypot(first - lowFirst, highSecond - second),
    first - second + Math.hypot(highFirst - first, second - lowSecond),
  ];
}
