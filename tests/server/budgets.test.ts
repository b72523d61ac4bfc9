import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GM, stamina } from 'quillon';
import { Tinypool } from 'tinypool';
import { expect, onTestFinished, test } from 'vitest';
import { binary, root, scratchFolder } from '../support/cli.ts';
import { watchServer } from '../support/server.ts';
import { bloodDuel, call, openTable, playUntil } from '../support/shared-table.ts';

const PATIENT = { timeout: 150_000, interval: 500 };

/** A server whose heap is capped, so that it dies if a table takes too much. */
async function startWithin(megabytes, data = scratchFolder()) {
  const args = ['--host', '127.0.0.1', '--port', '0', '--data', data];
  const server = await watchServer(
    spawn(process.execPath, [`--max-old-space-size=${megabytes}`, binary, ...args]),
  );
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

async function expectToPlayOn(server) {
  const { gm } = await openTable(server, bloodDuel);
  expect((await playUntil([gm])).result.winner).not.toBeNull();
}

const recordOf = async (server, steps) => ({
  ...(await (await openTable(server, bloodDuel)).gm.get('/record')).body,
  steps,
});

test('200 bots that cannot hurt each other are called off', async () => {
  const server = await startWithin(256);
  const { gm } = await openTable(
    server,
    readFileSync(join(root, 'tests/fixtures/failing/bot-stalemate.yaml'), 'utf8'),
  );
  await expectToPlayOn(server);
  await expect.poll(async () => (await gm.view()).result, PATIENT).toMatchObject({ winner: null });
});

/** Steps that take 150 kB of memory each time, and only 150 bytes to send. */
function addedAndUndone(times) {
  const rats = { kind: 'add', fighters: [{ name: 'Rat', count: 198, initiative: 3, damage: '1' }] };
  return Array.from({ length: times }, () => [
    { kind: 'edit', edit: rats },
    { kind: 'undo', to: 0 },
  ]).flat();
}

test('a small record that adds 198 fighters and undoes it, 8,000 times, is refused', async () => {
  const server = await startWithin(256);
  const record = await recordOf(server, addedAndUndone(8_000));
  const { status, text } = await call(`${server.url}/api/tables`, { body: { record } });
  expect([status, text]).toEqual([413, expect.stringContaining("of the server's memory")]);
  await expectToPlayOn(server);
});

test('many small records, each within its budget, cannot add up, when sent or when loaded', async () => {
  const data = scratchFolder();
  const server = await startWithin(256, data);
  const body = { record: await recordOf(server, addedAndUndone(200)) };
  const replies = await Promise.all(
    Array.from({ length: 40 }, () => call(`${server.url}/api/tables`, { body })),
  );
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([201, 503]));
  await server.stop();

  const again = await startWithin(256, data);
  const tables = replies.filter(({ status }) => status === 201);
  const views = await Promise.all(
    tables.map(({ body: { id, gmToken } }) =>
      call(`${again.url}/api/tables/${id}`, { token: gmToken }),
    ),
  );
  expect(views.map((view) => view.body.revision)).toEqual(tables.map(() => 400));
  await expectToPlayOn(again);
});

test('twelve large records sent at once are taken in one by one', async () => {
  const server = await startWithin(512);
  const check = {
    kind: 'check',
    check: '1d6',
    faces: [3],
    note: 'A long story. '.repeat(35).trim(),
  };
  const body = JSON.stringify({ record: await recordOf(server, new Array(36_000).fill(check)) });
  expect(body.length).toBeGreaterThan(19e6);
  const uploads = Array.from({ length: 12 }, () => call(`${server.url}/api/tables`, { body }));
  await expectToPlayOn(server);
  expect((await Promise.all(uploads)).map(({ status }) => status)).toEqual(new Array(12).fill(201));
});

test('smart stands in for best in four large duels, and a small one gets best play', async () => {
  const server = await startWithin(256);
  const duel = (hp) => ({
    ruleset: 'stamina',
    fighters: [
      { name: 'Ada', hp, weapons: ['Knife'] },
      { name: 'Bot', hp, weapons: ['Knife'], bot: 'best' },
    ],
  });
  const story = async ({ gm }) => (await gm.get('/log')).text;
  const large = await Promise.all([120, 121, 122, 123].map((hp) => openTable(server, duel(hp))));
  for (const table of large) {
    await table.gm.pick(0);
    await expect.poll(() => story(table), PATIENT).toContain('The smart bot stands in for Bot');
  }
  const [maren, osk] = bloodDuel.fighters;
  const small = { ...bloodDuel, fighters: [{ ...maren, bot: 'best' }, osk] };
  const isPlayedByBest = async () => {
    const table = await openTable(server, small);
    await expect.poll(() => story(table), PATIENT).toContain('Maren attacks');
    return !(await story(table)).includes('stands in');
  };
  await expect.poll(isPlayedByBest, PATIENT).toBe(true);
});

test("a bot's thread gives up a solution of over 250 MB, which the solver itself would take on", async () => {
  const thread = new Tinypool({
    filename: join(root, 'dist/cli/bots.worker.js'),
    workerData: [],
    maxThreads: 1,
    minThreads: 1,
  });
  onTestFinished(() => thread.destroy());
  const optionAt = (hp) => {
    const fighters = ['Ada', 'Bot'].map((name) => ({ name, hp, stamina: 2, weapons: ['Knife'] }));
    const { state } = stamina.start(stamina.schema.parse({ ruleset: 'stamina', fighters }));
    return thread.run({
      view: stamina.view(state, GM),
      ask: stamina.node(state).asks[0],
      hurry: false,
    });
  };
  expect([await optionAt(700), await optionAt(7)]).toEqual([null, expect.any(Number)]);
});

test('400 people who connect to one table are pushed to in batches', async () => {
  const server = await startWithin(256);
  // With bots for both fighters no seat has a token, so the table has room for 400 guests.
  const table = await openTable(server, {
    ...bloodDuel,
    fighters: bloodDuel.fighters.map((fighter) => ({ ...fighter, bot: 'smart' })),
  });
  const people = [];
  for (let count = 0; count < 400; count++) people.push(await table.join(`Guest ${count}`));
  const heard = await Promise.all(people.map((person) => person.listen()));
  await expectToPlayOn(server);
  const present = (one) => one.view().people.filter(({ connected }) => connected).length;
  await expect.poll(() => Math.min(...heard.map(present)), PATIENT).toBe(400);
  expect(heard.reduce((pushes, { updates }) => pushes + updates.length, 0)).toBeLessThan(8_000);
});

test('one token may have 16 sockets, and another once one has closed', async () => {
  const server = await startWithin(256);
  const { gm } = await openTable(server, bloodDuel);
  const tries = await Promise.allSettled(Array.from({ length: 1_000 }, () => gm.listen()));
  const heard = tries.flatMap(({ value }) => value ?? []);
  expect(heard).toHaveLength(16);
  expect(tries.find(({ reason }) => reason).reason.data.error.code).toBe('rate-limited');
  heard[0].socket.close();
  await expect.poll(() => gm.listen().then(Boolean, () => false)).toBe(true);
});
