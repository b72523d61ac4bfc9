import { IncomingMessage } from 'node:http';

/**
 * Once anything listens for upgrades, Node hands it every request that offers one, such as an offer
 * of HTTP/2, and no route sees the request. These count only a WebSocket as an upgrade.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  #offersUpgrade = false;

  get upgrade(): boolean {
    return this.#offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean | null) {
    // The base class sets this before the field exists.
    if (#offersUpgrade in this) this.#offersUpgrade = offered === true;
  }
}
