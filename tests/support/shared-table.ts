import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { root } from './cli.ts';
import { serve } from './server.ts';

export const sample = (name) => parse(readFileSync(join(root, `scenarios/${name}.yaml`), 'utf8'));

export const staminaDuel = {
  ruleset: 'stamina',
  fighters: [
    { name: 'Maren', weapons: ['Arming Sword'] },
    { name: 'Osk', weapons: ['Greataxe'] },
  ],
};

export const bloodDuel = {
  ruleset: 'blood',
  fighters: [
    { name: 'Maren', initiative: 6, hp: 20, weapons: ['Shortsword'] },
    { name: 'Osk', initiative: 1, hp: 20, weapons: ['Axe'] },
  ],
};

/** One server for all the tests of a file. Its fields are set once they start. */
export function serverForFile() {
  const server = { url: '', data: '', output: () => '', stop: async () => {} };
  beforeAll(async () => {
    server.data = mkdtempSync(join(tmpdir(), 'quillon-'));
    Object.assign(server, await serve(server.data));
  });
  afterAll(async () => {
    await server.stop();
    rmSync(server.data, { recursive: true, force: true, maxRetries: 3 });
  });
  return server;
}

/** A body that is a string is sent as it is. Without one, the request is a GET. */
export async function call(
  url,
  { token, body, method = body === undefined ? 'GET' : 'POST', headers } = {},
) {
  const response = await fetch(url, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
}

function succeeded({ status, text, body }) {
  if (status >= 300) throw new Error(`The server answered ${status}: ${text}`);
  return body;
}

/** Someone who holds a token. `get` and `post` give any response; the rest expect success. */
export function person(url, id, token) {
  const base = `${url}/api/tables/${id}`;
  const get = (path = '') => call(base + path, { token });
  const post = (path, body) => call(base + path, { token, body });
  const view = async () => succeeded(await get());
  const send = async (path, body) => succeeded(await post(path, body));
  return {
    token,
    get,
    post,
    view,
    send,
    delete: () => call(base, { token, method: 'DELETE' }),
    edit: (edit) => send('/edits', { edit }),
    async pick(option, fighter) {
      const { requests } = await view();
      const request = requests.find((open) => fighter === undefined || open.fighter === fighter);
      return send('/picks', { request: request.id, option });
    },
    /** Connects for the rest of the test, and resolves with the first push. */
    async listen() {
      const socket = io(url, {
        auth: { table: id, token },
        transports: ['websocket'],
        forceNew: true,
      });
      onTestFinished(() => void socket.close());
      const heard = {
        socket,
        updates: [],
        dismissed: false,
        view: () => heard.updates.at(-1).view,
      };
      socket.on('update', (update) => heard.updates.push(update));
      socket.on('dismissed', () => Object.assign(heard, { dismissed: true }));
      await new Promise((resolve, reject) =>
        socket.once('update', resolve).once('connect_error', reject),
      );
      return heard;
    },
  };
}

/** Opens a table from a scenario, or from `{ record }`. */
export async function openTable({ url }, given) {
  const body = given.record ? given : { scenario: given };
  const created = succeeded(await call(`${url}/api/tables`, { body }));
  return { ...created, ...peopleAt(url, created) };
}

export const peopleAt = (url, { id, code, gmToken, seats }) => ({
  gm: person(url, id, gmToken),
  seat: (name) => person(url, id, seats.find(({ fighter }) => fighter === name).token),
  /** Joins by the code, and claims any fighters named. */
  async join(name, ...fighters) {
    const { token } = succeeded(await call(`${url}/api/join`, { body: { code, name } }));
    const player = person(url, id, token);
    for (const fighter of fighters) await player.send('/claims', { fighter });
    return { ...player, id: (await player.view()).you };
  },
});

/** Gives the first option, which attacks, to every request until `done`. */
export async function playUntil(people, done = (view) => view.result !== null) {
  for (let turn = 0; turn < 5_000; turn++) {
    for (const one of people) {
      const view = await one.view();
      if (done(view)) return view;
      const request = view.requests.find(({ answered }) => !answered);
      if (request) await one.send('/picks', { request: request.id, option: 0 });
    }
  }
  throw new Error('The fight went on and on.');
}
