import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { quillon, scratchFolder } from '../support/cli.ts';
import { serve } from '../support/server.ts';
import { call, openTable, peopleAt, person, serverForFile } from '../support/shared-table.ts';

const server = serverForFile();

const maren = { name: 'Maren', id: 'm', hp: 10, initiative: 9, weapons: ['Spear'] };
const osk = { name: 'Osk', id: 'o', hp: 12, initiative: 2, weapons: ['Axe'] };
const rat = { name: 'Rat', side: 'foes', hp: 30, initiative: 1, damage: '1d4' };
const ford = {
  ruleset: 'blood',
  fighters: [...[maren, osk].map((one) => ({ ...one, side: 'party' })), rat],
};
const start = {
  id: 'c',
  name: 'Mill',
  ruleset: 'blood',
  party: [maren, osk],
  encounters: [{ name: 'Den', foes: [rat] }],
};

/** A campaign in its first fight, with Ana in Maren's seat. */
async function mill() {
  const body = { scenario: ford, campaign: { start, steps: [] } };
  const created = (await call(`${server.url}/api/tables`, { body })).body;
  const table = { ...created, ...peopleAt(server.url, created) };
  return { ...table, ana: await table.join('Ana', 'Maren') };
}

const campaignAt = async (gm) => (await gm.get('/campaign')).body.campaign;
const step = async (gm, step) =>
  gm.send('/steps', { revision: (await gm.view()).campaign.revision, step });
const next = async (gm, more = { encounter: 'Den' }) =>
  gm.send('/fights', { fightNumber: (await gm.view()).fightNumber, carry: {}, ...more });
const hurt = (gm, fighter, hp) => gm.edit({ kind: 'hp', fighter, hp });

async function finish(gm) {
  await gm.edit({ kind: 'end', winner: 'party' });
  return gm.send('/results', {});
}

async function seatsOf(player) {
  const { seats, you } = await player.view();
  return seats.flatMap((seat) => (seat.player === you ? seat.fighter : []));
}

describe('a table never moves on without its campaign', () => {
  test('the next fight takes the result first, even of a fight that was left unfinished', async () => {
    const { gm } = await mill();
    await hurt(gm, 'Maren', 4);
    expect((await next(gm, {})).fighters[0].hp).toBe(4);
    expect(await campaignAt(gm)).toMatchObject({
      party: [{ hp: 4, maxHp: 10 }, { hp: 12 }],
      history: [{ outcome: 'left', fightNumber: 1 }],
      current: { fight: 2 },
    });
  });

  test('an encounter does not abandon a running fight, and nor does a stale request', async () => {
    const { gm } = await mill();
    expect((await gm.post('/fights', { fightNumber: 1, encounter: 'Den' })).status).toBe(409);
    const { revision } = await gm.edit({ kind: 'end' });
    await gm.edit({ kind: 'add', fighters: [rat] });
    expect((await gm.post('/fights', { fightNumber: 1, revision })).status).toBe(409);
    expect((await gm.post('/results', {})).status).toBe(409);
  });

  test('a next fight that is refused takes no result and gives no rest', async () => {
    const { gm } = await mill();
    await gm.edit({ kind: 'end' });
    const before = await gm.get('/steps');
    expect((await gm.post('/fights', { fightNumber: 1, encounter: 'Dem' })).text).toContain(
      'Did you mean',
    );
    expect((await gm.get('/steps')).text).toBe(before.text);
  });

  test('a step from before the result cannot write over it', async () => {
    const { gm } = await mill();
    const { revision } = (await hurt(gm, 'Maren', 4)).campaign;
    await finish(gm);
    const stale = await gm.post('/steps', {
      revision,
      step: { kind: 'character', character: maren },
    });
    expect([stale.status, (await campaignAt(gm)).party[0].hp]).toEqual([409, 4]);
  });

  test('a fight that is not counted closes on every phone, until that is undone', async () => {
    const { gm, ana } = await mill();
    await hurt(gm, 'Maren', 4);
    const [request] = (await ana.view()).requests;
    await step(gm, { kind: 'drop' });
    expect(await ana.view()).toMatchObject({
      campaign: { stage: 'between' },
      requests: [],
      sheets: [{ hp: 10 }],
    });
    expect((await ana.post('/picks', { request: request.id, option: 0 })).status).toBe(409);
    await step(gm, { kind: 'undo', to: (await gm.get('/campaign')).body.undoTo });
    expect((await ana.view()).requests).toEqual([request]);
  });

  test('other foes are met under its own options and house rules, unless they bring theirs', async () => {
    const rules = { options: { shotSpoiledBy: [] }, houseRules: ['Rage'] };
    const { gm } = await openTable(server, { ...ford, ...rules });
    const played = async (more) => {
      await next(gm, { scenario: { ruleset: 'blood', fighters: [rat], ...more } });
      return (await gm.get('/record')).body.scenario;
    };
    expect(await played({})).toMatchObject(rules);
    expect((await played({ houseRules: [] })).houseRules ?? []).toEqual([]);
  });

  test('a sheet that cannot be played is refused in its place', async () => {
    const { gm } = await mill();
    await finish(gm);
    await expect(
      step(gm, { kind: 'character', character: { ...maren, weapons: ['Spaer'] } }),
    ).rejects.toThrow(/step\.character\.weapons\[0\].*Spear/);
  });
});

