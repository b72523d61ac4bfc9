import { InputError } from '../core/errors.ts';

/** The `code` of each error that the server gives, with its HTTP status. */
export const STATUS_OF = {
  'bad-input': 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  stale: 409,
  taken: 409,
  'precondition-failed': 412,
  'too-large': 413,
  'not-json': 415,
  'bad-range': 416,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
  storage: 507,
} as const;

export type RefusalCode = keyof typeof STATUS_OF;

/** A request that the server turns down. Like any InputError, it has changed nothing. */
export class Refusal extends InputError {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The body of every error. */
export interface ErrorReply {
  readonly error: { readonly code: RefusalCode; readonly message: string };
}
