import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { binary, quillon, scratchFolder } from '../support/cli.ts';
import { watchServer } from '../support/server.ts';

test('with no command, quillon serves the Table, and keeps its data in the user data folder', async () => {
  const home = scratchFolder();
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  const child = spawn(process.execPath, [binary, '--host', '127.0.0.1', '--port', '0'], { env });
  const server = await watchServer(child);
  onTestFinished(() => server.stop());
  expect(server.url).toBe(`http://localhost:${server.port}`);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(await (await fetch(server.url)).text()).toContain('<title>Quillon');
  expect(readdirSync(home, { recursive: true }).join()).toMatch(/quillon.*tables\.db/);
  child.kill('SIGINT');
  // Windows has no signals to catch: there, the process is simply ended.
  expect((await once(child, 'exit'))[0]).toBe(process.platform === 'win32' ? null : 0);
});

test.each([
  [['serv'], 'Did you mean serve?'],
  [['--prot', '80'], 'Did you mean --port?'],
  [['--port', '70000'], 'from 0 to 65535'],
  [['--host', '127.0.0.1', '--trust-proxy', 'nginx'], '--trust-proxy has an invalid IP address'],
])('quillon %j is refused', async (args, message) => {
  const { status, stderr } = await quillon(...args, '--data', scratchFolder());
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