describe('a seat follows its character', () => {
  test('that a player brought, through a new name and an evening out, and they are not told it is freed', async () => {
    const table = await mill();
    const { gm } = table;
    const bo = await table.join('Bo');
    await bo.send('/submissions', { fighter: { name: 'Pip', weapons: ['Axe'] } });
    await gm.send('/verdicts', { player: bo.id, admit: true });
    await finish(gm);
    const pip = (await campaignAt(gm)).party[2];
    await step(gm, {
      kind: 'character',
      character: { ...pip, name: 'Sir Pip', notes: 'A spy.', status: 'away' },
    });
    await next(gm);
    const { sheets, notices } = await bo.view();
    expect([sheets, notices, await seatsOf(bo)]).toMatchObject([
      [{ name: 'Sir Pip' }],
      undefined,
      [],
    ]);
    expect(sheets[0]).not.toHaveProperty('notes');
    await finish(gm);
    await step(gm, { kind: 'character', character: { ...pip, name: 'Lord Pip' } });
    await next(gm);
    expect([await seatsOf(bo), (await bo.view()).notices]).toEqual([['Lord Pip'], undefined]);
  });

  test('that is renamed and then removed in a fight', async () => {
    const { gm, ana } = await mill();
    await gm.edit({ kind: 'rename', fighter: 'Maren', name: 'Mara' });
    await gm.edit({ kind: 'remove', fighter: 'Mara' });
    expect((await ana.view()).notices).toBeUndefined();
    await finish(gm);
    expect((await ana.view()).sheets).toMatchObject([{ name: 'Mara', status: 'away' }]);
  });

  test('for a program that keeps the sheets itself, and never to a foe of its name', async () => {
    const table = await openTable(server, ford);
    const [{ gm }, ana] = [table, await table.join('Ana', 'Maren')];
    const [first, second] = ford.fighters;
    const go = (...fighters) =>
      next(gm, {
        scenario: { ruleset: 'blood', party: 'party', fighters },
        carry: { replace: true },
      });
    await go({ ...rat, name: 'Maren' }, second);
    expect(await seatsOf(ana)).toEqual([]);
    await gm.send('/sheets', { fighters: [{ ...first, hp: 15 }, second] });
    expect((await ana.view()).sheets).toMatchObject([{ name: 'Maren', hp: 15 }]);
    await go(second, { ...first, name: 'Dame Maren' }, rat);
    expect(await seatsOf(ana)).toEqual(['Dame Maren']);
  });

  test('to a new phone, once the game master agrees', async () => {
    const table = await mill();
    const { gm, ana } = table;
    const [again, bo] = [await table.join('Ana'), await table.join('Bo')];
    for (const asker of [again, bo]) await asker.send('/returns', { player: ana.id });
    expect([(await gm.view()).returns.length, (await ana.view()).returns]).toEqual([2, []]);
    await gm.send('/verdicts', { player: bo.id, admit: false });
    const { people, returns } = await gm.send('/verdicts', { player: again.id, admit: true });
    expect([people.map(({ name }) => name), returns]).toEqual([[null, 'Ana'], []]);
    expect([await seatsOf(again), (await ana.get()).status]).toEqual([['Maren'], 401]);
  });
});

test('a campaign that is taken home stands still at its table, and only its own sequel comes back', async () => {
  const { gm, ana } = await mill();
  await gm.send('/withdrawals', {});
  expect((await ana.view()).campaign.stage).toBe('home');
  for (const [path, body] of [
    ['/edits', { edit: { kind: 'end' } }],
    ['/fights', { fightNumber: 1 }],
  ]) {
    expect((await gm.post(path, body)).text).toContain('taken this campaign home');
  }
  const [{ body: log }, { body: record }] = [await gm.get('/steps'), await gm.get('/record')];
  expect((await gm.post('/arrivals', { campaign: { start, steps: [] }, record })).status).toBe(409);
  expect((await ana.post('/arrivals', { campaign: log, record })).status).toBe(403);
  expect(await gm.send('/arrivals', { campaign: log, record })).toMatchObject({
    fightNumber: 2,
    campaign: { stage: 'fight' },
  });
  expect(await seatsOf(ana)).toEqual(['Maren']);
});

test('`quillon backup` holds a campaign, and a player sees their sheet with no game master there', async () => {
  const { id, gm, ana } = await mill();
  await hurt(gm, 'Maren', 2);
  await finish(gm);
  await step(gm, { kind: 'rest', rest: 'partial' });
  const data = scratchFolder();
  await quillon('backup', join(data, 'tables.db'), '--data', server.data);
  const { url, stop } = await serve(data);
  onTestFinished(() => stop());
  expect((await person(url, id, ana.token).view()).sheets).toMatchObject([{ hp: 7, maxHp: 10 }]);
  expect((await person(url, id, gm.token).get('/steps')).body).toEqual(
    (await gm.get('/steps')).body,
  );
  expect((await quillon('tables', '--data', data)).stdout).toContain('Mill');
});

test('a campaign is never put into a fight that is not its own', async () => {
  const { gm } = await openTable(server, ford);
  const arrive = (fight) =>
    gm.post('/arrivals', {
      campaign: { start: { ...start, current: { encounter: 'Den', fight } }, steps: [] },
    });
  expect((await arrive('in a browser')).text).toContain('Send its record too');
  expect((await arrive(2)).body.campaign.stage).toBe('between');
});
