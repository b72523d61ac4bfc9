import { signal } from '@preact/signals';
import { io, type Socket } from 'socket.io-client';
import type { ErrorReply } from '../../protocol/refusal.ts';
import type { PushEvents, Update } from '../../protocol/table-view.ts';
import { serverUrl } from './api.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2_000;
/** A page that was out of sight for this long may have slept, and its connection with it. */
const NAP_MS = 10_000;

export type LinkState = 'connecting' | 'connected' | 'lost' | 'dismissed';

/** The connection on which a table's pushes arrive. It comes back by itself until dismissed. */
export class Link {
  readonly state = signal<LinkState>('connecting');
  readonly #socket: Socket<PushEvents, Record<string, never>>;
  readonly #closed = new AbortController();

  constructor(table: string, token: string, onUpdate: (update: Update) => void) {
    const { origin, pathname } = serverUrl('socket.io/');
    this.#socket = io(origin, {
      path: pathname,
      auth: { table, token },
      forceNew: true,
      // Polling is for the proxy that does not pass WebSockets.
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnectionDelay: FIRST_RETRY_MS,
      reconnectionDelayMax: LONGEST_RETRY_MS,
    });
    this.#socket
      .on('update', (update) => {
        onUpdate(update);
        this.state.value = 'connected';
      })
      .on('dismissed', () => this.#dismiss())
      .on('disconnect', () => this.#lose())
      .on('connect_error', (error: Error & { data?: ErrorReply }) => {
        const code = error.data?.error.code;
        if (code === 'unauthorized' || code === 'not-found') return this.#dismiss();
        this.#lose();
        // Socket.IO tries again by itself, except where the server has refused.
        if (code !== undefined) setTimeout(() => this.renew(), LONGEST_RETRY_MS);
      });
    this.#renewOnWaking();
  }

  get closed(): boolean {
    return this.#closed.signal.aborted;
  }

  /** Connects afresh, which brings a whole view. A dead connection can look alive for a while. */
  renew(): void {
    if (!this.closed) this.#socket.disconnect().connect();
  }

  close(): void {
    this.#closed.abort();
    this.#socket.close();
  }

  #lose(): void {
    if (!this.closed) this.state.value = 'lost';
  }

  #dismiss(): void {
    this.close();
    this.state.value = 'dismissed';
  }

  #renewOnWaking(): void {
    const { signal: until } = this.#closed;
    let hiddenAt = Date.now();
    const onVisibility = (): void => {
      if (document.hidden) hiddenAt = Date.now();
      else if (Date.now() - hiddenAt > NAP_MS || !this.#socket.connected) this.renew();
    };
    document.addEventListener('visibilitychange', onVisibility, { signal: until });
    addEventListener('online', () => this.renew(), { signal: until });
  }
}
