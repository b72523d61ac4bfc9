import { sum } from '../../core/lists.ts';
import { uncertain } from '../../core/wording.ts';

/**
 * Chances rounded to whole points that still add up: rounded apart, 62.5% and 37.5% make 101%.
 * Each is rounded down, and the points left over go to those that lost the most. What is not
 * certain stays off 0 and 1.
 */
export function inWholePoints(chances: readonly number[]): number[] {
  const exact = chances.map((chance) => 100 * chance);
  const spare = Math.round(sum(exact)) - sum(exact.map(Math.floor));
  const raised = [...exact.entries()]
    .sort(([, one], [, other]) => (other % 1) - (one % 1))
    .slice(0, spare)
    .map(([place]) => place);
  return chances.map((chance, place) => {
    const points = Math.floor(100 * chance) + Number(raised.includes(place));
    return chance === 0 || chance === 1 ? chance : uncertain(points / 100);
  });
}
