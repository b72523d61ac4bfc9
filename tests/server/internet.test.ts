import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, writeSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { binary, quillon, scratchFolder } from '../support/cli.ts';
import { serve, watchServer } from '../support/server.ts';
import {
  bloodDuel,
  call,
  openTable,
  peopleAt,
  serverForFile,
  staminaDuel,
} from '../support/shared-table.ts';

const plain = serverForFile();

async function start(flags = [], data = scratchFolder()) {
  const server = await serve(data, 0, flags);
  onTestFinished(() => server.stop());
  return { ...server, data };
}

test('a key keeps strangers from making tables, but not from joining one', async () => {
  const env = { ...process.env, QUILLON_KEY: 'swordfish' };
  const args = [binary, '--host', '127.0.0.1', '--port', '0', '--data', scratchFolder()];
  const server = await watchServer(spawn(process.execPath, args, { env }));
  onTestFinished(() => server.stop());
  const make = (token) =>
    call(`${server.url}/api/tables`, { token, body: { scenario: bloodDuel } });
  for (const token of [undefined, 'sword']) {
    expect(await make(token)).toMatchObject({
      status: 401,
      text: expect.stringContaining('takes its key'),
    });
  }
  const { status, body } = await make('swordfish');
  expect(status).toBe(201);
  expect((await peopleAt(server.url, body).join('Ada')).id).toBeGreaterThan(0);
  expect(server.output()).not.toContain('swordfish');
});

test('the public address is in the invitation, and only the origins named may call', async () => {
  const origin = 'https://tabletop.example';
  const server = await start([
    '--public-url',
    'https://games.example/quillon/',
    '--allow-origin',
    `${origin}/`,
  ]);
  const { gm } = await openTable(server, bloodDuel);
  const publicUrl = 'https://games.example/quillon';
  expect((await gm.get('/invitation')).body).toMatchObject({ publicUrl, addresses: [publicUrl] });
  const leave = async (url, from, method = 'GET') => {
    const headers = { origin: from, 'access-control-request-method': 'DELETE' };
    return (await fetch(url, { method, headers })).headers.get('access-control-allow-origin');
  };
  for (const path of ['/healthz', '/socket.io/?EIO=4&transport=polling']) {
    expect(await leave(server.url + path, origin)).toBe(origin);
    expect(await leave(server.url + path, 'https://other.example')).toBeNull();
    expect(await leave(plain.url + path, origin)).toBeNull();
  }
  expect(await leave(`${server.url}/api/tables/1`, origin, 'OPTIONS')).toBe(origin);
});

