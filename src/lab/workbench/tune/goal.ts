import { InputError } from '../../../core/errors.ts';

/** Refuses a chance or a score that is not strictly between 0 and 1. */
export function checkShare(what: string, share: number): number {
  if (share > 0 && share < 1) return share;
  throw new InputError(`The ${what} must be above 0 and below 1, such as 0.5, not ${share}.`);
}
