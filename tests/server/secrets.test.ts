import { describe, expect, test } from 'vitest';
import {
  bloodDuel,
  openTable,
  playUntil,
  sample,
  serverForFile,
  staminaDuel,
} from '../support/shared-table.ts';

const server = serverForFile();

/** Every byte that a person can get out of a table, errors included. */
async function everything(person, guesses = []) {
  const paths = ['', '/log?from=0&limit=500', '/deeds', '/armory', '/record'];
  const responses = [
    ...(await Promise.all(paths.map((path) => person.get(path)))),
    await person.post('/undo', { revision: 999_999 }),
    ...(await Promise.all(guesses.map(([path, body]) => person.post(path, body)))),
  ];
  return responses.map(({ status, text }) => `${status} ${text}`).join('\n');
}

/** Waits until every push made so far has been heard, by making one more. */
async function drain(gm, listeners) {
  await gm.send('/settings', { locked: true });
  for (const listener of listeners)
    await expect.poll(() => listener.view().settings.locked).toBe(true);
}

describe('a sealed pick', () => {
  /** What the others get while Maren tries each of `options` in turn. */
  async function seenByOthers(record, options) {
    const table = await openTable(server, { record });
    const others = [table.gm, table.seat('Osk'), await table.join('TV')];
    const listeners = [];
    for (const other of others) listeners.push(await other.listen());
    const maren = table.seat('Maren');
    const [{ id: request }] = (await maren.view()).requests;
    for (const option of options) await maren.pick(option);
    await drain(table.gm, listeners);
    const guesses = [0, 1, 2, 999].map((option) => ['/picks', { request, option }]);
    return {
      fetched: await Promise.all(others.map((other) => everything(other, guesses))),
      pushed: listeners.map(({ updates }) => JSON.stringify(updates)),
    };
  }

  const picks = (...made) => ({
    kind: 'picks',
    picks: made.map(([fighter, pick]) => ({ fighter, pick })),
  });
  const toTheAmounts = [
    picks(['Maren', { kind: 'bid', amount: 1 }], ['Osk', { kind: 'bid', amount: 0 }]),
    picks(['Maren', { kind: 'attack', weapon: 'Arming Sword', target: 'Osk' }]),
    picks(['Osk', { kind: 'defend', active: true }]),
  ];

  test.each([
    ['a bid', []],
    ['an amount', toTheAmounts],
  ])(
    "%s leaves everyone else's bytes the same, whatever it is and however often it changes",
    async (_name, steps) => {
      const record = { format: 1, scenario: staminaDuel, steps };
      const seen = await seenByOthers(record, [0]);
      expect(seen.fetched[0]).toMatch(/"fighter":"Maren","kind":"\w+","answered":true/);
      expect(await seenByOthers(record, [2])).toEqual(seen);
      expect(await seenByOthers(record, [1, 3, 3, 0])).toEqual(seen);
    },
  );

  test('stays listed with its own choice, and the last choice is the one revealed', async () => {
    const table = await openTable(server, staminaDuel);
    await table.seat('Maren').pick(0);
    const [request] = (await table.seat('Maren').pick(5)).requests;
    expect(request).toMatchObject({ answered: true, chosen: 5 });
    await table.seat('Osk').pick(0);
    expect((await table.gm.get('/record')).body.steps[0].picks[0].pick).toEqual(
      request.options[5].pick,
    );
  });

  test("of the game master's, for an unclaimed seat, is not shown to that seat's token", async () => {
    const table = await openTable(server, staminaDuel);
    await table.gm.pick(3, 'Maren');
    expect((await table.seat('Maren').view()).requests).toMatchObject([
      { answered: true, chosen: null },
    ]);
  });

  test.each([
    ['an edit', ({ gm }) => gm.edit({ kind: 'note', text: 'Rain.' })],
    ['an undo', ({ gm }) => gm.send('/undo', { revision: 0, to: 0 })],
    ['a freed seat', ({ gm }) => gm.send('/seats', { fighter: 'Maren', player: null })],
    ['a stand-in', ({ gm }) => gm.send('/seats', { fighter: 'Maren', standIn: true })],
    ['a dismissal', ({ gm }, ada) => gm.send('/dismissals', { player: ada.id })],
    [
      'a new player',
      async (table) =>
        table.gm.send('/seats', { fighter: 'Maren', player: (await table.join('Bo')).id }),
    ],
  ])('is discarded unseen by %s', async (_name, change) => {
    const seen = [];
    for (const option of [0, 4]) {
      const table = await openTable(server, staminaDuel);
      const ada = await table.join('Ada', 'Maren');
      await ada.pick(option);
      await change(table, ada);
      expect((await table.gm.view()).waiting).toContainEqual({
        fighter: 'Maren',
        kind: 'bid',
        answered: false,
      });
      seen.push(await everything(table.gm));
    }
    expect(seen[1]).toBe(seen[0]);
  });
});

