import type { FastifyReply } from 'fastify';
import { InputError } from '../../core/errors.ts';
import { StaleRequestError } from '../../match/requests.ts';
import { type ErrorReply, Refusal, STATUS_OF } from '../../protocol/refusal.ts';
import { StorageError } from '../store.ts';

/** What a client is told of a failure. Of one that is not its doing, it learns no details. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof StaleRequestError) return new Refusal('stale', error.message);
  if (error instanceof InputError) return new Refusal('bad-input', error.message);
  if (error instanceof StorageError) return new Refusal('storage', error.reason);
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status === STATUS_OF['not-json']) {
    return new Refusal('not-json', 'Send JSON, with the header "Content-Type: application/json".');
  }
  if (status === STATUS_OF['precondition-failed']) {
    return new Refusal('precondition-failed', 'The file is not the one that this request expects.');
  }
  if (status === STATUS_OF['bad-range'])
    return new Refusal('bad-range', 'The file has no such range of bytes.');
  if (status < 500) return new Refusal('bad-input', 'The server cannot read this request.');
  return new Refusal('internal', 'The server has failed. Its log says why.');
}

export const errorReply = ({ code, message }: Refusal): ErrorReply => ({
  error: { code, message },
});

export function refuse(reply: FastifyReply, refusal: Refusal): void {
  if (refusal.code === 'unauthorized') reply.header('www-authenticate', 'Bearer');
  // Closing on a client that is still sending would give it a reset in place of this answer.
  reply.removeHeader('connection');
  reply.code(STATUS_OF[refusal.code]).send(errorReply(refusal));
}
