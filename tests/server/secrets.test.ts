import { describe, expect, test, vi } from 'vitest';
import {
  bloodDuel,
  call,
  openTable,
  peopleAt,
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
    await table.gm.send('/undo', { revision: (await table.gm.view()).revision, to: 0 });
    expect((await ada.view()).seats[0]).toMatchObject({ fighter: 'Maren', player: ada.id });
  });

  test('does not go to the player of a namesake when an undo brings it back', async () => {
    const table = await openTable(server, sample('blood-ambush'));
    const ada = await table.join('Ada');
    await table.gm.edit({ kind: 'condition', fighter: 'Ogre', name: 'hungry' });
    await table.gm.edit({ kind: 'remove', fighter: 'Ogre' });
    await ada.send('/submissions', { fighter: { name: 'Ogre', weapons: ['Axe'] } });
    const { revision } = await table.gm.send('/verdicts', { player: ada.id, admit: true });
    expect(await everything(ada)).not.toContain('hungry');
    await table.gm.send('/undo', { revision, to: 1 });
    expect((await ada.get()).text).not.toContain('Ogre');
  });

  test('does not go to the player of a namesake in the next fight', async () => {
    const table = await openTable(server, bloodDuel);
    const ada = await table.join('Ada', 'Maren');
    const fighters = [
      { name: 'Pip', side: 'Maren', weapons: ['Axe'] },
      { name: 'Wolf', side: 'foes', damage: 1 },
      { name: 'Maren', side: 'foes', hidden: true, damage: 1 },
    ];
    await table.gm.send('/fights', { fightNumber: 1, scenario: { ruleset: 'blood', fighters } });
    expect((await ada.view()).fighters).toMatchObject([
      { name: 'Pip' },
      { name: 'Maren', side: 'Maren' },
      { name: 'Wolf' },
    ]);
  });

  test("is not counted in a player's number, and does not choose the party", async () => {
    const ogre = { name: 'Ogre', side: 'Osk', hidden: true, damage: 1 };
    const table = await openTable(server, {
      ...bloodDuel,
      fighters: [ogre, ...bloodDuel.fighters],
    });
    expect((await table.seat('Maren').view()).you).toBe(1);
    expect((await table.join('Ada', 'Maren')).id).toBe(3);
  });

  test('is not given away by the wounds that a removed namesake dealt', async () => {
    const pip = { name: 'Pip', side: 'Maren', initiative: 0, damage: 1 };
    const { gm, seat } = await openTable(server, {
      ...bloodDuel,
      fighters: [...bloodDuel.fighters, pip],
    });
    await playUntil([gm], ({ fight }) => fight.fighters[1].lastAttacker === 'Maren');
    await gm.edit({ kind: 'remove', fighter: 'Maren' });
    const { fight } = await seat('Osk').view();
    await gm.edit({ kind: 'add', fighters: [{ ...pip, name: 'Maren', hidden: true }] });
    expect((await seat('Osk').view()).fight).toEqual(fight);
  });

  test('is not named by a victory of its side', async () => {
    const table = await openTable(server, bloodDuel);
    await table.gm.edit({ kind: 'add', fighters: [{ name: 'Imp', initiative: 0, damage: 1 }] });
    for (const kind of ['flee', 'hide']) await table.gm.edit({ kind, fighter: 'Imp' });
    expect((await table.gm.edit({ kind: 'end', winner: 'Imp' })).result.winner).toBe('Imp');
    expect((await table.seat('Osk').view()).result.winner).toBe('an unseen side');
    expect(await everything(table.seat('Osk'))).not.toContain('Imp');
  });

  test("is left out of the game master's concealed view and log", async () => {
    const { gm } = await openTable(server, sample('blood-ambush'));
    await gm.edit({ kind: 'condition', fighter: 'Ogre', name: 'hungry' });
    const [{ concealed, ...whole }] = (await gm.listen()).updates;
    expect(JSON.stringify(whole)).toContain('Ogre is hungry');
    expect(concealed.view.fighters).toHaveLength(9);
    expect(JSON.stringify(concealed) + (await gm.get('/log?conceal=true')).text).not.toContain(
      'Ogre',
    );
  });
});

