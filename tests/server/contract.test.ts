import { describe, expect, test } from 'vitest';
import * as replies from '../../src/protocol/replies.ts';
import { quillonJson, scratchFile } from '../support/cli.ts';
import {
  bloodDuel,
  call,
  openTable,
  playUntil,
  sample,
  serverForFile,
  staminaDuel,
} from '../support/shared-table.ts';

const server = serverForFile();
const withBot = (scenario, bot, from = 0) => ({
  ...scenario,
  fighters: scenario.fighters.map((fighter, index) =>
    index < from ? fighter : { ...fighter, bot },
  ),
});

describe('a new table', () => {
  test.each([bloodDuel, staminaDuel])(
    'gives back each id in its views of $ruleset',
    async (duel) => {
      const [maren, osk] = duel.fighters;
      const fighters = [
        { ...maren, id: 'a7' },
        { ...osk, id: 'b', count: 2 },
      ];
      const table = await openTable(server, { ...duel, fighters });
      for (const viewer of [table.gm, table.seat('Maren')]) {
        const view = await viewer.view();
        for (const listed of [view.fighters, view.fight.fighters])
          expect(listed.map(({ id }) => id)).toEqual(['a7', 'b 1', 'b 2']);
      }
    },
  );

  test('has a seat for each fighter with no bot', async () => {
    const table = await openTable(server, sample('blood-ambush'));
    expect(table.seats.map(({ fighter }) => fighter)).toEqual([
      'Maren',
      'Osk',
      'Tamsin',
      'Wren',
      'Ogre',
    ]);
    expect(await table.gm.view()).toMatchObject({
      result: null,
      fighters: expect.arrayContaining([{ name: 'Osk', side: 'party', hp: 14 }]),
    });
  });

  test('may be given the text of a scenario file, with errors placed by line', async () => {
    const text =
      'ruleset: blood\nfighters:\n  - { name: A, weapons: [Axe] }\n  - { name: B, weapons: [Spear] }';
    expect((await openTable(server, text)).seats).toHaveLength(2);
    await expect(openTable(server, text.replace('Spear', 'Speer'))).rejects.toThrow('scenario:4:');
  });

  test('goes on from a record', async () => {
    const first = await openTable(server, bloodDuel);
    const view = await playUntil([first.gm], ({ revision }) => revision >= 4);
    const second = await openTable(server, { record: (await first.gm.get('/record')).body });
    expect(await second.gm.view()).toEqual(view);
  });
});

test.each(['blood-duel', 'stamina-duel'])(
  'seat tokens alone finish %s, and the record replays',
  async (name) => {
    const table = await openTable(server, sample(name));
    const { result } = await playUntil(table.seats.map(({ fighter }) => table.seat(fighter)));
    const record = scratchFile('record.json', (await table.gm.get('/record')).body);
    expect((await quillonJson('replay', record)).result).toEqual(result);
  },
);

describe('picks', () => {
  test('a seat answers only its own requests', async () => {
    const table = await openTable(server, staminaDuel);
    const { requests } = await table.seat('Maren').view();
    expect(requests.map(({ fighter }) => fighter)).toEqual(['Maren']);
    const stolen = await table.seat('Osk').post('/picks', { request: requests[0].id, option: 0 });
    expect(stolen.status).toBe(403);
  });

  test('bids sent at the same instant all count', async () => {
    const table = await openTable(server, sample('stamina-skirmish'));
    const { requests } = await table.gm.view();
    const option = (request) => request.options.findIndex(({ pick }) => pick.amount === 1);
    await Promise.all(
      requests.map((request) =>
        table
          .seat(request.fighter)
          .send('/picks', { request: request.id, option: option(request) }),
      ),
    );
    const [reveal] = (await table.gm.get('/record')).body.steps;
    expect(reveal.picks.map(({ pick }) => pick.amount)).toEqual(Array(9).fill(1));
  });

  test('a double tap counts once, and a different answer is stale', async () => {
    const maren = (await openTable(server, bloodDuel)).seat('Maren');
    const [{ id: request }] = (await maren.view()).requests;
    const taps = await Promise.all(
      [0, 0].map((option) => maren.post('/picks', { request, option })),
    );
    expect(taps.map(({ status, body }) => [status, body.revision])).toEqual([
      [200, 1],
      [200, 1],
    ]);
    const stale = await maren.post('/picks', { request, option: 1 });
    expect([stale.status, stale.body.error.code]).toEqual([409, 'stale']);
  });

  test('real dice are checked, logged, and may be sent twice', async () => {
    const maren = (await openTable(server, bloodDuel)).seat('Maren');
    const [{ id: request }] = (await maren.pick(0)).requests;
    const roll = async (faces) => (await maren.post('/picks', { request, faces })).status;
    expect([
      await roll([3, 7]),
      await roll([3]),
      await roll([3, 6]),
      await roll([3, 6]),
      await roll([6, 6]),
    ]).toEqual([400, 400, 200, 200, 409]);
    expect((await maren.get('/log')).text).toMatch(/3 and 6|3, 6/);
  });

  test('request ids are not used again after an undo, or in the next fight', async () => {
    const { gm } = await openTable(server, bloodDuel);
    const first = await gm.view();
    const { revision } = await gm.pick(0);
    const undone = await gm.send('/undo', { revision });
    const next = await gm.send('/fights', { fightNumber: 1 });
    expect(new Set([first, undone, next].map(({ requests }) => requests[0].id)).size).toBe(3);
    expect((await gm.post('/picks', { request: first.requests[0].id, option: 0 })).status).toBe(
      409,
    );
  });
});

