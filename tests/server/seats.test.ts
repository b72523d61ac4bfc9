import { describe, expect, test } from 'vitest';
import {
  bloodDuel,
  call,
  openTable,
  sample,
  serverForFile,
  staminaDuel,
} from '../support/shared-table.ts';

const server = serverForFile();
const skirmish = () => openTable(server, sample('stamina-skirmish'));
const asked = async (person) => (await person.view()).requests.map(({ fighter }) => fighter);
const claim = async (person, fighter) => (await person.post('/claims', { fighter })).status;

describe('joining', () => {
  test('a code works however it is typed', async () => {
    const { id, code } = await skirmish();
    const typed = ` ${code.slice(0, 3).toLowerCase()} – ${code.slice(3)} `;
    expect((await call(`${server.url}/api/join`, { body: { code: typed } })).body.id).toBe(id);
  });

  test('the first side is open, and the game master may open or close any seat', async () => {
    const table = await skirmish();
    const ada = await table.join('Ada');
    const open = (await ada.view()).seats.filter((seat) => seat.open).map(({ fighter }) => fighter);
    expect(open).toEqual(['Maren', 'Osk', 'Tamsin', 'Wren']);
    expect(await claim(ada, 'Troll')).toBe(403);
    await table.gm.send('/seats', { fighter: 'Troll', open: true });
    await table.gm.send('/seats', { fighter: 'Osk', open: false });
    expect([await claim(ada, 'Troll'), await claim(ada, 'Osk')]).toEqual([200, 403]);
  });

  test('one player may hold several fighters, and the game master holds the rest', async () => {
    const table = await skirmish();
    const ada = await table.join('Ada', 'Maren', 'Wren');
    expect(await asked(ada)).toEqual(['Maren', 'Wren']);
    expect(await asked(table.gm)).toEqual([
      'Osk',
      'Tamsin',
      'Bandit 1',
      'Bandit 2',
      'Bandit 3',
      'Bandit 4',
      'Troll',
    ]);
  });

  test("claiming a seat ends the seat's token, its connection and its sealed pick", async () => {
    const table = await skirmish();
    const old = await table.seat('Maren').listen();
    await table.seat('Maren').pick(1);
    const ada = await table.join('Ada', 'Maren');
    expect((await table.seat('Maren').get()).status).toBe(401);
    expect((await ada.view()).requests).toMatchObject([{ answered: false, chosen: null }]);
    await expect.poll(() => [old.dismissed, old.socket.connected]).toEqual([true, false]);
  });

  test('of two who claim a seat at once, one gets it', async () => {
    const table = await skirmish();
    const rivals = [await table.join('Ada'), await table.join('Bo')];
    expect((await Promise.all(rivals.map((one) => claim(one, 'Osk')))).sort()).toEqual([200, 409]);
  });

  test('a locked table takes nobody new, and those seated play on', async () => {
    const table = await skirmish();
    const ada = await table.join('Ada', 'Maren');
    await table.gm.send('/settings', { locked: true });
    await expect(table.join('Bo')).rejects.toThrow('locked');
    expect(await claim(ada, 'Osk')).toBe(403);
    expect((await ada.pick(0)).requests[0].chosen).toBe(0);
  });

  test('fighters and people may have any name', async () => {
    const fighters = ['constructor', 'toString'].map((name) => ({ name, weapons: ['Axe'] }));
    const table = await openTable(server, { ruleset: 'blood', fighters });
    const player = await table.join("<b>'; DROP TABLE tables", 'constructor');
    expect((await table.gm.view()).people).toContainEqual({
      id: player.id,
      name: "<b>'; DROP TABLE tables",
      connected: false,
    });
  });
});

