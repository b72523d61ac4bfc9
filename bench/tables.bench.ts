import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { io, type Socket } from 'socket.io-client';
import { at, range } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { Match } from '../src/match/match.ts';
import { makeRecord } from '../src/match/record.ts';
import type { NewTable, Update } from '../src/protocol/table-view.ts';
import { blood } from '../src/rulesets/blood/index.ts';
import { percentile } from './measure.ts';
import { report } from './report.ts';
import type { Usage } from './table-server.ts';

const TABLES = 500;
const WARM_SECONDS = 5;
const SECONDS = 20;
const IDLE_MS = 10_000;
const STEPS_TIMED = 40;
const FIGHTS_TIMED = 10;

const scenarioOf = (ruleset: string, weapon: string): object => ({
  ruleset,
  fighters: ['Red', 'Blue'].map((name) => ({ name, count: 2, hp: 10_000, weapons: [weapon] })),
});
const scenarios = [scenarioOf('blood', 'Spear'), scenarioOf('stamina', 'Arming Sword')];

// Real phones do not all stop at once to collect their garbage, so this process should not.
setFlagsFromString('--heap-growing-percent=1000');

const folder = mkdtempSync(join(tmpdir(), 'quillon-bench-'));
const server = fork(new URL('./table-server.js', import.meta.url), [folder, `${IDLE_MS}`]);
const [url]: string[] = await once(server, 'message');
/** Fewer than the server's backlog of connections, which a machine that falls behind would fill. */
const agent = new Agent({ keepAlive: true, maxSockets: 256 });

async function usage(): Promise<Usage> {
  server.send('usage');
  return (await once(server, 'message'))[0];
}

/** Through `node:http`, since `fetch` would take more of this machine than the server does. */
async function call(path: string, token: string, body?: object): Promise<string> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const sent = request(url + path, { method: body ? 'POST' : 'GET', headers, agent });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  const reply = await text(response);
  if (response.statusCode >= 300) throw new Error(reply);
  return reply;
}

const create = async (body: object): Promise<NewTable> =>
  JSON.parse(await call('/api/tables', '', body));

interface Phone {
  readonly socket: Socket;
  readonly token: string;
  revision: number;
  requests: readonly string[];
}

async function connect(table: string, token: string): Promise<Phone> {
  const socket = io(url, { auth: { table, token }, transports: ['websocket'], forceNew: true });
  const phone: Phone = { socket, token, revision: 0, requests: [] };
  socket.on('update', ({ view }: Update) => {
    phone.revision = view.revision;
    phone.requests = view.requests.map((open) => open.id);
  });
  await new Promise((resolve) => socket.once('update', resolve));
  return phone;
}

/** Sends every pick that a step needs, and times how long the last phone takes to be shown it. */
async function step(id: string, phones: readonly Phone[]): Promise<number> {
  const { revision } = at(phones, 0);
  const start = performance.now();
  const shown = phones.map(
    ({ socket }) =>
      new Promise<number>((resolve) => {
        socket.on('update', function watch({ view }: Update) {
          if (view.revision === revision) return;
          socket.off('update', watch);
          resolve(performance.now() - start);
        });
      }),
  );
  const picks = phones.flatMap(({ token, requests }) =>
    requests.map((open) => call(`/api/tables/${id}/picks`, token, { request: open, option: 0 })),
  );
  await Promise.all(picks);
  return Math.max(...(await Promise.all(shown)));
}

/** Plays tables of four phones, each a step a second, spread evenly over the second. */
async function load(count: number, beside?: () => Promise<unknown>): Promise<number[]> {
  const tables = [];
  for (const index of range(0, count - 1)) {
    const { id, seats } = await create({ scenario: at(scenarios, index % scenarios.length) });
    tables.push({ id, phones: await Promise.all(seats.map(({ token }) => connect(id, token))) });
  }
  const times: number[] = [];
  const start = performance.now();
  const trouble = sleep(1000 * WARM_SECONDS).then(beside);
  await Promise.all(
    tables.map(async ({ id, phones }, index) => {
      for (const second of range(0, WARM_SECONDS + SECONDS - 1)) {
        await sleep(Math.max(0, start + 1000 * (second + index / count) - performance.now()));
        const time = await step(id, phones);
        if (second >= WARM_SECONDS) times.push(time);
      }
    }),
  );
  await trouble;
  for (const { socket } of tables.flatMap(({ phones }) => phones)) socket.close();
  return times;
}

/** The times of the next few steps at a table whose fight already has `length` steps. */
async function stepsAfter(length: number): Promise<number[]> {
  const match = new Match(blood, at(scenarios, 0), { random: seededRandom(1) });
  while (match.revision < length) match.answer(at(match.requests(), 0).id, { option: 0 });
  const { id, gmToken } = await create({ record: makeRecord(match) });
  const phone = await connect(id, gmToken);
  const times = [];
  for (const _ of range(1, STEPS_TIMED)) times.push(await step(id, [phone]));
  phone.socket.close();
  return times;
}

