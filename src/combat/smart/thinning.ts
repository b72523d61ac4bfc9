/** How a trial makes do with some of the options, and some of the ways that dice can fall. */
import { type Outcome, rollDice } from '../../core/dice.ts';
import { at, range, sum } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { Roll } from '../../core/roll.ts';

/** A roll whose outcomes take more work than this to list is sampled: 20d6 is the last that is not. */
const MOST_WORK = 120 ** 2;
const SAMPLES = 40;
/** Likewise for dice that are then read, whose outcomes do not merge into totals. */
const MOST_ROLLS_READ = 5_000;

/** So many of some options: the first few, then ever fewer, and always the last. */
export function thinned<Option>(options: readonly Option[], most: number): readonly Option[] {
  if (options.length <= most) return options;
  const key = options.length * 1024 + most;
  const places = placesKept.get(key) ?? placesAmong(options.length, most);
  placesKept.set(key, places);
  return places.map((place) => at(options, place));
}

const placesKept = new Map<number, readonly number[]>();

function placesAmong(count: number, most: number): number[] {
  const growth = count ** (1 / Math.max(1, most - 1));
  let place = -1;
  return range(0, most - 1).map((step) => {
    place = Math.max(place + 1, Math.round(growth ** step) - 1);
    return place;
  });
}

const samples = new WeakMap<Roll, Roll>();

/** The same dice, with a fixed sample for their outcomes if there are too many to list. */
export function listable(dice: Roll): Roll {
  const { sides, readings } = dice;
  const rolls = sides.reduce((ways, size) => ways * size, 1);
  if (readings ? rolls <= MOST_ROLLS_READ : dice.work <= MOST_WORK) return dice;
  const sample = (): Outcome[] => {
    const random = seededRandom(0);
    const outcomes = range(1, SAMPLES).map(() => ({
      faces: rollDice(sides, random),
      weight: 1 / SAMPLES,
    }));
    return outcomes.sort((one, other) => sum(one.faces) - sum(other.faces));
  };
  const sampled = samples.get(dice) ?? new Roll(sides, sample, readings);
  samples.set(dice, sampled);
  return sampled;
}

/** At most so many outcomes, evenly spread among the chances. */
export function likely(outcomes: readonly Outcome[], most: number): readonly Outcome[] {
  if (outcomes.length <= most) return outcomes;
  let [place, passed] = [0, at(outcomes, 0).weight];
  return range(0, most - 1).map((slice) => {
    while (passed < (slice + 0.5) / most) passed += at(outcomes, ++place).weight;
    return { faces: at(outcomes, place).faces, weight: 1 / most };
  });
}
