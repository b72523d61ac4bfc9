import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { RATE_LIMITS } from '../../src/server/http/rate-limits.ts';
import { scratchFolder } from '../support/cli.ts';
import { serve } from '../support/server.ts';
import { bloodDuel, call, openTable, person, serverForFile } from '../support/shared-table.ts';

const server = serverForFile();
const MB = 2 ** 20;
const refusal = (status, code, message = '') => ({
  status,
  body: { error: { code, message: expect.stringContaining(message) } },
});
const crowd = {
  ruleset: 'blood',
  fighters: ['A', 'B'].map((name) => ({ name, count: 101, damage: 1 })),
};

describe('every error has the shape of the contract', () => {
  test.each([
    ['malformed JSON', '{"scenario":', refusal(400, 'bad-input', 'not valid JSON')],
    ['an empty body', '', refusal(400, 'bad-input', 'Give either "scenario" or "record"')],
    ['a list', '[]', refusal(400, 'bad-input', 'not a list')],
    [
      'a misspelt key',
      { senario: bloodDuel },
      refusal(400, 'bad-input', 'Did you mean "scenario"?'),
    ],
    ['a __proto__ key', '{"__proto__": {}}', refusal(400, 'bad-input', '__proto__')],
    ['deep nesting', '['.repeat(100_000), refusal(400, 'bad-input', 'limit of 32 levels')],
    ['202 fighters', { scenario: crowd }, refusal(400, 'bad-input', 'limit of 200')],
    ['a newer record', { record: { format: 99 } }, refusal(400, 'bad-input', 'newer Quillon')],
    [
      'an edited record',
      { record: { format: 1, scenario: bloodDuel, steps: [{ kind: 'roll', faces: [1] }] } },
      refusal(400, 'bad-input', 'steps[0]'),
    ],
    ['a scenario of 2 MB', { scenario: ' '.repeat(2 * MB) }, refusal(413, 'too-large', '1 MB')],
    ['a record of 21 MB', { record: ' '.repeat(21 * MB) }, refusal(413, 'too-large', '20 MB')],
  ])('%s', async (_name, body, expected) => {
    expect(await call(`${server.url}/api/tables`, { body })).toMatchObject(expected);
  });

  test('an address that leads nowhere', async () => {
    expect(await call(`${server.url}/api/nothing`)).toMatchObject(refusal(404, 'not-found'));
    expect(await call(`${server.url}/api/tables/%zz`)).toMatchObject(refusal(400, 'bad-input'));
    expect(await person(server.url, 'gone', 'token').get()).toMatchObject(
      refusal(404, 'not-found'),
    );
  });

  test('a body that is not JSON', async () => {
    const headers = { 'content-type': 'text/plain' };
    expect(await call(`${server.url}/api/tables`, { body: '{}', headers })).toMatchObject(
      refusal(415, 'not-json'),
    );
  });

  test('a pick that makes no sense changes nothing', async () => {
    const { gm } = await openTable(server, bloodDuel);
    const before = await gm.view();
    const request = before.requests[0].id;
    for (const rest of [
      {},
      { option: 99 },
      { option: -1 },
      { option: '0' },
      { option: 0.5 },
      { faces: [1, 2] },
      { option: 0, faces: [1] },
    ]) {
      expect(await gm.post('/picks', { request, ...rest })).toMatchObject(
        refusal(400, 'bad-input'),
      );
    }
    expect(await gm.post('/picks', { request, option: 0, note: 'x'.repeat(MB) })).toMatchObject(
      refusal(413, 'too-large'),
    );
    expect(await gm.view()).toEqual(before);
  });
});

test('a record may be larger than any other request', async () => {
  const steps = Array(20_000).fill({ kind: 'edit', edit: { kind: 'note', text: 'x'.repeat(50) } });
  const { gm } = await openTable(server, { record: { format: 1, scenario: bloodDuel, steps } });
  expect((await gm.view()).revision).toBe(20_000);
});

describe('a token', () => {
  test('opens its own table only, and only from the header', async () => {
    const [table, other] = [await openTable(server, bloodDuel), await openTable(server, bloodDuel)];
    const stranger = person(server.url, table.id, other.gmToken);
    expect(await stranger.get()).toMatchObject(refusal(401, 'unauthorized'));
    expect(await stranger.post('/picks', {})).toMatchObject(refusal(401, 'unauthorized'));
    await expect(stranger.listen()).rejects.toMatchObject({
      data: { error: { code: 'unauthorized' } },
    });
    expect(await call(`${server.url}/api/tables/${table.id}?token=${table.gmToken}`)).toMatchObject(
      refusal(401, 'unauthorized'),
    );
  });

  test("of a seat can do none of the game master's work", async () => {
    const maren = (await openTable(server, bloodDuel)).seat('Maren');
    const tries = await Promise.all([
      maren.get('/record'),
      maren.get('/invitation'),
      maren.delete(),
      maren.post('/edits', { edit: { kind: 'hp', fighter: 'Osk', hp: 0 } }),
      maren.post('/settings', { locked: true }),
      maren.post('/fights', { fightNumber: 1 }),
      maren.post('/verdicts', { player: 1, admit: true }),
      maren.post('/seats', { fighter: 'Osk', player: null }),
      maren.post('/control', { fighter: 'Osk', bot: 'random' }),
      maren.post('/checks', { check: '1d6', fighter: 'Osk' }),
      maren.post('/dismissals', { player: 2 }),
    ]);
    expect(tries.map(({ status }) => status)).toEqual(Array(11).fill(403));
  });

  test('is long, and is neither stored nor logged', async () => {
    const table = await openTable(server, bloodDuel);
    const player = await table.join('Ada', 'Maren');
    await player.listen();
    const files = readdirSync(server.data).filter((name) => name.startsWith('tables.db'));
    const kept =
      files.map((name) => readFileSync(join(server.data, name), 'latin1')).join() + server.output();
    expect(kept).toContain(table.id);
    for (const token of [table.gmToken, player.token, table.seat('Osk').token]) {
      expect(token).toMatch(/^[\w-]{43}$/);
      expect(kept).not.toContain(token);
    }
  });
});

