import { expect, test } from 'vitest';
import { LAPTOP, PHONE } from '../support/browser.ts';
import { card, dock, openFile, press } from '../support/dock.ts';
import { goTo } from '../support/lab.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const open = useTable();

const start = {
  id: 'mill',
  name: 'The mill',
  ruleset: 'blood',
  stats: { Might: 0 },
  pools: { Magic: { max: 'Wizard', start: 'full', refill: 'full' } },
  classes: {
    Fighter: [
      { hp: 2, weapons: ['Spear'] },
      { hp: 3, stats: { Might: 1 }, abilities: ['Rage'] },
    ],
    Wizard: [{ weapons: ['Dagger'] }],
  },
  party: [
    { name: 'Brann', id: 'b', class: { Fighter: 1 }, initiative: 9 },
    { name: 'Ila', id: 'i', class: { Wizard: 1 }, initiative: 8, notes: 'A changeling' },
    { name: 'Osk', id: 'o', hp: 4, weapons: ['Axe'], initiative: 7 },
  ],
  encounters: [{ name: 'The den', foes: [{ name: 'Rat', hp: 30, initiative: 1, damage: 1 }] }],
};

const dialog = (page) => page.getByRole('dialog');
const errands = (page) => page.getByRole('region', { name: 'Between fights' });
const fate = (gm, fallen, name) =>
  gm.getByRole('group', { name: `${fallen} fell` }).getByRole('radio', { name });
const shows = (locator, text) =>
  expect.poll(() => locator.innerText(), { timeout: 30_000 }).toMatch(text);

async function gameMaster(start) {
  const gm = await open({ device: LAPTOP });
  const data = { log: { start, steps: [] }, table: null, copy: false };
  const items = [{ kind: 'campaign', id: 'mill', version: 4, data }];
  const savedAt = new Date().toISOString();
  await goTo(gm, 'backup');
  await gm.getByRole('heading', { name: 'Restore', exact: true }).waitFor();
  await openFile(gm, 'backup.json', { format: 'quillon-backup', version: 2, savedAt, items });
  await press(gm, /^Restore \d+ item/);
  await gm.getByText(/^Restored \d+ item/).waitFor();
  await goTo(gm, 'campaign/mill');
  return gm;
}

async function setHp(gm, fighter, hp) {
  await press(card(gm, fighter), fighter);
  await dialog(gm).getByLabel('HP', { exact: true }).fill(`${hp}`);
  await press(gm, 'Save changes');
  await dialog(gm).waitFor({ state: 'detached' });
}

async function phoneAt(gm) {
  const label = await gm.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  await press(dialog(gm), 'Close');
  const phone = await open({ device: PHONE });
  await phone.goto(label.replace('QR code for ', ''));
  await phone.getByLabel('Your name').fill('Ana');
  await press(phone, 'Join');
  return phone;
}

async function handOut(gm, item, count) {
  await gm.getByLabel('A new item').fill(item);
  await gm.getByLabel('How many', { exact: true }).fill(`${count}`);
  await press(gm, 'Hand it out');
  await card(dialog(gm), item).waitFor();
  // The form is cleared a moment after the item shows, which would spoil the next thing typed.
  await expect.poll(() => gm.getByLabel('A new item').inputValue()).toBe('');
}

test('a player runs their own pack from a phone, and the game master sees it and takes it back', {
  timeout: 300_000,
}, async () => {
  const gm = await gameMaster(start);
  await press(gm, 'Start');
  await press(gm, 'On everyone’s phone');
  const phone = await phoneAt(gm);
  await press(phone, 'Play Ila');
  await setHp(gm, 'Brann', 2);
  await setHp(gm, 'Osk', 0);
  await press(gm, 'Menu');
  await press(gm, 'End the fight');
  await press(gm, 'Victory for party');
  await press(gm, 'Back to the campaign');
  expect(await fate(gm, 'Osk', /^Up/).isChecked()).toBe(true);
  await fate(gm, 'Osk', 'Dead').check();
  await press(gm, 'Take the result');
  await shows(card(gm, 'Osk'), /dead · Axe/);
  expect(await card(gm, 'Osk').innerText()).not.toContain('HP');

  await press(gm, 'Open the pack of Ila');
  await handOut(gm, 'Potion', 3);
  await handOut(gm, 'Axe', 1);
  expect(await faultsInBothThemes(gm)).toEqual([]);
  await press(dialog(gm), 'Close');

  await press(phone, 'Use Potion');
  await phone.getByRole('button', { name: /^On Brann/ }).dblclick();
  await shows(errands(phone), /Brann is healed by \d/);
  await press(phone, 'Give Potion');
  await press(phone, 'To Brann');
  await shows(card(gm, 'Brann'), /[3-8] of 12 HP[\s\S]*Potion/);
  await press(phone, 'Change weapons');
  await press(phone, 'Take Axe');
  await press(phone, 'Take in hand');
  await phone.getByText('Back rank', { exact: true }).click();
  await phone.getByLabel('Ila’s notes').fill('The miller <b>lies</b>.');
  await press(phone, 'Save the notes');
  await shows(errands(gm), /notes are changed/);
  await phone.reload();
  await shows(card(phone, 'Ila'), /Axe · back rank[\s\S]*Magic 1\/1/);
  expect(await phone.getByLabel('Ila’s notes').inputValue()).toBe('The miller <b>lies</b>.');
  expect(await card(phone, 'Potion').innerText()).not.toContain('×');
  expect(await phone.locator('body').innerText()).not.toContain('changeling');
  expect(await faultsInBothThemes(phone)).toEqual([]);

  await press(gm, /^Take back: Ila gives Potion/);
  await shows(card(phone, 'Potion'), /Potion ×2/);
  await press(gm, 'Rest');
  await press(gm, 'Full rest');
  await press(gm, 'Give Brann a level');
  await press(gm, 'Fighter 2');
  await shows(card(gm, 'Brann'), /Fighter 2 · 15 HP · Spear · Rage\s+Might 1/);
  expect(await card(phone, 'Potion').innerText()).toContain('Potion ×2');
  await gm.getByRole('link', { name: 'History' }).click();
  await shows(gm.getByRole('region', { name: 'History' }), /Osk died/);
});

