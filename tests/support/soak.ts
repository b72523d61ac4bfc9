import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { at } from '../../src/core/lists.ts';
import type { LogEntry } from '../../src/match/log.ts';
import type { FightRecord } from '../../src/match/record.ts';
import type { Request } from '../../src/match/requests.ts';
import type { LogPage, NewTable, TableView, Update } from '../../src/protocol/table-view.ts';
import { serve } from './server.ts';

const LONGEST_LIFE_MS = 400;
const LONGEST_THOUGHT_MS = 30;
const RETRY_MS = 50;
const STALLED_MS = 60_000;

/** Fights that outlast a few hundred kills, with three people and a bot in each. */
const scenarios = Object.entries({ stamina: 'Knife', blood: 'Dagger' }).map(
  ([ruleset, weapon]) => ({
    ruleset,
    fighters: [
      { name: 'Player', count: 3, hp: 10_000, weapons: [weapon] },
      { name: 'Bot', hp: 10_000, weapons: [weapon], bot: 'smart' },
    ],
  }),
);

async function call<T>(url: string, token: string, body?: object): Promise<T> {
  const response = await fetch(url, {
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  const text = await response.text();
  assert.ok(response.ok, `${url} answered ${response.status}: ${text}`);
  return JSON.parse(text);
}

/** A player who answers each request just once, and remembers all that the server has said. */
class Phone {
  readonly acknowledged = new Map<string, { request: Request; option: number }>();
  readonly heard = new Map<number, LogEntry['lines']>();
  revision = 0;
  failure: unknown;
  readonly url: string;
  readonly token: string;
  readonly #answering = new Map<string, Promise<void>>();
  readonly #socket: Socket;
  #closed = false;

  constructor(server: string, table: string, token: string) {
    this.url = `${server}/api/tables/${table}`;
    this.token = token;
    const timing = { reconnectionDelay: RETRY_MS, reconnectionDelayMax: 4 * RETRY_MS };
    this.#socket = io(server, {
      auth: { table, token },
      transports: ['websocket'],
      forceNew: true,
      ...timing,
    });
    this.#socket.on('update', ({ view, log }: Update) => {
      this.revision = Math.max(this.revision, view.revision);
      for (const { revision, lines } of log) this.heard.set(revision, lines);
      for (const request of view.requests.filter(({ id }) => !this.#answering.has(id))) {
        this.#answering.set(request.id, this.#answer(request));
      }
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#socket.close();
    await Promise.all(this.#answering.values());
  }

  async #answer(request: Request): Promise<void> {
    const option = randomInt(request.options.length);
    await sleep(randomInt(LONGEST_THOUGHT_MS));
    while (!this.#closed && !this.failure) {
      try {
        const view = await call<TableView>(`${this.url}/picks`, this.token, {
          request: request.id,
          option,
        });
        this.revision = Math.max(this.revision, view.revision);
        this.acknowledged.set(request.id, { request, option });
        return;
      } catch (error) {
        // Only a broken connection is expected: an answer sent again must never be refused.
        if (error instanceof assert.AssertionError) this.failure = error;
        await sleep(RETRY_MS);
      }
    }
  }
}

/** Waits until every table has moved on by itself. A lost pick would stall one for good. */
async function progress(phones: readonly Phone[]): Promise<void> {
  const before = phones.map(({ revision }) => revision);
  const deadline = Date.now() + STALLED_MS;
  while (phones.some(({ revision }, index) => revision === before[index])) {
    for (const { failure } of phones) assert.ifError(failure);
    assert.ok(Date.now() < deadline, 'A table has stalled.');
    await sleep(RETRY_MS);
  }
}

/** Checks a phone's memory against the table as it ended up. */
async function audit(phone: Phone, record: FightRecord): Promise<void> {
  for (const [id, { request, option }] of phone.acknowledged) {
    const step = record.steps[Number(id.split('.')[1])];
    if (request.type === 'roll') assert.equal(step?.kind, 'roll');
    else if (step?.kind === 'picks') {
      const logged = step.picks.find(({ fighter }) => fighter === request.fighter);
      assert.deepEqual(logged?.pick, at(request.options, option).pick);
    } else {
      const { requests } = await call<TableView>(phone.url, phone.token);
      assert.deepEqual(requests, [{ ...request, answered: true, chosen: option }]);
    }
  }
  const unconfirmed = new Map(phone.heard);
  for (let from = 0; from <= record.steps.length; from += 500) {
    const page = await call<LogPage>(`${phone.url}/log?from=${from}&limit=500`, phone.token);
    for (const { revision, lines } of page.entries) {
      assert.deepEqual(unconfirmed.get(revision) ?? lines, lines);
      unconfirmed.delete(revision);
    }
  }
  assert.equal(unconfirmed.size, 0, 'A step that was pushed is gone.');
}

export interface SoakReport {
  readonly steps: number;
  readonly answers: number;
  readonly sealed: number;
}

/** Kills a busy server again and again, and throws if anything that it had told is lost. */
export async function soak(
  data: string,
  kills: number,
  onKill?: (count: number) => void,
): Promise<SoakReport> {
  let server = await serve(data);
  const { url, port } = server;
  const tables: { gmToken: string; phones: Phone[] }[] = [];
  const everyone = (): Phone[] => tables.flatMap(({ phones }) => phones);
  try {
    for (const scenario of [...scenarios, ...scenarios]) {
      const { id, gmToken, seats } = await call<NewTable>(`${url}/api/tables`, '', { scenario });
      tables.push({ gmToken, phones: seats.map(({ token }) => new Phone(url, id, token)) });
    }
    for (let kill = 1; kill <= kills; kill++) {
      // Half the kills come as the clients are still finding their way back.
      if (kill % 2 === 1) await progress(everyone());
      await sleep(randomInt(LONGEST_LIFE_MS));
      await server.stop('SIGKILL');
      onKill?.(kill);
      server = await serve(data, port);
    }
    await progress(everyone());
    await Promise.all(everyone().map((phone) => phone.close()));
    let steps = 0;
    for (const { gmToken, phones } of tables) {
      const record = await call<FightRecord>(`${at(phones, 0).url}/record`, gmToken);
      for (const phone of phones) await audit(phone, record);
      steps += record.steps.length;
    }
    const answers = everyone().flatMap(({ acknowledged }) => [...acknowledged.values()]);
    const sealed = answers.filter(({ request }) => request.type === 'pick' && request.secret);
    return { steps, answers: answers.length, sealed: sealed.length };
  } finally {
    await Promise.all(everyone().map((phone) => phone.close()));
    await server.stop();
  }
}