test('pages come under a strict policy that does not need HTTPS', async () => {
  const { headers } = await fetch(server.url);
  expect(headers.get('content-security-policy')).toContain("script-src 'self';style-src 'self'");
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure/);
  expect(headers.has('strict-transport-security')).toBe(false);
});

test('files go out compressed, and those named for their contents may be kept for good', async () => {
  const page = await fetch(server.url);
  const [script] = /assets\/[^"]+\.js/.exec(await page.text());
  const said = async (path, headers) => {
    const response = await fetch(`${server.url}/${path}`, { headers });
    return ['content-encoding', 'cache-control', 'vary'].map((name) => response.headers.get(name));
  };
  const forGood = 'public, max-age=31536000, immutable';
  expect(await said(script)).toEqual(['gzip', forGood, 'accept-encoding']);
  expect((await said(script, { 'accept-encoding': 'identity' }))[0]).toBeNull();
  for (const path of ['', 'sw.js']) {
    expect(await said(path)).toEqual(['gzip', 'no-cache', 'accept-encoding']);
  }
  expect(await said('assets/gone.js')).not.toContain(forGood);
});

describe('rate limits', () => {
  async function ownServer(flags) {
    const own = await serve(scratchFolder(), 0, flags);
    onTestFinished(() => own.stop());
    return own;
  }
  const guess = ({ url }, code, from) =>
    call(`${url}/api/join`, { body: { code }, headers: { 'x-forwarded-for': from } });

  test('right codes are free, and wrong ones run out whatever address is claimed', async () => {
    const own = await ownServer();
    const { code } = await openTable(own, bloodDuel);
    for (const _ of range(0, RATE_LIMITS.wrongCodes))
      expect((await guess(own, code, '')).status).toBe(200);
    for (const n of range(1, RATE_LIMITS.wrongCodes))
      expect((await guess(own, 'AAAAAA', `192.0.2.${n}`)).status).toBe(404);
    const limited = await guess(own, 'AAAAAA', '192.0.2.200');
    expect(limited).toMatchObject(refusal(429, 'rate-limited', '100 wrong codes'));
    expect(Number(limited.headers.get('retry-after'))).toBeGreaterThan(0);
    // Guesses now wait in line, and most of a flood of them, even right ones, is never looked at.
    const flood = range(1, 100).map((n) => guess(own, n > 50 ? code : 'AAAAAA', `198.51.100.${n}`));
    const answered = await Promise.all(flood.slice(50));
    expect(answered.filter(({ status }) => status === 429).length).toBeGreaterThan(25);
    await Promise.all([own.stop(), Promise.allSettled(flood)]);
  });

  test("one person's wrong codes lock out nobody else behind a proxy that is not trusted", async () => {
    const own = await ownServer();
    const { code } = await openTable(own, bloodDuel);
    for (const _ of range(1, RATE_LIMITS.wrongCodes)) await guess(own, 'AAAAAA', '192.0.2.1');
    expect((await guess(own, code, '192.0.2.1')).status).toBe(429);
    expect((await guess(own, code, '192.0.2.2')).status).toBe(200);
  });

  test('nor behind one that names nobody', async () => {
    const own = await ownServer();
    const { code } = await openTable(own, bloodDuel);
    const join = async (code) => (await call(`${own.url}/api/join`, { body: { code } })).status;
    for (const _ of range(1, RATE_LIMITS.wrongCodes)) await join('AAAAAA');
    expect([await join('AAAAAA'), await join(code)]).toEqual([429, 200]);
  });

  test('behind a trusted proxy, each client has its own allowance', async () => {
    const own = await ownServer(['--trust-proxy', '127.0.0.1']);
    for (const _ of range(1, RATE_LIMITS.wrongCodes)) await guess(own, 'AAAAAA', '192.0.2.1');
    expect((await guess(own, 'AAAAAA', '192.0.2.1')).status).toBe(429);
    expect((await guess(own, 'AAAAAA', '192.0.2.2')).status).toBe(404);
  });

  test('new tables run out too', async () => {
    const own = await ownServer();
    for (const _ of range(1, RATE_LIMITS.newTables / 20))
      await Promise.all(range(1, 20).map(() => openTable(own, bloodDuel)));
    expect(await call(`${own.url}/api/tables`, { body: { scenario: bloodDuel } })).toMatchObject(
      refusal(429, 'rate-limited'),
    );
  });
});