/** Legal input that asks all it can of the server. What is refused does not matter here. */
async function makeTrouble(): Promise<void> {
  const record = makeRecord(new Match(blood, at(scenarios, 0), { random: seededRandom(1) }));
  const rats = { kind: 'add', fighters: [{ name: 'Rat', count: 190, initiative: 3, damage: '1' }] };
  const undone = range(1, 8_000).flatMap(() => [
    { kind: 'edit', edit: rats },
    { kind: 'undo', to: 0 },
  ]);
  const checks = new Array(150_000).fill({ kind: 'check', check: '1d6', faces: [3] });
  const duel = (hp: number): object => ({
    ruleset: 'stamina',
    fighters: ['Red', 'Blue'].map((name) => ({ name, hp, weapons: ['Knife'], bot: 'best' })),
  });
  const { id, code, gmToken } = await create({ scenario: at(scenarios, 0) });
  const sockets: Socket[] = [];
  const listen = (token: string): number =>
    sockets.push(
      io(url, {
        auth: { table: id, token },
        transports: ['websocket'],
        forceNew: true,
        reconnection: false,
      }),
    );
  for (const _ of range(1, 1_000)) listen(gmToken);
  await Promise.allSettled([
    create({ scenario: readFileSync('tests/fixtures/failing/bot-stalemate.yaml', 'utf8') }),
    create({ record: { ...record, steps: undone } }),
    ...range(1, 12).map(() => create({ record: { ...record, steps: checks } })),
    ...range(60, 63).map((hp) => create({ scenario: duel(hp) })),
    ...range(1, 390).map(async () =>
      listen(JSON.parse(await call('/api/join', '', { code })).token),
    ),
  ]);
  for (const socket of sockets) socket.close();
}

try {
  const few = await load(TABLES / 50);
  const before = await usage();
  const many = await load(TABLES);
  const busy = await usage();
  for (const share of [0.5, 0.99]) {
    report({
      name: `${TABLES} tables of 4 phones, pick to push, ${100 * share}th percentile`,
      figure: percentile(many, share),
      unit: 'ms',
      ...(share === 0.99 && { target: { atMost: 50 } }),
      baseline: { name: `${TABLES / 50} tables`, figure: percentile(few, share) },
    });
  }
  report({
    name: `${TABLES} tables, the server's peak resident memory`,
    figure: busy.peakMegabytes,
    unit: 'MB',
    target: { atMost: 400 },
    baseline: { name: `${TABLES / 50} tables`, figure: before.peakMegabytes },
  });

  report({
    name: `${TABLES} tables, the server's processor time for a step, set-up included`,
    figure: (busy.cpuMs - before.cpuMs) / (TABLES * (WARM_SECONDS + SECONDS)),
    unit: 'ms',
  });

  const short: number[] = [];
  const long: number[] = [];
  for (const _ of range(1, FIGHTS_TIMED)) {
    short.push(...(await stepsAfter(50)));
    long.push(...(await stepsAfter(5_000)));
  }
  report({
    name: 'A step after 5,000 steps, pick to push, median',
    figure: percentile(long, 0.5),
    unit: 'ms',
    baseline: { name: 'after 50', figure: percentile(short, 0.5) },
    ratioTarget: { atMost: 1.25 },
  });

  const army = (name: string): object => ({
    name,
    count: 100,
    hp: 10_000,
    damage: '1d4',
    bot: 'smart',
  });
  const battle = await create({
    scenario: { ruleset: 'blood', fighters: [army('Red'), army('Blue')] },
  });
  const beside = await stepsAfter(50);
  await call(`/api/tables/${battle.id}/edits`, battle.gmToken, { edit: { kind: 'end' } });
  report({
    name: 'A step while 200 bots fight at another table, pick to push, median',
    figure: percentile(beside, 0.5),
    unit: 'ms',
    target: { atMost: 50 },
    baseline: { name: 'on a quiet server', figure: percentile(short, 0.5) },
  });

  const loaded = await usage();
  await sleep(1.2 * IDLE_MS);
  report({
    name: "The server's heap once every table is idle",
    figure: (await usage()).heapMegabytes,
    unit: 'MB',
    baseline: { name: 'with them in memory', figure: loaded.heapMegabytes },
  });

  const troubled = await load(TABLES / 50, makeTrouble);
  for (const share of [0.5, 0.99]) {
    report({
      name: `${TABLES / 50} tables beside all the worst input at once, ${100 * share}th percentile`,
      figure: percentile(troubled, share),
      unit: 'ms',
      baseline: { name: 'on a quiet server', figure: percentile(few, share) },
    });
  }
} finally {
  agent.destroy();
  server.disconnect();
  await once(server, 'exit');
  rmSync(folder, { recursive: true });
}
