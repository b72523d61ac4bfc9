import { InputError } from '../../core/errors.ts';

/** What `work` gives, or else the error with which its input was refused. */
export function unlessRefused<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
