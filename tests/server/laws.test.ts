import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { call, openTable, serverForFile, staminaDuel } from '../support/shared-table.ts';

const server = serverForFile();
const file = new URL('../fixtures/failing/law-free-riposte.json', import.meta.url);
const scenario = JSON.parse(readFileSync(file, 'utf8'));
const edit = { kind: 'give', fighter: 'Osk', name: 'X', abilities: scenario.abilities };

test.each([
  ['a new table', (_gm, more) => call(`${server.url}/api/tables`, { body: { scenario, ...more } })],
  ['an edit', (gm, more) => gm.post('/edits', { edit, ...more })],
  ['the next fight', (gm, more) => gm.post('/fights', { fightNumber: 1, scenario, ...more })],
])('a free riposte is refused in %s, unless it was stored', async (_, send) => {
  const { gm } = await openTable(server, staminaDuel);
  const refused = await send(gm, {});
  expect([refused.status, refused.text]).toEqual([400, expect.stringContaining('first law')]);
  expect((await send(gm, { stored: true })).status).toBeLessThan(300);
});

test('a table that has one goes on to its next fight', async () => {
  const { gm } = await openTable(server, staminaDuel);
  await gm.send('/edits', { edit, stored: true });
  const { status } = await gm.post('/fights', { fightNumber: 1, scenario });
  expect(status).toBe(200);
});