describe("a player's own fighter", () => {
  const pip = { name: 'Pip', hp: 9, weapons: ['knife'] };

  test('joins the party, in their hands, once the game master lets it in', async () => {
    const table = await skirmish();
    const ada = await table.join('Ada');
    await ada.send('/submissions', { fighter: { ...pip, side: 'foes', count: 50 } });
    expect((await table.seat('Osk').view()).submissions).toEqual([]);
    expect((await table.gm.view()).submissions).toMatchObject([
      { player: ada.id, sheet: { name: 'Pip', weapons: ['Knife'] } },
    ]);
    const view = await table.gm.send('/verdicts', { player: ada.id, admit: true });
    expect([view.fighters.at(-1), view.submissions]).toEqual([
      { name: 'Pip', side: 'party', hp: 9 },
      [],
    ]);
    expect(await asked(ada)).toEqual(['Pip']);
  });

  test('waits for the next fight if it is let in after the end, unless it may reopen this one', async () => {
    const table = await skirmish();
    const [ada, bo] = [await table.join('Ada'), await table.join('Bo')];
    const admit = ({ id }, more) =>
      table.gm.send('/verdicts', { player: id, admit: true, ...more });
    await ada.send('/submissions', { fighter: pip });
    await bo.send('/submissions', { fighter: { ...pip, name: 'Kit' } });
    await table.gm.edit({ kind: 'end' });
    expect(await admit(ada, { reopen: false })).toMatchObject({
      result: { winner: null },
      submissions: [{ admitted: true }, {}],
    });
    expect((await admit(bo)).result).toBeNull();
    const next = await table.gm.send('/fights', { fightNumber: 1 });
    expect(next).toMatchObject({ revision: 0, submissions: [] });
    expect([await asked(ada), await asked(bo)]).toEqual([['Pip'], ['Kit']]);
  });

  test('is checked at once, and may be turned away', async () => {
    const table = await skirmish();
    const ada = await table.join('Ada');
    expect(
      (await ada.post('/submissions', { fighter: { ...pip, weapons: ['Knive'] } })).text,
    ).toContain('Did you mean');
    await ada.send('/submissions', { fighter: pip });
    expect(await table.gm.send('/verdicts', { player: ada.id, admit: false })).toMatchObject({
      revision: 0,
      submissions: [],
    });
  });
});

describe('a player is told', () => {
  const notices = async (person) => (await person.view()).notices;

  test.each([
    ['an edit', '/edits', { edit: { kind: 'note', text: 'Rain.' } }],
    ['an undo', '/undo', { revision: 0, to: 0 }],
    ['a stand-in', '/seats', { fighter: 'Maren', standIn: true }],
    ['the next fight', '/fights', { fightNumber: 1 }],
  ])('that %s has discarded their pick, until they act', async (_name, path, body) => {
    const table = await skirmish();
    const [ada, bo] = [await table.join('Ada', 'Maren'), await table.join('Bo', 'Osk')];
    await ada.pick(1);
    await table.gm.send(path, body);
    expect(await notices(ada)).toEqual([{ kind: 'pick-discarded', fighter: 'Maren' }]);
    expect(await notices(bo)).toBeUndefined();
    expect((await ada.send('/acknowledgements', {})).notices).toBeUndefined();
  });

  test('the same, whatever a hidden fighter picks meanwhile', async () => {
    const table = await skirmish();
    const ada = await table.join('Ada', 'Maren');
    await ada.pick(1);
    const abilities = { Flinch: [{ when: 'hurt', optional: true, then: { stamina: 1 } }] };
    const edits = [
      { kind: 'add', fighters: [{ name: 'Spy', side: 'foes', hidden: true, weapons: ['Knife'] }] },
      { kind: 'give', fighter: 'Spy', name: 'Flinch', abilities },
      { kind: 'harm', fighters: ['Spy'], amount: '1' },
    ];
    for (const edit of edits) await table.gm.send('/edits', { edit });
    expect((await table.gm.view()).requests).toMatchObject([{ fighter: 'Spy' }]);
    await table.gm.pick(0);
    expect(await notices(ada)).toEqual([{ kind: 'pick-discarded', fighter: 'Maren' }]);
  });

  test('that their seat was freed, until it is given back', async () => {
    const table = await skirmish();
    const ada = await table.join('Ada', 'Maren');
    await ada.pick(1);
    await table.gm.send('/seats', { fighter: 'Maren', player: null });
    expect(await notices(ada)).toEqual([{ kind: 'seat-freed', fighter: 'Maren' }]);
    await table.gm.send('/seats', { fighter: 'Maren', player: ada.id });
    expect(await notices(ada)).toBeUndefined();
  });

  test('nothing of a reveal, or of what they did themselves', async () => {
    const table = await openTable(server, staminaDuel);
    const ada = await table.join('Ada', 'Maren');
    await ada.pick(1);
    await table.gm.pick(0);
    expect(await notices(ada)).toBeUndefined();
    expect((await ada.send('/seats', { fighter: 'Maren', player: null })).notices).toBeUndefined();
  });
});

