import { InputError } from '../core/errors.ts';

/** The disk would not take what was written. Its message is written for a person. */
export class DiskError extends Error {
  override readonly name = 'DiskError';
}

const BAD_PATHS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to use this file.',
  EPERM: 'You do not have permission to use this file.',
  EROFS: 'This disk is read-only.',
  ENAMETOOLONG: 'This name is too long for a file.',
  ELOOP: 'This link leads back to itself.',
};

const DISK_FAULTS: Readonly<Record<string, string>> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  EFBIG: 'The disk has no room for a file this large.',
  EIO: 'The disk has failed.',
};

/** Puts a failure to read or write into plain words, if it is one that the user can put right. */
export function explained(place: string, error: NodeJS.ErrnoException): Error {
  const [message, fault] = [BAD_PATHS[error.code ?? ''], DISK_FAULTS[error.code ?? '']];
  if (message !== undefined) return new InputError([{ place, message }]);
  return fault === undefined ? error : new DiskError(`${place}  ${fault}`);
}

/** For a promise's `catch`. */
export const failedAt =
  (place: string) =>
  (error: NodeJS.ErrnoException): never => {
    throw explained(place, error);
  };
