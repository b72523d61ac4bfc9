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
  /** Why the server turned the latest attempt away, if it answered. */
  readonly refusal = signal<string | null>(null);
  readonly #socket: Socket<PushEvents, Record<string, never>>;
  readonly #closed = new AbortController();

  constructor(table: string, token: string, onUpdate: (update: Update) => void) {
    const { origin, pathname } = serverUrl('socket.io/');
    this.#socket = io(origin, {
      path: pathname,
      auth: { table, token },
      forceNew: true,
      // Polling comes first, and a WebSocket takes over only once it has carried a probe both
      // ways. The other way round, a proxy that held the upgrade would raise no error to act on.
      transports: ['polling', 'websocket'],
      tryAllTransports: true,
      reconnectionDelay: FIRST_RETRY_MS,
      reconnectionDelayMax: LONGEST_RETRY_MS,
    });
    this.#socket
      .on('update', (update) => {
        onUpdate(update);
        this.state.value = 'connected';
        this.refusal.value = null;
      })
      .on('dismissed', () => this.#dismiss())
      .on('disconnect', (reason) => {
        if (reason === 'ping timeout') this.#allowWebSocket(false);
        this.#lose();
      })
      .on('connect_error', (error: Error & { data?: ErrorReply }) => {
        const code = error.data?.error.code;
        if (code === 'unauthorized' || code === 'not-found') return this.#dismiss();
        this.refusal.value = error.data?.error.message ?? null;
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

  /** For when a push is overdue. A proxy may pass a WebSocket's first words and no more. */
  renewByPolling(): void {
    this.#allowWebSocket(false);
    this.renew();
  }

  close(): void {
    this.#closed.abort();
    this.#socket.close();
  }

  #allowWebSocket(allowed: boolean): void {
    this.#socket.io.opts.upgrade = allowed;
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
    const onNewNetwork = (): void => {
      this.#allowWebSocket(true);
      this.renew();
    };
    addEventListener('online', onNewNetwork, { signal: until });
  }
}
