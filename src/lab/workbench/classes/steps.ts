/** A search along one number, for duels that are too slow to try at every value. */

/** A score is never read as nearer than this to a certainty, where log-odds say too little. */
const MOST_CERTAIN = 0.999;
/** No guess goes more than this many times as far as the last one that fell short. */
const MOST_GROWTH = 4;

function logOdds(score: number): number {
  const chance = Math.min(MOST_CERTAIN, Math.max(1 - MOST_CERTAIN, score));
  return Math.log(chance / (1 - chance));
}

/**
 * The fewest steps, up to `most`, after which a score that moves steadily from `start` has come to
 * `goal`; or `most`, if it never does. `scoreAfter` gives undefined past the last legal step.
 * Log-odds run nearly straight with HP, so a line through two trials guesses well at the next.
 */
export function stepsTo(
  goal: number,
  start: number,
  most: number,
  scoreAfter: (steps: number) => number | undefined,
): number {
  const share = (score: number): number =>
    (logOdds(score) - logOdds(start)) / (logOdds(goal) - logOdds(start));
  const hasCome = (score: number): boolean => (goal > start ? score >= goal : score <= goal);
  let [short, beyond] = [0, most + 1];
  let enough: number | undefined;
  let guess = 1;
  while (beyond - short > 1) {
    const steps = Math.max(short + 1, Math.min(beyond - 1, guess, MOST_GROWTH * short || Infinity));
    const score = scoreAfter(steps);
    if (score === undefined) {
      beyond = steps;
      guess = Math.floor((short + beyond) / 2);
      continue;
    }
    if (hasCome(score)) enough = beyond = steps;
    else short = steps;
    guess = share(score) > 0 ? Math.ceil(steps / share(score)) : Infinity;
  }
  return enough ?? short;
}
