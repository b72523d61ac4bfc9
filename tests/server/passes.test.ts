import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { quillon, quillonJson, scratchFolder } from '../support/cli.ts';
import { serve } from '../support/server.ts';
import { bloodDuel, openTable, person, serverForFile } from '../support/shared-table.ts';
import { storedPath } from '../support/stored.ts';

const server = serverForFile();

test.each([
  ['the game master', ({ gm }) => gm.send('/passes', {})],
  [
    'the host',
    ({ code }) => quillonJson('tables', 'pass', code.toLowerCase(), '--data', server.data),
  ],
])('%s ends a link, and its connections, and the players play on', async (_who, renew) => {
  const table = await openTable(server, bloodDuel);
  const ada = await table.join('Ada', 'Maren');
  const leaked = await table.gm.listen();
  const { gmToken } = await renew(table);
  expect((await table.gm.get()).status).toBe(401);
  // The server stores the table again here, and must not put the old pass back.
  await ada.pick(0);
  expect((await table.gm.get()).status).toBe(401);
  expect((await person(server.url, table.id, gmToken).view()).you).toBe(0);
  await expect.poll(() => leaked.dismissed, { timeout: 20_000 }).toBe(true);
  expect((await ada.post('/passes', {})).status).toBe(403);
});

test('the tables are listed with their codes, and with nobody who is hidden', async () => {
  const spy = { name: 'Spy', hidden: true, damage: 1 };
  const { code } = await openTable(server, {
    ...bloodDuel,
    fighters: [spy, ...bloodDuel.fighters],
  });
  const { stdout } = await quillon('tables', '--data', server.data);
  expect(stdout).toMatch(new RegExp(`^${code} +Maren, Osk +1 +\\d{4}-`, 'm'));
  expect((await quillon('tables', 'pass', code, '--data', server.data)).stdout).toContain(
    `${server.url}/#/gm/1/`,
  );
  expect(await quillon('tables', 'pass', 'AAAAAA', '--data', server.data)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No table has the code "AAAAAA"'),
  });
});

test("a table in a release's backup gets a new pass before any server has opened it", async () => {
  const data = scratchFolder();
  copyFileSync(storedPath('tables.db', 'c9d331d'), join(data, 'tables.db'));
  const [{ code }] = (await quillonJson('tables', '--data', data)).tables;
  const { id, gmToken } = await quillonJson('tables', 'pass', code, '--data', data);
  const { url, stop } = await serve(data);
  onTestFinished(() => stop());
  expect(await person(url, id, gmToken).view()).toMatchObject({ you: 0, fightNumber: 2 });
});