test('in The High Pass a player brings a Piper, whose fate after a retreat is nobody’s accident', {
  timeout: 300_000,
}, async () => {
  const gm = await open({ device: LAPTOP });
  for (const name of [/^The mountain refuge/, 'Share', 'Share this fight']) await press(gm, name);
  const phone = await phoneAt(gm);
  // Osk has the Lungs to recover in a bid, and Maren has not.
  await shows(dock(gm), /Osk.*Recover to the left/s);
  await press(gm, /^Seal/);
  await shows(dock(gm), /Maren.*Spend to the right/s);
  await shows(phone.locator('.seat-cards'), /Porter 2 · Ice Axe · 18 HP/);
  await press(phone, 'Bring your own fighter');
  await phone.getByLabel('Name', { exact: true }).fill('Pip');
  await phone.getByLabel('HP', { exact: true }).fill('40');
  await phone.getByLabel('Class', { exact: true }).selectOption('Piper');
  await press(phone, 'Send to the game master');
  await gm.getByText('Ana brings Pip: Piper 1, 12 HP, Alpenstock, Lungs 1,').waitFor();
  await press(gm, 'Let in');
  for (const name of ['Osk', 'Pip']) await setHp(gm, name, 0);
  for (const name of ['Menu', 'Retreat', 'Retreat party']) await press(gm, name);

  await press(gm, 'Next fight');
  // This is no campaign yet, so a rematch takes no extra tap.
  expect(await fate(gm, 'Pip', /^Up/).isChecked()).toBe(true);
  expect(await gm.getByRole('button', { name: 'Start the fight' }).isDisabled()).toBe(false);
  await press(dialog(gm), 'Close');
  await press(gm, 'Players and seats');
  await gm.getByRole('radio', { name: 'Settings' }).check();
  await press(gm, 'Make this a campaign');
  await gm.getByLabel('Name', { exact: true }).fill('Snow');
  await press(gm, 'Save');
  await gm.getByRole('heading', { name: 'Name the campaign' }).waitFor({ state: 'detached' });
  await press(dialog(gm), 'Close');
  await press(gm, 'Back to the campaign');
  await fate(gm, 'Osk', /^Up/).check();
  expect(await gm.getByRole('button', { name: 'Take the result' }).isDisabled()).toBe(true);
  await fate(gm, 'Pip', 'Dead').check();
  await press(gm, 'Take the result');

  await shows(card(gm, 'Osk'), /1 of 18 HP/);
  await shows(card(phone, 'Pip'), /Piper 1 · dead · Alpenstock/);
  await phone.getByRole('button', { name: 'Bring your own fighter' }).waitFor();
  expect(await phone.locator('.seat-cards').innerText()).not.toMatch(/Pip\b|HP/);
});

test('a character is made by picking a class, and keeps its HP through an edit', async () => {
  const Fighter = [{ hp: 2, weapons: ['Axe'] }, { hp: '1d8' }];
  const gm = await gameMaster({ ...start, classes: { ...start.classes, Fighter }, party: [] });
  const save = async () => {
    await press(dialog(gm), 'Save');
    await dialog(gm).waitFor({ state: 'detached' });
  };
  await press(gm, 'Add a character');
  await gm.getByLabel('Name', { exact: true }).fill('Brann');
  await gm.getByLabel('Class', { exact: true }).selectOption('Fighter');
  await save();
  await shows(card(gm, 'Brann'), /Fighter 1 · 12 HP · Axe/);
  await press(gm, 'Give Brann a level');
  await gm.getByRole('button', { name: 'Fighter 2' }).dblclick();
  await shows(errands(gm), /The roll for HP is \d on 1d8/);
  const most = 12 + Number(/is (\d) on/.exec(await errands(gm).innerText())[1]);
  await press(gm, 'Edit Brann');
  await gm.getByLabel('Wounds', { exact: true }).fill('3');
  await gm.getByLabel('Maximum HP', { exact: true }).fill(`${most + 1}`);
  await save();
  await gm.reload();
  await shows(card(gm, 'Brann'), `Fighter 2 · ${most - 2} of ${most + 1} HP · Axe`);
});

test('a campaign’s frontage can follow its rulebook’s, or be set apart', async () => {
  const gm = await gameMaster({ ...start, frontage: 2 });
  const frontage = gm.getByLabel('Frontage', { exact: true });
  const becomes = (width) => expect.poll(() => frontage.inputValue()).toBe(width);
  await goTo(gm, 'campaign/mill/rules');
  await becomes('2');
  await gm.getByText('Frontage: no limit.').waitFor();
  await press(gm, 'Use the rulebook’s');
  await becomes('');
  await frontage.selectOption('1');
  await gm.getByText('Frontage: no limit.').waitFor();
  await gm.reload();
  await becomes('1');
  await goTo(gm, 'campaign/mill');
  await press(gm, 'Start');
  await press(gm, 'On this screen');
  await shows(card(gm, 'Ila'), /waiting/);
});
