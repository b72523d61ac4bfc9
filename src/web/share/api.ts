import { InputError } from '../../core/errors.ts';
import { type ErrorReply, Refusal } from '../../protocol/refusal.ts';

/** A request that has hung this long is taken as lost, as when a phone changes network. */
const TIMEOUT_MS = 30_000;

/** No Quillon server answered. What was sent may or may not have arrived. */
export class Unreachable extends InputError {
  override readonly name = 'Unreachable';

  constructor() {
    super('The server cannot be reached. Check the connection, and that it is still running.');
  }
}

/** The server is wherever the page came from, which may be a sub-path behind a proxy. */
export const serverUrl = (path: string): URL => new URL(path, document.baseURI);

export interface Sending {
  readonly token?: string | undefined;
  readonly body?: object;
  /** By default POST if there is a body, and else GET. */
  readonly method?: string;
}

/** Rejects with a Refusal or with Unreachable. */
export async function call<Reply>(
  path: string,
  { token, body, method }: Sending = {},
): Promise<Reply> {
  const headers = new Headers();
  if (token) headers.set('authorization', `Bearer ${token}`);
  if (body) headers.set('content-type', 'application/json');
  const reply: Reply & Partial<ErrorReply> = await fetch(serverUrl(path), {
    method: method ?? (body ? 'POST' : 'GET'),
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json())
    // A proxy or a static host answers with a page, which is no answer either.
    .catch(() => Promise.reject(new Unreachable()));
  if (reply.error) throw new Refusal(reply.error.code, reply.error.message);
  return reply;
}

/** Whether the server has answered that a table is not there, or that a pass does not open it. */
export const isClosed = (error: unknown): boolean =>
  error instanceof Refusal && ['not-found', 'unauthorized', 'forbidden'].includes(error.code);

export const tablePath = (id: string): string => `api/tables/${encodeURIComponent(id)}`;

export type Health =
  | { readonly state: 'well' | 'missing' }
  /** It answers, but cannot read or store tables. */
  | { readonly state: 'failing'; readonly cause: string };

export const serverHealth = (): Promise<Health> =>
  call<{ ok?: boolean }>('healthz').then(
    ({ ok }) => ({ state: ok === true ? 'well' : 'missing' }),
    (error: unknown) =>
      error instanceof Refusal && error.code === 'unavailable'
        ? { state: 'failing', cause: error.message }
        : { state: 'missing' },
  );

export const hasServer = async (): Promise<boolean> => (await serverHealth()).state !== 'missing';
