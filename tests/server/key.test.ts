import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { quillon, scratchFolder } from '../support/cli.ts';
import { serve } from '../support/server.ts';
import { bloodDuel, call } from '../support/shared-table.ts';

async function start(data, flags) {
  const server = await serve(data, 0, flags);
  onTestFinished(() => server.stop());
  return server;
}

const by = (client) => ({ 'x-forwarded-for': client });
const make = async ({ url }, headers, token?) =>
  (await call(`${url}/api/tables`, { headers, token, body: { scenario: bloodDuel } })).status;

test('a key is made, printed and kept, and asked only of those who come from elsewhere', async () => {
  const data = scratchFolder();
  const first = await start(data);
  const key = readFileSync(join(data, 'key'), 'utf8').trim();
  expect(first.output()).toContain(`give the key ${key}\n`);
  expect(statSync(join(data, 'key')).mode & 0o077).toBe(0);
  expect(await make(first, {})).toBe(201);
  expect(await make(first, by('192.0.2.1'))).toBe(401);
  expect(await make(first, by('192.0.2.1'), 'guess')).toBe(401);
  await first.stop();
  expect(await make(await start(data), by('192.0.2.1'), key)).toBe(201);
});

test('with --no-key anyone may make a table', async () => {
  const server = await start(scratchFolder(), ['--no-key']);
  expect(await make(server, by('192.0.2.1'))).toBe(201);
  expect(server.output()).not.toContain('give the key');
});

test("a key of the host's own is read from the file, however it was saved, unless it cannot be sent", async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'key'), 'two words');
  const refused = await quillon('serve', '--host', '127.0.0.1', '--port', '0', '--data', data);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(/key {2}.*no spaces/) });
  writeFileSync(join(data, 'key'), '\uFEFFswordfish \r\n');
  expect(await make(await start(data), by('192.0.2.1'), 'swordfish')).toBe(201);
});

test("one person's wrong keys stop that person, and nobody else behind the proxy", async () => {
  const server = await start(scratchFolder(), ['--key', 'swordfish']);
  for (let tries = 0; tries < 100; tries++) await make(server, by('192.0.2.1'), 'guess');
  expect(await make(server, by('192.0.2.1'), 'swordfish')).toBe(429);
  expect(await make(server, by('192.0.2.2'))).toBe(401);
  expect(await make(server, by('192.0.2.2'), 'swordfish')).toBe(201);
});