describe('the game master', () => {
  test('plays for someone who has left, until they take their seat back', async () => {
    const table = await openTable(server, bloodDuel);
    const ada = await table.join('Ada', 'Maren');
    await table.gm.send('/seats', { fighter: 'Maren', standIn: true });
    await table.gm.send('/settings', { locked: true });
    expect([await asked(table.gm), await asked(ada)]).toEqual([['Maren'], []]);
    await claim(ada, 'Maren');
    expect([await asked(table.gm), await asked(ada)]).toEqual([[], ['Maren']]);
  });

  test('reassigns a seat, which takes it from a bot too', async () => {
    const table = await skirmish();
    const [ada, bo] = [await table.join('Ada', 'Maren'), await table.join('Bo')];
    await ada.send('/control', { fighter: 'Maren', bot: 'smart' });
    await table.gm.send('/seats', { fighter: 'Maren', player: bo.id });
    expect([await asked(ada), await asked(bo)]).toEqual([[], ['Maren']]);
  });

  test('decides whether players may type in real dice', async () => {
    const table = await openTable(server, bloodDuel);
    await table.gm.send('/settings', { typedDice: false });
    const maren = table.seat('Maren');
    const roll = { request: (await maren.pick(0)).requests[0].id, faces: [6, 6] };
    expect((await maren.post('/picks', roll)).status).toBe(403);
    expect((await maren.post('/checks', { check: '1d6', faces: [6] })).status).toBe(403);
    expect((await table.gm.post('/picks', roll)).status).toBe(200);
  });

  test('deletes a table, and everyone is told', async () => {
    const table = await skirmish();
    const heard = await table.seat('Osk').listen();
    await table.gm.delete();
    await expect.poll(() => heard.dismissed).toBe(true);
    expect((await table.gm.get()).status).toBe(404);
    await expect(table.join('Ada')).rejects.toThrow('No table has that code');
  });
});

test('everyone sees who is connected', async () => {
  const table = await skirmish();
  const watcher = await table.gm.listen();
  const ada = await table.join('Ada', 'Maren');
  const connected = () => watcher.view().people.find(({ name }) => name === 'Ada')?.connected;
  const phone = await ada.listen();
  await expect.poll(connected).toBe(true);
  phone.socket.close();
  await expect.poll(connected).toBe(false);
});

describe('the next fight', () => {
  const wolves = { ruleset: 'stamina', fighters: [{ name: 'Wolf', count: 2, weapons: ['Knife'] }] };

  async function afterAFight() {
    const table = await skirmish();
    const [ada, bo] = [await table.join('Ada', 'Maren'), await table.join('Bo')];
    await bo.send('/submissions', { fighter: { name: 'Pip', hp: 9, weapons: ['Knife'] } });
    await table.gm.send('/verdicts', { player: bo.id, admit: true });
    for (const [fighter, hp] of [
      ['Maren', 5],
      ['Osk', 0],
      ['Troll', 3],
    ])
      await table.gm.edit({ kind: 'hp', fighter, hp });
    await table.gm.edit({ kind: 'weapons', fighter: 'pip', weapons: ['Bow'] });
    await table.gm.edit({ kind: 'remove', fighter: 'Tamsin' });
    await table.gm.edit({ kind: 'end' });
    return { gm: table.gm, ada, bo };
  }
  const health = ({ fight }) =>
    Object.fromEntries(fight.fighters.map(({ name, hp, maxHp }) => [name, `${hp}/${maxHp}`]));

  test('brings the party, with its seats, weapons and wounds', async () => {
    const { gm, ada, bo } = await afterAFight();
    const view = await gm.send('/fights', { fightNumber: 1, scenario: wolves, keepWounds: true });
    expect(health(view)).toEqual({
      Maren: '5/14',
      Osk: '1/14',
      Wren: '10/10',
      Pip: '9/9',
      'Wolf 1': '14/14',
      'Wolf 2': '14/14',
    });
    expect(view.fight.fighters[3].build.attacks.map(({ name }) => name)).toEqual(['Bow']);
    expect([await asked(ada), await asked(bo)]).toEqual([['Maren'], ['Pip']]);
    expect(health(await gm.send('/fights', { fightNumber: 2 }))).toMatchObject({
      Maren: '14/14',
      Osk: '14/14',
    });
  });

  test('is against the same foes, unhurt, by default; it starts once; the last one is kept', async () => {
    const { gm } = await afterAFight();
    expect(health(await gm.send('/fights', { fightNumber: 1, keepWounds: true }))).toMatchObject({
      Maren: '5/14',
      Troll: '20/20',
    });
    expect((await gm.post('/fights', { fightNumber: 1 })).status).toBe(409);
    expect((await gm.get('/record?fight=1')).body.result).toMatchObject({ winner: null });
  });

  test('may change ruleset, and seats go by name', async () => {
    const { gm, ada, bo } = await afterAFight();
    await gm.send('/fights', { fightNumber: 1, scenario: bloodDuel });
    expect([await asked(ada), await asked(bo)]).toEqual([['Maren'], []]);
  });

  test('that is refused leaves this one as it was', async () => {
    const { gm } = await afterAFight();
    const before = await gm.view();
    const scenario = { ...wolves, fighters: [{ name: 'Wolf', weapons: ['Fang'] }] };
    expect((await gm.post('/fights', { fightNumber: 1, scenario })).text).toContain(
      'fighters[0].weapons[0]',
    );
    expect(await gm.view()).toEqual(before);
  });
});