test.each([
  ['--public-url', 'games.example', /starts with https/],
  ['--allow-origin', 'https://tabletop.example/game', /has no path/],
  ['--key', 'two words', /no spaces/],
  ['--keep-days', '0', /above 0/],
])('a bad %s is refused', async (flag, value, cause) => {
  expect(await quillon('serve', flag, value)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

test('an idle table is deleted when the game master was told, unless somebody is at it', async () => {
  const server = await start(['--keep-days', `${4 / 86_400}`]);
  const busy = await openTable(server, bloodDuel);
  await busy.gm.listen();
  const idle = await openTable(server, bloodDuel);
  const { keptUntil } = (await idle.gm.get('/invitation')).body;
  await expect.poll(async () => (await idle.gm.get()).status).toBe(404);
  expect(Date.now()).toBeGreaterThanOrEqual(Date.parse(keptUntil));
  expect((await busy.gm.get()).status).toBe(200);
});

describe('the database', () => {
  test('is backed up under a running server, and restored with its sealed picks', async () => {
    const table = await openTable(plain, staminaDuel);
    const before = await table.seat('Maren').pick(3);
    const restored = scratchFolder();
    expect(
      await quillon('backup', join(restored, 'tables.db'), '--data', plain.data),
    ).toMatchObject({ status: 0 });
    expect(readdirSync(restored)).toEqual(['tables.db']);
    const { url } = await start([], restored);
    expect(await peopleAt(url, table).seat('Maren').view()).toEqual(before);
  });

  test('is never backed up over itself, nor made by a backup', async () => {
    const over = await quillon('backup', join(plain.data, 'tables.db'), '--data', plain.data);
    expect(over).toMatchObject({ status: 2, stderr: expect.stringContaining('being read') });
    const empty = scratchFolder();
    const none = await quillon('backup', join(empty, 'copy.db'), '--data', empty);
    expect(none).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('No tables are kept'),
    });
    expect(readdirSync(empty)).toEqual([]);
  });

  test.skipIf(process.platform === 'win32')(
    'is not blamed when the disk of its backup is full',
    () => {
      const full = scratchFolder();
      const backup = [binary, 'backup', join(full, 'copy.db'), '--data', plain.data];
      const limited = ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, ...backup];
      expect(spawnSync('sh', limited, { encoding: 'utf8' })).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`${full}  The disk`),
      });
      expect(readdirSync(full)).toEqual([]);
    },
  );

  test('if damaged, stops the server from starting, which says how to restore', async () => {
    const data = scratchFolder();
    await quillon('backup', join(data, 'tables.db'), '--data', plain.data);
    const file = openSync(join(data, 'tables.db'), 'r+');
    writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, 4096);
    closeSync(file);
    const { status, stderr } = await quillon(
      'serve',
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      '--data',
      data,
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/is damaged.*latest backup/)]);
  });

  test('if locked from outside, is said to be, for as long as it is', async () => {
    const server = await start();
    const { gm } = await openTable(server, bloodDuel);
    const other = new Database(join(server.data, 'tables.db'));
    other.exec('BEGIN IMMEDIATE');
    // Anyone may ask, so the answer leaves out where the database is.
    const message =
      'Another program has locked the database. Close it there, and try again. Nothing was changed.';
    const locked = { error: { message } };
    expect(await call(`${server.url}/healthz`)).toMatchObject({ status: 503, body: locked });
    expect(await gm.post('/checks', { check: '1d6' })).toMatchObject({ status: 507, body: locked });
    other.exec('ROLLBACK');
    other.close();
    expect((await call(`${server.url}/healthz`)).body).toEqual({ ok: true });
    expect((await gm.post('/checks', { check: '1d6' })).status).toBe(200);
  });
});

describe('plain HTTP', () => {
  test('a client that offers HTTP/2 by upgrade is answered in HTTP/1.1', async () => {
    const headers = {
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'http2-settings': '',
      'content-type': 'application/json',
    };
    const sent = request(`${plain.url}/api/tables`, { method: 'POST', headers });
    const [response] = await once(sent.end(JSON.stringify({ scenario: bloodDuel })), 'response');
    expect(response.resume().statusCode).toBe(201);
  });

  test('a range or a condition that a file cannot meet has its own status', async () => {
    const range = await call(`${plain.url}/index.html`, { headers: { range: 'bytes=99999999-' } });
    expect([range.status, range.headers.get('content-range')]).toEqual([
      416,
      expect.stringMatching(/^bytes \*/),
    ]);
    expect(
      (await call(`${plain.url}/index.html`, { headers: { 'if-match': '"other"' } })).status,
    ).toBe(412);
  });

  test('Socket.IO answers at every address of localhost, under the security policy', async () => {
    const { port } = await start(['--host', 'localhost']);
    const pages = await Promise.allSettled(
      ['127.0.0.1', '[::1]'].map((host) =>
        fetch(`http://${host}:${port}/socket.io/?EIO=4&transport=polling`),
      ),
    );
    const answered = pages.flatMap(({ value }) => value ?? []);
    expect(answered.length).toBeGreaterThan(0);
    for (const { status, headers } of answered) {
      expect([status, headers.get('x-frame-options')]).toEqual([200, 'DENY']);
    }
  });
});
