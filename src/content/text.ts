import { InputError } from '../core/errors.ts';

/** Refuses input of more than `limit` bytes, before any of it is read. */
export function checkSize(source: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const message = `This is larger than the limit of ${limit / 2 ** 20} MB.`;
  throw new InputError([{ place: source, message }]);
}
