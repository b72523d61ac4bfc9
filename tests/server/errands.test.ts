import { afterEach, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { tableInMemory } from '../support/table-in-memory.ts';

const party = [
  { name: 'Brann', id: 'b', class: { Fighter: 1 }, hp: 3, maxHp: 10, notes: 'A doppelganger' },
  { name: 'Ila', id: 'i', hp: 8, weapons: ['Dagger'], items: { Potion: 2 } },
  { name: 'Shade', id: 's', hp: 6, weapons: ['Dagger'], hidden: true, items: { Rope: 1 } },
];
const scenario = {
  ruleset: 'blood',
  classes: {
    Fighter: [{ weapons: ['Spear'], abilities: ['Rage'] }, { hp: 4 }],
    Ghoul: [{ hp: 9 }],
  },
  fighters: [
    ...party.map((one) => ({ ...one, side: 'party', initiative: 5 })),
    { name: 'Ghoul', side: 'foes', initiative: 1, damage: '1d4' },
  ],
};

const open = [];
afterEach(() => Promise.all(open.splice(0).map((table) => table.close())));

async function inFight() {
  const table = await tableInMemory(scenario, seededRandom(1));
  open.push(table);
  const [brann, ila, shade] = await Promise.all(party.map(({ name }) => table.seat(name)));
  return { table, gm: table.gm, brann, ila, shade };
}

async function betweenFights() {
  const people = await inFight();
  await people.gm.call('edits', { edit: { kind: 'retreat', side: 'party' } });
  await people.gm.call('results');
  return people;
}

const ask = (person, character, wish) => person.call('errands', { character, wish });
const campaignAt = async (gm) => (await gm.call('campaign')).campaign;
const drink = { kind: 'use', item: 'Potion', on: ['b'], had: 2 };

test('a player’s potion heals a friend on the server’s dice, and the game master takes it back', async () => {
  const { gm, brann, ila } = await betweenFights();
  expect((await ask(ila, 'i', drink)).packs[0].items).toMatchObject([{ name: 'Potion', count: 1 }]);
  expect((await ask(ila, 'i', drink)).error.code).toBe('stale');
  const { sheets, errands } = brann.updates.at(-1).view;
  expect(errands[0].told.join(' ')).toContain(`healed by ${sheets[0].hp - 3}`);
  expect(sheets[0].hp).toBeGreaterThan(3);
  await ask(brann, 'b', { kind: 'journal', text: 'I owe Ila.' });
  const seen = gm.updates.at(-1).view;
  const step = { kind: 'take-back', errand: seen.errands[0].place };
  await gm.call('steps', { revision: seen.campaign.revision, step });
  expect((await campaignAt(gm)).party).toMatchObject([
    { hp: 3, journal: 'I owe Ila.', notes: 'A doppelganger' },
    { items: { Potion: 2 } },
    {},
  ]);
});

test('what was done between fights is there in the next, and in the one after', async () => {
  const { gm, brann, ila } = await betweenFights();
  await ask(ila, 'i', { kind: 'give', item: 'Potion', to: 'b' });
  await ask(ila, 'i', { kind: 'rank', rank: 'back' });
  await ask(ila, 'i', { kind: 'journal', text: 'Ghouls.' });
  await ask(gm, 'b', { kind: 'level', class: 'Fighter' });
  await ask(gm, 'b', { kind: 'receive', item: 'Axe' });
  await ask(brann, 'b', { kind: 'wield', weapons: ['Axe'] });
  await gm.call('fights', { fightNumber: 1, carry: {} });
  const { fight } = await gm.call('fights', { fightNumber: 2 });
  expect(fight.fighters.slice(0, 2)).toMatchObject([
    { hp: 14, class: { Fighter: 2 }, items: { Potion: 1 }, rank: 'front' },
    { items: { Potion: 1 }, rank: 'back' },
  ]);
  expect((await campaignAt(gm)).party).toMatchObject([
    { weapons: ['Axe'], carries: ['Spear'] },
    { journal: 'Ghouls.' },
    {},
  ]);
});

test('a player touches only their own character, and only between fights', async () => {
  const { table, gm, brann, ila } = await inFight();
  expect((await ask(ila, 'i', drink)).error.code).toBe('stale');
  await gm.call('edits', { edit: { kind: 'end' } });
  await gm.call('results');
  const before = await campaignAt(gm);
  const refusals = [
    await ask(brann, 'i', drink),
    await ask(brann, 's', drink),
    await ask(brann, 'nobody', drink),
    await ask(await table.join('Watcher'), 'i', drink),
  ];
  for (const { error } of refusals)
    expect(error).toEqual({ code: 'forbidden', message: 'You do not play that character.' });
  expect((await ask(brann, 'b', { kind: 'receive', item: 'Potion' })).error.code).toBe('forbidden');
  expect((await ask(brann, 'b', { kind: 'level', class: 'Fighter' })).error.code).toBe('forbidden');
  expect((await ask(brann, 'b', { kind: 'wield', weapons: ['Axe'] })).error.code).toBe('bad-input');
  expect(await campaignAt(gm)).toEqual(before);
});

test('no player learns of the game master’s notes, another’s journal or a hidden friend', async () => {
  const { gm, brann, ila, shade } = await betweenFights();
  await ask(ila, 'i', { kind: 'journal', text: 'Brann smells odd.' });
  await ask(shade, 's', { kind: 'give', item: 'Rope', to: 'b' });
  await ask(gm, 'b', { kind: 'level', class: 'Fighter' });
  const gift = { kind: 'give', item: 'Potion' };
  expect(await ask(ila, 'i', { ...gift, to: 's' })).toEqual(
    await ask(ila, 'i', { ...gift, to: 'x' }),
  );
  expect(brann.updates.at(-1).view.sheets[0].items).toEqual({ Rope: 1 });
  expect(JSON.stringify(brann.updates)).not.toMatch(/doppelganger|smells|Shade/);
  expect(JSON.stringify(gm.updates.at(-1).concealed)).not.toMatch(/Shade/);
  expect(gm.updates.at(-1).view.errands[1].told).toEqual(['Shade gives Rope to Brann.']);
});

test('a result names its dead, and cannot be taken again with others', async () => {
  const { gm, brann } = await inFight();
  for (const fighter of ['Brann', 'Ila'])
    await gm.call('edits', { edit: { kind: 'hp', fighter, hp: 0 } });
  await gm.call('edits', { edit: { kind: 'end', winner: 'foes' } });
  expect((await gm.call('results', { dead: ['Bran'] })).error.message).toContain(
    'Did you mean "Brann"?',
  );
  for (const _try of [1, 2])
    expect((await gm.call('results', { dead: ['Brann'] })).error).toBeUndefined();
  expect((await gm.call('results', { dead: ['Ila'] })).error.code).toBe('stale');
  expect((await campaignAt(gm)).party.map(({ status }) => status)).toEqual([
    'dead',
    undefined,
    undefined,
  ]);
  expect((await ask(brann, 'b', { kind: 'rank', rank: 'back' })).error.code).toBe('forbidden');
});

test('a player may bring a character of a class in sight, and learns no HP by it', async () => {
  const { table, gm } = await inFight();
  const ana = await table.join('Ana');
  const bring = (levels) => ana.call('submissions', { fighter: { name: 'Osk', class: levels } });
  expect((await bring({ Ghul: 1 })).error.message).not.toContain('Ghoul');
  expect((await bring({ Fighter: 2 })).submissions[0].sheet.hp).toBeUndefined();
  const { fight } = await gm.call('verdicts', { player: ana.you, admit: true });
  expect(fight.fighters.at(-1)).toMatchObject({ name: 'Osk', hp: 14, class: { Fighter: 2 } });
});

test('a player is offered only the classes in sight, in a named campaign too, and never their HP', async () => {
  const { table, gm } = await inFight();
  const ana = await table.join('Ana');
  const Fighter = [{ weapons: ['Spear'] }, {}];
  expect((await ana.call('armory')).classes).toEqual({ Fighter });
  await gm.call('steps', { revision: 0, step: { kind: 'set', name: 'The mill' } });
  expect((await ana.call('armory')).classes).toEqual({ Fighter });
  const fighter = { name: 'Osk', class: 'Ghoul', weapons: ['Axe'] };
  expect((await ana.call('submissions', { fighter })).error.code).toBe('bad-input');
});

test('the game master is told who fell, and the dead keep a sheet but offer no seat', async () => {
  const { table, gm, brann } = await inFight();
  for (const fighter of ['Brann', 'Shade'])
    await gm.call('edits', { edit: { kind: 'hp', fighter, hp: 0 } });
  await gm.call('edits', { edit: { kind: 'retreat', side: 'party' } });
  const { view, concealed } = gm.updates.at(-1);
  expect(view.campaign.fallen).toEqual(['Brann', 'Shade']);
  expect(concealed.view.campaign.fallen).toEqual(['Brann']);
  expect((await gm.call('results', { dead: ['Brann'] })).campaign.fallen).toBeUndefined();
  const { sheets, packs, seats } = await brann.call('seats', {
    fighter: 'Brann',
    rollsItself: true,
  });
  expect([sheets[0].status, packs]).toEqual(['dead', undefined]);
  expect(seats[0]).toMatchObject({ dead: true, open: false });
  await brann.call('seats', { fighter: 'Brann', player: null });
  const ana = await table.join('Ana');
  expect((await ana.call('claims', { fighter: 'Brann' })).error.code).toBe('forbidden');
});

test('the campaign’s frontage holds in its next fight, until it is lifted', async () => {
  const { gm } = await betweenFights();
  const fightWith = async (frontage, fightNumber) => {
    const { revision } = gm.updates.at(-1).view.campaign;
    await gm.call('steps', { revision, step: { kind: 'set', frontage } });
    const fighters = [{ name: 'Rat', side: 'foes', damage: 1 }];
    await gm.call('fights', { fightNumber, scenario: { ruleset: 'blood', fighters } });
    return (await gm.call('record')).scenario.frontage;
  };
  expect(await fightWith(1, 1)).toBe(1);
  expect(await fightWith(null, 2)).toBeUndefined();
});
