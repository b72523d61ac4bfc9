import { spawn } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { binary, node, quillon, quillonJson, root, scratchFolder } from '../support/cli.ts';
import { serve, watchServer } from '../support/server.ts';
import {
  bloodDuel,
  call,
  openTable,
  peopleAt,
  person,
  playUntil,
  staminaDuel,
} from '../support/shared-table.ts';
import { soak } from '../support/soak.ts';

async function start(data, port) {
  const server = await serve(data, port);
  onTestFinished(() => server.stop());
  return server;
}

const refusedStart = (data, port = 0) =>
  quillon('serve', '--host', '127.0.0.1', '--port', `${port}`, '--data', data);
const contents = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);

describe('after a kill', () => {
  test('a sealed pick is still there, and still secret', async () => {
    const data = scratchFolder();
    const first = await start(data);
    const table = await openTable(first, staminaDuel);
    const ada = await table.join('Ada', 'Maren');
    const before = [await ada.pick(3), await table.gm.view()];
    await first.stop('SIGKILL');
    const { url } = await start(data);
    expect([
      await person(url, table.id, ada.token).view(),
      await peopleAt(url, table).gm.view(),
    ]).toEqual(before);
  });

  test('a fight among bots goes on with nobody looking at it', async () => {
    const data = scratchFolder();
    const first = await start(data);
    const army = (name) => ({ name, count: 100, hp: 10_000, damage: '1d4', bot: 'smart' });
    await openTable(first, { ruleset: 'blood', fighters: [army('Red'), army('Blue')] });
    await first.stop('SIGKILL');
    const stored = new Database(join(data, 'tables.db'), { timeout: 5_000 });
    onTestFinished(() => void stored.close());
    const runs = () => stored.prepare('SELECT count(*) FROM runs').pluck().all()[0];
    const before = runs();
    await start(data);
    await expect.poll(runs).toBeGreaterThan(before);
  });

  test('at random moments, nothing acknowledged is lost and the clients carry on', async () => {
    const { answers, sealed } = await soak(scratchFolder(), 4);
    expect([answers > sealed, sealed > 0]).toEqual([true, true]);
  });
});

describe('what the first release stored', () => {
  const fixture = (name) => join(root, 'tests/fixtures/stored', name);

  test('its database opens, with every seat, secret and earlier fight, and plays on', async () => {
    const data = scratchFolder();
    copyFileSync(fixture('tables-v1.db'), join(data, 'tables.db'));
    const { url } = await start(data);
    for (const { id, code, views, firstResult } of JSON.parse(
      readFileSync(fixture('tables-v1.json'), 'utf8'),
    )) {
      const people = views.map(({ token }) => person(url, id, token));
      for (const [index, one] of people.entries())
        expect(await one.view()).toMatchObject(views[index].view);
      expect((await people[0].get('/record?fight=1')).body.result).toEqual(firstResult);
      expect((await call(`${url}/api/join`, { body: { code } })).body.id).toBe(id);
      expect((await playUntil(people)).result.winner).toEqual(expect.any(String));
    }
  });

  test.each(['blood-v1.json', 'stamina-v1.json'])(
    'its record %s replays to its result',
    async (name) => {
      const record = JSON.parse(readFileSync(fixture(name), 'utf8'));
      expect((await quillonJson('replay', fixture(name))).result).toEqual(record.result);
      const { gm } = await openTable(await start(scratchFolder()), { record });
      expect((await gm.view()).result).toEqual(record.result);
    },
  );
});

describe('the server refuses to start', () => {
  test('on a newer database, and leaves it untouched', async () => {
    const data = scratchFolder();
    const script = `new (require('libsql'))(process.argv[1]).exec('PRAGMA journal_mode = WAL; PRAGMA user_version = 99; PRAGMA wal_checkpoint(TRUNCATE)')`;
    await node(['-e', script, join(data, 'tables.db')]);
    const before = contents(data);
    expect(await refusedStart(data)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.*newer Quillon: it is version 99.*\n$/),
    });
    expect(contents(data)).toEqual(before);
  });

  test('on a file that is no database, or a folder that is a file', async () => {
    const data = scratchFolder();
    writeFileSync(join(data, 'tables.db'), 'My notes');
    expect((await refusedStart(data)).stderr).toMatch(/^.*This is not a database.*\n$/);
    expect((await refusedStart(join(data, 'tables.db'))).stderr).toMatch(
      /^.*tables\.db {2}Tables cannot be kept here: .*\n$/,
    );
    expect(contents(data)).toEqual([['tables.db', Buffer.from('My notes')]]);
  });

  test("on another server's data or port, and that one plays on", async () => {
    const data = scratchFolder();
    const first = await start(data);
    const { gm } = await openTable(first, bloodDuel);
    expect(await refusedStart(data)).toMatchObject({
      status: 1,
      stderr: `${data}  Another Quillon server is already using this folder. Stop it, or give this one another with --data.\n`,
    });
    expect(await refusedStart(scratchFolder(), first.port)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^Port \d+ is in use.*\n$/),
    });
    expect((await gm.pick(0)).revision).toBe(1);
  });
});

// A limit on the size of files stands in for the full disk. Windows has no such limit.
test.skipIf(process.platform === 'win32')(
  'a full disk refuses a step clearly, tells nobody of it, and damages nothing',
  async () => {
    const data = scratchFolder();
    const command = [
      process.execPath,
      binary,
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      '--data',
      data,
    ];
    const cramped = await watchServer(
      spawn('sh', ['-c', 'ulimit -f 600 && exec "$@"', 'sh', ...command]),
    );
    onTestFinished(() => cramped.stop());
    const table = await openTable(cramped, bloodDuel);
    const heard = await table.gm.listen();
    const note = { edit: { kind: 'note', text: 'x'.repeat(500) } };
    let stored = -1;
    let response = { status: 200 };
    for (; response.status === 200 && stored < 5_000; stored++)
      response = await table.gm.post('/edits', note);
    expect(response).toMatchObject({
      status: 507,
      body: { error: { code: 'storage', message: expect.stringContaining('disk') } },
    });
    expect((await table.gm.view()).revision).toBe(stored);
    await cramped.stop();
    expect(heard.view().revision).toBe(stored);
    const { gm } = peopleAt((await start(data)).url, table);
    expect((await gm.send('/edits', note)).revision).toBe(stored + 1);
  },
);