describe('undo', () => {
  test("is the game master's alone, and a retry cannot undo twice", async () => {
    const table = await openTable(server, bloodDuel);
    const { revision } = await playUntil([table.gm], (view) => view.revision >= 3);
    expect((await table.seat('Maren').post('/undo', { revision })).status).toBe(403);
    expect((await table.gm.post('/undo', { revision })).status).toBe(200);
    expect((await table.gm.post('/undo', { revision })).status).toBe(409);
    expect((await table.gm.view()).revision).toBe(revision + 1);
  });

  test('past a reveal says so to everyone', async () => {
    const table = await openTable(server, staminaDuel);
    const watcher = await (await table.join('TV')).listen();
    await table.gm.pick(0, 'Maren');
    const { revision } = await table.gm.pick(1, 'Osk');
    await table.gm.send('/undo', { revision, to: 0 });
    await expect
      .poll(() => watcher.updates.at(-1).log.at(-1)?.lines[0]?.text)
      .toContain('secret picks');
  });
});

describe('bots', () => {
  test('have moved by the time that the response returns', async () => {
    const maren = (await openTable(server, withBot(bloodDuel, 'high-die', 1))).seat('Maren');
    await maren.pick(0);
    await maren.pick(0);
    const view = await maren.pick(0);
    expect([view.fight.round, view.requests[0].fighter]).toEqual([2, 'Maren']);
  });

  test.each(['smart', 'best'])('%s finishes a table with no people by itself', async (bot) => {
    const table = await openTable(server, withBot(bloodDuel, bot));
    expect(table.seats).toEqual([]);
    await expect.poll(async () => (await table.gm.view()).result).not.toBeNull();
  });

  test('200 of them leave other tables free to play', async () => {
    const army = (side) => ({ name: side, count: 100, hp: 10_000, damage: '1d4', bot: 'smart' });
    const battle = await openTable(server, {
      ruleset: 'blood',
      fighters: [army('Red'), army('Blue')],
    });
    const duel = await openTable(server, bloodDuel);
    await playUntil([duel.gm], ({ revision }) => revision >= 3);
    const during = await battle.gm.view();
    expect([during.result, during.revision > 0]).toEqual([null, true]);
    expect((await battle.gm.delete()).status).toBe(200);
  });

  test('are called off if the only person is hidden, and so is never asked', async () => {
    const wall = (name) => ({ name, bot: 'random', weapons: ['Knife'], resist: { piercing: 99 } });
    const lurker = { name: 'Lurker', side: 'A', hidden: true, weapons: ['Knife'] };
    const { gm } = await openTable(server, {
      ruleset: 'stamina',
      fighters: [wall('A'), wall('B'), lurker],
    });
    await expect.poll(async () => (await gm.view()).result).toMatchObject({ winner: null });
  });
});

test('the log comes in pages, the latest by default', async () => {
  const { gm } = await openTable(server, bloodDuel);
  await playUntil([gm], ({ revision }) => revision === 7);
  const page = async (query) =>
    (await gm.get(`/log?${query}`)).body.entries.map(({ revision }) => revision);
  expect([await page('limit=3'), await page('from=0&limit=2'), await page('from=99')]).toEqual([
    [5, 6, 7],
    [0, 1],
    [],
  ]);
  expect((await gm.get('/log?limit=501')).status).toBe(400);
});

test('the OpenAPI document describes the routes, and the replies fit it', async () => {
  const { paths } = (await call(`${server.url}/api/openapi.json`)).body;
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining([
      '/healthz',
      '/api/tables',
      '/api/tables/{id}',
      '/api/tables/{id}/picks',
      '/api/tables/{id}/undo',
    ]),
  );
  const { schema } = paths['/api/tables/{id}/picks'].post.requestBody.content['application/json'];
  expect(schema).toMatchObject({
    required: ['request'],
    properties: { option: { type: 'integer' }, note: { type: 'string' } },
  });
  const table = await openTable(server, sample('stamina-skirmish'));
  expect(replies.newTable.safeParse(table).error).toBeUndefined();
  await playUntil([table.gm], ({ revision }) => revision > 8);
  const { view, logPage, record, deeds, armory, invitation } = replies;
  for (const [path, shape] of Object.entries({
    '': view,
    '/log': logPage,
    '/record': record,
    '/deeds': deeds,
    '/armory': armory,
    '/invitation': invitation,
  })) {
    expect(shape.safeParse((await table.gm.get(path)).body).error).toBeUndefined();
  }
});
