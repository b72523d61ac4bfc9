import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { io, type Socket } from 'socket.io-client';
import type { NewTable } from '../src/protocol/table-view.ts';

const scenarioOf = (ruleset: string, weapon: string): object => ({
  ruleset,
  fighters: ['Red', 'Blue'].map((name) => ({ name, count: 2, hp: 10_000, weapons: [weapon] })),
});

/** Fights of four that last as long as any benchmark. */
export const scenarios = [scenarioOf('blood', 'Spear'), scenarioOf('stamina', 'Arming Sword')];

export interface Client {
  call(path: string, token: string, body?: object): Promise<string>;
  create(body: object): Promise<NewTable>;
  listen(table: string, token: string): Socket;
  close(): void;
}

/** Through `node:http`, since `fetch` would take more of this machine than the server does. */
export function clientOf(url: string): Client {
  // Fewer than the server's backlog of connections, which a machine that falls behind would fill.
  const agent = new Agent({ keepAlive: true, maxSockets: 256 });

  async function call(path: string, token: string, body?: object): Promise<string> {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const sent = request(url + path, { method: body ? 'POST' : 'GET', headers, agent });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    const reply = await text(response);
    if (response.statusCode >= 300) throw new Error(reply);
    return reply;
  }

  return {
    call,
    create: async (body) => JSON.parse(await call('/api/tables', '', body)),
    listen: (table, token) =>
      io(url, {
        auth: { table, token },
        transports: ['websocket'],
        forceNew: true,
        reconnection: false,
      }),
    close: () => agent.destroy(),
  };
}
