import { InputError } from '../../../core/errors.ts';
import { finePercent } from '../../../core/wording.ts';

/** The score to reach, and how near is near enough. */
export interface Mark {
  readonly target: number;
  readonly tolerance: number;
}

export const goalInWords = ({ target, tolerance }: Mark): string =>
  `between ${finePercent(Math.max(0, target - tolerance))} and ${finePercent(Math.min(1, target + tolerance))}`;

/** Refuses a chance or a score that is not strictly between 0 and 1. */
export function checkShare(what: string, share: number): number {
  if (share > 0 && share < 1) return share;
  throw new InputError(`The ${what} must be above 0 and below 1, such as 0.5, not ${share}.`);
}
