import { expect, test } from 'vitest';
import { openTable, serverForFile } from '../support/shared-table.ts';

const server = serverForFile();

const ambush = {
  ruleset: 'blood',
  fighters: [
    { name: 'Maren', id: 'c1', side: 'party', initiative: 9, weapons: ['Axe'] },
    { name: 'Osk', side: 'party', initiative: 8, weapons: ['Axe'] },
    { name: 'Ghoul', side: 'foes', initiative: 1, damage: '1d4' },
    { name: 'Lurker', side: 'foes', initiative: 0, damage: '1d4', hidden: true },
  ],
};

const flee = (player, fighter, more) =>
  player.post('/edits', { edit: { kind: 'flee', fighter }, ...more });

const fledIn = ({ fight }) => fight.fighters.flatMap(({ name, fled }) => (fled ? name : []));

test.each(['Maren', 'c1'])('a player flees on their own turn, as %s', async (meant) => {
  const table = await openTable(server, ambush);
  const ada = await table.join('Ada', 'Maren');
  const { body } = await flee(ada, meant, { revision: (await ada.view()).revision });
  expect(fledIn(body)).toEqual(['Maren']);
  expect([body.requests, body.waiting[0].fighter]).toEqual([[], 'Osk']);
});

test('nobody flees for another, out of turn, or once an attack is declared', async () => {
  const table = await openTable(server, ambush);
  const [ada, bo] = [await table.join('Ada', 'Maren'), await table.join('Bo', 'Osk')];
  const onlooker = await table.join('Cy');
  const batch = { kind: 'batch', edits: [{ kind: 'flee', fighter: 'Maren' }] };
  const tries = [
    await flee(bo, 'Osk'),
    await flee(bo, 'Maren'),
    await flee(onlooker, 'Maren'),
    await flee(ada, 'Ghoul'),
    await ada.post('/edits', { edit: batch }),
    await ada.post('/edits', { edit: { kind: 'retreat', side: 'party' } }),
  ];
  await ada.pick(0);
  tries.push(await flee(ada, 'Maren'));
  expect(tries.map(({ status }) => status)).toEqual(Array(7).fill(403));
  expect(tries.at(-1).text).toContain('Maren may flee only on its turn');
  expect(fledIn(await table.gm.view())).toEqual([]);
});

test('a hidden fighter is refused just as one that does not exist', async () => {
  const ada = await (await openTable(server, ambush)).join('Ada', 'Maren');
  const [hidden, absent] = [await flee(ada, 'Lurker'), await flee(ada, 'Walker')];
  expect(hidden.text.replace('Lurker', 'Walker')).toBe(absent.text);
});

test('a flight that is sent again after an undo is stale', async () => {
  const table = await openTable(server, ambush);
  const ada = await table.join('Ada', 'Maren');
  const { revision } = await ada.view();
  const fled = await flee(ada, 'Maren', { revision });
  await table.gm.send('/undo', { revision: fled.body.revision });
  expect((await flee(ada, 'Maren', { revision })).status).toBe(409);
  expect(fledIn(await ada.view())).toEqual([]);
});

test('a retreat in the middle of a bid leaves no pick sealed', async () => {
  const fighters = ['Maren', 'Osk', 'Wren'].map((name) => ({ name, weapons: ['Knife'] }));
  const table = await openTable(server, { ruleset: 'stamina', fighters });
  const [maren, osk] = [table.seat('Maren'), table.seat('Osk')];
  const [{ id }] = (await maren.pick(0)).requests;
  await osk.pick(0);
  expect((await flee(maren, 'Maren')).status).toBe(403);
  const { waiting } = await table.gm.edit({ kind: 'retreat', side: 'Maren' });
  expect(waiting).toEqual(
    ['Osk', 'Wren'].map((fighter) => ({ fighter, kind: 'bid', answered: false })),
  );
  expect((await maren.post('/picks', { request: id, option: 0 })).status).toBe(409);
});
