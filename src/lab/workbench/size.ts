/** Sizes a job of many duels before it starts. */
import { InputError } from '../../core/errors.ts';
import { mean } from '../../core/lists.ts';
import { counted } from '../../core/wording.ts';

/** In the unit of `sizeDuel`, on an idle core. */
const WORK_A_MINUTE = 3e9;
const MOST_MINUTES = 30;
/** To size one of fewer duels than this would slow the job more than it could spare anyone. */
const FEWEST_SIZED = 6;
const SAMPLED_PLACES = [0.1, 0.3, 0.5, 0.7, 0.9];

/**
 * Refuses a job that would take too long. `workAt` gives the work of the duel at a place among
 * them, from 0 for the smallest to 1 for the largest. An ordinary job is asked only for the largest.
 */
export function checkSize(duels: number, workAt: (place: number) => number): void {
  const minutesOf = (work: number): number => (duels * work) / WORK_A_MINUTE;
  if (duels < FEWEST_SIZED || minutesOf(workAt(1)) <= MOST_MINUTES) return;
  const minutes = Math.ceil(minutesOf(mean(SAMPLED_PLACES.map(workAt))));
  if (minutes <= MOST_MINUTES) return;
  throw new InputError(
    `This is about ${counted(Math.round(duels), 'duel')} and ${counted(minutes, 'minute')} of work, and the ` +
      `limit is ${MOST_MINUTES} minutes. Lower the HP, or take fewer weapons or values at a time.`,
  );
}

/** The index at a place from 0 to 1 in a list. */
export const indexAt = (place: number, { length }: readonly unknown[]): number =>
  Math.round(place * (length - 1));