describe('a hidden fighter', () => {
  test.each([
    [
      'blood',
      { weapons: { 'Wyvern Claw': { attack: [1, 1, 1, 1, 1, 1], defense: [0, 0, 0, 0, 0, 0] } } },
    ],
    [
      'stamina',
      { weapons: { 'Wyvern Claw': { cost: 2, damage: [1, 2, 3, 4], type: 'slashing' } } },
    ],
  ])('is named in nothing that a %s player gets', async (ruleset, { weapons }) => {
    const { fighters } = ruleset === 'blood' ? bloodDuel : staminaDuel;
    const wyvern = { name: 'Wyvern', side: 'Osk', hidden: true, weapons: ['Wyvern Claw'] };
    const table = await openTable(server, {
      ruleset,
      weapons,
      fighters: [...fighters.map((fighter) => ({ ...fighter, hp: 500 })), wyvern],
    });
    const [ada, tv] = [await table.join('Ada', 'Maren'), await table.join('TV')];
    const listeners = [await ada.listen(), await tv.listen(), await table.seat('Wyvern').listen()];
    await table.gm.send('/settings', { hideHp: true });
    await table.gm.send('/seats', { fighter: 'Wyvern', open: true });
    await table.gm.edit({ kind: 'condition', fighter: 'Wyvern', name: 'hungry' });
    await table.gm.send('/checks', {
      check: '1d20',
      fighter: 'Wyvern',
      note: 'The Wyvern sniffs.',
    });
    for (let turn = 0; turn < 12; turn++) {
      for (const one of [ada, table.gm]) {
        const [request] = (await one.view()).requests.filter(({ answered }) => !answered);
        // Its last option is to wait, which keeps it hidden.
        const option = request?.fighter === 'Wyvern' ? request.options.length - 1 : 0;
        if (request) await one.pick(option, request.fighter);
      }
    }
    await table.gm.send('/undo', { revision: (await table.gm.view()).revision, to: 2 });
    const guesses = [
      ...['Wyvren', 'Nobody at all'].flatMap((fighter) => [
        ['/claims', { fighter }],
        ['/seats', { fighter, player: null }],
        ['/control', { fighter, bot: 'smart' }],
        ['/checks', { fighter, check: '1d6' }],
      ]),
      ['/submissions', { fighter: { name: 'Pip', weapons: ['Wyvren Claw'] } }],
    ];
    const fetched = [await everything(ada, guesses), await everything(tv, guesses)];
    await drain(table.gm, listeners);
    const [toAda, toTv, toWyvern] = listeners.map(({ updates }) => JSON.stringify(updates));
    expect([...fetched, toAda, toTv].join()).not.toContain('Wyvern');
    expect(toWyvern).toContain('Wyvern');
  });

  test('cannot be found by guessing its name', async () => {
    const ada = await (await openTable(server, sample('blood-ambush'))).join('Ada');
    const claim = async (fighter) =>
      (await ada.post('/claims', { fighter })).text.replace(fighter, '');
    expect(await claim('Ogre')).toBe(await claim('Yeti'));
    expect(
      (await ada.post('/submissions', { fighter: { name: 'Ogre', weapons: ['Axe'] } })).status,
    ).toBe(200);
  });

  test('does not go to the player of a removed fighter whose name it takes', async () => {
    const table = await openTable(server, sample('blood-ambush'));
    const ada = await table.join('Ada', 'Maren');
    await table.gm.edit({ kind: 'remove', fighter: 'Maren' });
    await table.gm.edit({
      kind: 'add',
      fighters: [{ name: 'Maren', side: 'foes', hidden: true, damage: 3 }],
    });
    expect((await ada.get()).text).not.toContain('Maren');
  });
});

test("hidden HP is null in a player's view, log and result", async () => {
  const fighters = bloodDuel.fighters.map((fighter) => ({ ...fighter, hp: 9 }));
  const table = await openTable(server, { ...bloodDuel, fighters });
  await table.gm.send('/settings', { hideHp: true });
  const tv = await table.join('TV');
  expect((await table.seat('Osk').view()).fighters.map(({ hp }) => hp)).toEqual([null, 9]);
  expect((await tv.view()).fighters.map(({ hp }) => hp)).toEqual([9, null]);
  await playUntil([table.gm]);
  expect((await tv.view()).result.fighters[1]).toEqual({ name: 'Osk', hp: null });
  const events = (await tv.get('/log')).body.entries.flatMap(({ lines }) =>
    lines.map(({ event }) => event),
  );
  const blows = events.filter(({ kind, target }) => kind === 'blow' && target === 'Osk');
  expect(new Set(blows.map(({ hp }) => hp))).toEqual(new Set([null]));
});
