import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blood, Match, makeRecord, seededRandom } from 'quillon';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/cli.ts';
import { auras, everyone, missiles } from '../support/heavy-fights.ts';
import { serve } from '../support/server.ts';
import {
  bloodDuel,
  call,
  openTable,
  peopleAt,
  playUntil,
  serverForFile,
} from '../support/shared-table.ts';

const server = serverForFile();
const PATIENT = { timeout: 60_000, interval: 100 };
const LIMIT = 'limit of 50,000 rules, effects and options';

const [maren, osk] = bloodDuel.fighters;
const againstBot = { ...bloodDuel, fighters: [maren, { ...osk, bot: 'smart' }] };
const storyAt = async ({ gm }) => (await gm.get('/log?limit=500')).text;

async function start(data, flags) {
  const own = await serve(data, 0, flags);
  onTestFinished(() => own.stop('SIGKILL'));
  return own;
}

test('a wizard among 30 goblins fights to the end, beside a second table', async () => {
  const [heavy, second] = await Promise.all(
    [missiles, againstBot].map((scenario) => openTable(server, scenario)),
  );
  expect((await playUntil([second.gm])).result.winner).not.toBeNull();
  await expect.poll(async () => (await heavy.gm.view()).result, PATIENT).not.toBeNull();
});

test('a bot that never answers holds up no other table, even after a restart, and is stood in for', async () => {
  const data = scratchFolder();
  const module = join(scratchFolder(), 'stuck.mjs');
  writeFileSync(
    module,
    `import { blood } from 'quillon';
     const smart = { choose() { for (;;); } };
     const parse = (data) => ({ ...blood.schema.parse({ ...data, ruleset: 'blood' }), ruleset: 'stuck' });
     export default { ...blood, id: 'stuck', tactics: { smart }, schema: { ...blood.schema, parse } };`,
  );
  const first = await start(data, ['--module', module]);
  const fighters = [{ ...maren, bot: 'smart' }, osk];
  const made = await openTable(first, { ruleset: 'stuck', fighters });
  await first.stop('SIGKILL');

  const again = await start(data, ['--module', module]);
  const stuck = peopleAt(again.url, made);
  const { gm } = await openTable(again, againstBot);
  expect((await playUntil([gm])).result.winner).not.toBeNull();
  await expect.poll(() => storyAt(stuck), PATIENT).toContain('Maren could not decide in time');
});

test('a fight that sets off too much at once is refused, however it is sent', async () => {
  const tooMuch = { status: 400, text: expect.stringContaining(LIMIT) };
  const make = (body) => call(`${server.url}/api/tables`, { body });
  expect(await make({ scenario: auras('start') })).toMatchObject(tooMuch);
  const record = makeRecord(new Match(blood, auras('start', 30), { random: seededRandom(1) }));
  expect(await make({ record })).toMatchObject(tooMuch);
  const { gm } = await openTable(server, auras('start', 1));
  const edit = { kind: 'add', fighters: [everyone('Rat', 'a', 100)] };
  expect(await gm.post('/edits', { edit })).toMatchObject(tooMuch);
  expect(await gm.post('/fights', { fightNumber: 1, scenario: auras('start', 90) })).toMatchObject(
    tooMuch,
  );
});

test('a step that is too much calls the fight off, and says why', async () => {
  const table = await openTable(server, auras('round-end', 40, 'high-die'));
  await expect.poll(() => storyAt(table), PATIENT).toContain('too many rules, effects or options');
});

test('a very long step is abridged, whether pushed or fetched', async () => {
  const { gm } = await openTable(server, auras('start', 10));
  const [{ log }] = (await gm.listen()).updates;
  expect(log[0].lines).toHaveLength(501);
  expect((await gm.get('/log')).body.entries).toEqual(log);
});