describe('after edits that hold several', () => {
  const goblin = { name: 'Goblin', side: 'party', initiative: 3, damage: '2-8' };
  const [maren, osk] = bloodDuel.fighters;
  const withGoblins = () =>
    openTable(server, {
      ruleset: 'blood',
      fighters: [{ ...maren, side: 'party' }, { ...goblin, count: 2 }, osk],
    });

  test('a hidden fighter that makes way for a newcomer keeps its player, as after an undo', async () => {
    const table = await withGoblins();
    const ada = await table.join('Ada', 'Goblin 2');
    const held = async () =>
      (await ada.view()).seats.flatMap((seat) => (seat.player === ada.id ? seat.fighter : []));
    await table.gm.edit({ kind: 'hide', fighter: 'Goblin 2' });
    const { revision } = await table.gm.view();
    const after = await table.gm.edit({ kind: 'add', fighters: [{ ...goblin, count: 2 }] });
    expect(await held()).toEqual(['Goblin 4']);
    const seen = (await table.seat('Osk').view()).fighters.map(({ name }) => name);
    expect(seen).toEqual(['Maren', 'Goblin 1', 'Osk', 'Goblin 2', 'Goblin 3']);
    await table.gm.send('/undo', { revision: after.revision, to: revision });
    expect(await held()).toEqual(['Goblin 2']);
  });

  test('the party takes its newcomers, weapons and maximum HP to the next fight', async () => {
    const { gm } = await withGoblins();
    const edits = [
      { kind: 'add', fighters: [goblin], numberOn: true },
      { kind: 'weapons', fighter: 'Maren', weapons: ['Spear'] },
      { kind: 'hp', fighter: 'Maren', hp: 5, maxHp: 25 },
    ];
    await gm.edit({ kind: 'batch', edits });
    await gm.send('/fights', { fightNumber: 1 });
    const { fighters } = (await gm.get('/record')).body.scenario;
    expect(fighters[0]).toMatchObject({ hp: 25, weapons: ['Spear'] });
    expect(fighters[3]).toMatchObject({ name: 'Goblin 3', damage: '2d4' });
  });
});

describe('a seat that rolls by itself', () => {
  test('is asked only to pick, and an undo goes back to its pick', async () => {
    const table = await openTable(server, bloodDuel);
    const maren = table.seat('Maren');
    const { seats } = await maren.send('/seats', { fighter: 'Maren', rollsItself: true });
    expect(seats.map(({ rollsItself }) => rollsItself)).toEqual([true, undefined]);
    const { requests, revision } = await maren.pick(0);
    expect(requests).toMatchObject([{ kind: 'assign' }]);
    expect((await table.gm.send('/undo', { revision })).waiting).toMatchObject([{ kind: 'turn' }]);
    await maren.send('/seats', { fighter: 'Maren', rollsItself: false });
    expect((await maren.pick(0)).requests).toMatchObject([{ type: 'roll' }]);
  });

  test('is its own player’s to choose, and is not passed on', async () => {
    const table = await openTable(server, bloodDuel);
    const choice = { fighter: 'Maren', rollsItself: true };
    expect((await table.seat('Osk').post('/seats', choice)).status).toBe(403);
    await table.seat('Maren').send('/seats', choice);
    const { seats } = await table.gm.send('/seats', { fighter: 'Maren', player: null });
    expect(seats[0].rollsItself).toBeUndefined();
  });
});
