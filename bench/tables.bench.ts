import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Socket } from 'socket.io-client';
import { at, range } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { Match } from '../src/match/match.ts';
import { makeRecord } from '../src/match/record.ts';
import type { Update } from '../src/protocol/table-view.ts';
import { blood } from '../src/rulesets/blood/index.ts';
import { percentile } from './measure.ts';
import { report } from './report.ts';
import { clientOf, scenarios } from './table-client.ts';
import type { Usage } from './table-server.ts';

const TABLES = 500;
const WARM_SECONDS = 5;
const SECONDS = 20;
const IDLE_MS = 10_000;
const STEPS_TIMED = 40;
const FIGHTS_TIMED = 10;

const folder = mkdtempSync(join(tmpdir(), 'quillon-bench-'));
const server = fork(new URL('./table-server.js', import.meta.url), [folder, `${IDLE_MS}`], {
  execArgv: ['--expose-gc'],
});
const [url = '']: string[] = await once(server, 'message');
const { call, create, listen, close } = clientOf(url);

async function usage(): Promise<Usage> {
  server.send('usage');
  return (await once(server, 'message'))[0];
}

interface Phone {
  readonly socket: Socket;
  readonly token: string;
  revision: number;
  requests: readonly string[];
}

async function connect(table: string, token: string): Promise<Phone> {
  const socket = listen(table, token);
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

/** In a process of its own, or making the input would hold up the phones that are timed. */
async function makeTrouble(): Promise<void> {
  const [status] = await once(fork(new URL('./table-trouble.js', import.meta.url), [url]), 'exit');
  if (status !== 0) throw new Error('The worst input was not sent.');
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
      // Either will do: the second allows for a slower machine.
      ...(share === 0.99 && { target: { atMost: Math.max(50, 5 * percentile(few, share)) } }),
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
  close();
  server.disconnect();
  await once(server, 'exit');
  rmSync(folder, { recursive: true });
}