test("a table can start with HP hidden, and the game master's concealed view is a spectator's", async () => {
  const [maren, osk] = bloodDuel.fighters;
  const scenario = { ...bloodDuel, fighters: [maren, { ...osk, notes: 'Fears bells' }] };
  const body = { scenario, settings: { hideHp: true } };
  const created = (await call(`${server.url}/api/tables`, { body })).body;
  const { gm, join } = peopleAt(server.url, created);
  await gm.edit({ kind: 'harm', fighters: ['Osk'], amount: 3 });
  const [watched] = (await (await join('TV')).listen()).updates;
  const [{ concealed }] = (await gm.listen()).updates;
  expect(concealed.view.fighters.map(({ hp }) => hp)).toEqual([20, null]);
  expect([concealed.view.fight, concealed.log]).toEqual([watched.view.fight, watched.log]);
});

test("the game master's concealed deeds leave out blows at a fighter who is now hidden", async () => {
  const { gm } = await openTable(server, bloodDuel);
  await playUntil([gm], ({ fighters }) => fighters[1].hp < 20);
  await gm.edit({
    kind: 'add',
    fighters: [{ name: 'Imp', side: 'Osk', initiative: 0, damage: 1 }],
  });
  await gm.edit({ kind: 'hide', fighter: 'Osk' });
  expect((await gm.get('/deeds')).body.deeds[0].dealt).toBeGreaterThan(0);
  expect((await gm.get('/deeds?conceal=true')).body.deeds).toMatchObject([
    { name: 'Maren', dealt: 0 },
    { name: 'Imp' },
  ]);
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

test.each([
  ['its removal', ({ edit }) => edit({ kind: 'remove', fighter: 'Troll' })],
  ['an undo of its adding', ({ send }) => send('/undo', { revision: 2, to: 0 })],
])('the HP of a fighter on a new side stays hidden after %s', async (_name, change) => {
  const table = await openTable(server, bloodDuel);
  await table.gm.send('/settings', { hideHp: true });
  await table.gm.edit({
    kind: 'add',
    fighters: [{ name: 'Troll', hp: 50, initiative: 0, damage: 1 }],
  });
  await table.gm.edit({ kind: 'hp', fighter: 'Troll', hp: 48 });
  await change(table.gm);
  const { text } = await table.seat('Maren').get('/log');
  expect(text).toContain("Troll's HP changes.");
  expect(text).not.toContain('48');
});

describe('with HP hidden, a bot that goes for the weakest', () => {
  /** Whom it attacks, of two fighters of another side with this HP. */
  async function target(side, hps, handOver) {
    const pair = hps.map((hp, index) => ({
      name: `Twin ${index + 1}`,
      side,
      hp,
      initiative: index,
      damage: 1,
    }));
    const one = {
      name: 'Wren',
      side: side === 'party' ? 'foes' : 'party',
      initiative: 6,
      damage: 1,
    };
    const fighters = side === 'party' ? [...pair, one] : [one, ...pair];
    const table = await openTable(server, { ruleset: 'blood', fighters });
    await table.gm.send('/settings', { hideHp: true });
    await handOver(table).send('/control', { fighter: 'Wren', bot: 'smart-focus' });
    // On a busy machine, the reply may come before the bot has learned this lineup.
    const attacked = async () => (await table.gm.get('/log')).text.match(/Wren attacks (Twin \d)/);
    return (await vi.waitUntil(attacked, { timeout: 20_000 }))[1];
  }

  test.each(['foes', 'party'])('cannot find it among the %s for a player', async (side) => {
    const player = (table) => table.seat('Wren');
    expect(await target(side, [30, 20], player)).toBe(await target(side, [20, 30], player));
  });

  test('still finds it in the party for the game master', async () => {
    expect(await target('party', [30, 20], ({ gm }) => gm)).toBe('Twin 2');
    expect(await target('party', [20, 30], ({ gm }) => gm)).toBe('Twin 1');
  });
});

test("a player's misspelt ability is matched against those in sight, never a hidden foe's", async () => {
  const [maren, osk] = bloodDuel.fighters;
  const rule = { when: 'hit', then: { damage: 1 } };
  const table = await openTable(server, {
    ruleset: 'blood',
    abilities: { 'Night Fang': rule, 'Light Hand': rule },
    fighters: [
      { ...maren, abilities: ['Light Hand'] },
      { ...osk, side: 'foes' },
      { ...osk, name: 'Count', side: 'foes', hidden: true, abilities: ['Night Fang'] },
    ],
  });
  const ada = await table.join('Ada');
  const submit = (ability) =>
    ada.post('/submissions', { fighter: { name: 'Kit', weapons: ['Axe'], abilities: [ability] } });
  for (const guess of ['Night Fan', 'Zzz'])
    expect((await submit(guess)).text).not.toContain('Fang');
  expect((await submit('Night Fang')).status).toBe(400);
  expect((await submit('Light Han')).text).toContain('Light Hand');
  expect((await submit('light hand')).status).toBe(200);
});
