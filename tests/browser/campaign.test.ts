import { expect, test } from 'vitest';
import { LAPTOP, PHONE } from '../support/browser.ts';
import { card, openFile, playToEnd, press, saved } from '../support/dock.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const open = useTable();
const LONGEST_MS = 600_000;

const BOOK = `Marsh Rat: HD 1 (7hp), AC 9 [10], Att 1 x bite (1d2+3)

Reed Imp: HD 1 (3hp), AC 8 [11], Att 1 x barb (1d4), ML 7
`;

const dialog = (page) => page.getByRole('dialog');
const follow = (page, name) => page.getByRole('link', { name }).first().click();
const encounter = (page, name) => page.getByRole('article', { name });
const textOf = (page, name) => page.getByRole('region', { name, exact: true }).innerText();
const hpOf = async (page) =>
  Number.parseInt(await card(page, 'Maren').locator('.hp').innerText(), 10);

async function save(page) {
  await press(dialog(page), 'Save');
  await dialog(page).waitFor({ state: 'detached' });
}

async function saveAs(page, name) {
  await dialog(page).getByLabel('Name', { exact: true }).fill(name);
  await save(page);
}

async function prepare(page, name, monster) {
  await press(page, 'Prepare an encounter');
  await saveAs(page, name);
  await press(page, 'From the bestiary');
  await page.getByLabel('Search by name').fill(monster);
  await press(page, `Add ${monster}`);
  await press(page.locator('.dialog-actions'), `Add ${monster}`);
  await dialog(page).waitFor({ state: 'detached' });
  await follow(page, 'Done');
}

async function start(page, name, where) {
  await press(encounter(page, name), 'Start');
  await press(page, where);
}

/** What a campaign's screens show, but for the odds. */
async function contents(page) {
  await page.getByRole('navigation', { name: 'Campaign' }).getByText('Play').click();
  const party = await textOf(page, 'Party');
  const encounters = await page.locator('.encounter-head').allInnerTexts();
  await follow(page, 'History');
  return { party, encounters, history: await textOf(page, 'History') };
}

test(
  'a campaign goes from pasted monsters, through two evenings, into a fresh browser',
  async () => {
    const gm = await open({ device: LAPTOP });
    const home = gm.url();
    await follow(gm, 'Bestiary');
    await follow(gm, 'Paste from a book');
    await gm.getByLabel(/^Paste stat lines/).fill(BOOK);
    await press(gm, /2 monsters/);

    await follow(gm, 'Quillon, first page');
    await follow(gm, 'Campaigns');
    await press(gm, 'Start a campaign');
    await saveAs(gm, 'The Fens');
    await press(gm, 'Add a character');
    await gm.getByLabel('HP', { exact: true }).fill('30');
    await saveAs(gm, 'Maren');
    await prepare(gm, 'The bank', 'Marsh Rat');
    await prepare(gm, 'The reeds', 'Reed Imp');
    await encounter(gm, 'The reeds')
      .getByText(/^From [\d,]+ fights/)
      .waitFor();
    expect(await encounter(gm, 'The reeds').innerText()).toMatch(/HP cost\s+>99%\s+9\S+ to >99/);
    expect(await faultsInBothThemes(gm)).toEqual([]);

    await follow(gm, 'Evening');
    await gm.getByLabel('Add an encounter').selectOption('The bank');
    await gm.getByRole('heading', { name: '1. The bank' }).waitFor();
    await gm.getByLabel('Add an encounter').selectOption('The reeds');
    await gm.getByRole('article').nth(1).getByText('HP cost').waitFor();
    expect(await textOf(gm, 'The whole evening')).toMatch(/Someone falls\s+>?9\d%/);
    await gm.goBack();

    // The first evening, on one screen, with a second wave.
    await start(gm, 'The bank', 'On this screen');
    await press(gm, 'Send in an encounter');
    await press(gm, /^The reeds/);
    await card(gm, 'Reed Imp').waitFor();
    await gm.reload();
    await playToEnd(gm);
    const wounds = 30 - (await hpOf(gm));
    expect(wounds).toBeGreaterThan(0);
    await gm.getByRole('button', { name: 'Back to the campaign' }).dblclick();

    await press(gm, 'Edit Maren');
    await gm.getByLabel('HP', { exact: true }).fill('36');
    await save(gm);
    expect(await card(gm, 'Maren').innerText()).toContain(`${36 - wounds} of 36 HP`);

    // The second, on phones.
    await start(gm, 'The reeds', 'On everyone’s phone');
    const code = await gm.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
    await press(dialog(gm), 'Close');
    const phone = await open({ device: PHONE });
    await phone.goto(code.replace('QR code for ', ''));
    await phone.getByLabel('Your name').fill('Ana');
    await press(phone, 'Join');
    await press(phone, 'Play Maren');
    expect(await hpOf(phone)).toBe(36 - wounds);
    await gm.getByRole('list', { name: 'At the table' }).getByText('Ana').first().waitFor();
    await Promise.all([playToEnd(gm), playToEnd(phone)]);
    await press(gm, 'Back to the campaign');
    await press(gm, 'Rest');
    await press(gm, 'Full rest');
    await phone
      .getByRole('region', { name: 'Your sheet' })
      .getByText(/^36 HP/)
      .waitFor();
    expect(await faultsInBothThemes(phone)).toEqual([]);

    const before = await contents(gm);
    expect(before.history).toMatch(/The reeds\s+.*Won[\s\S]+The bank\s+.*Won/);
    const address = gm.url();
    await gm.goto(`${home}#/backup`);
    const backup = await saved(gm, () => press(gm, 'Back up everything'));

    const fresh = await open({ device: LAPTOP });
    await follow(fresh, 'Back up or restore');
    await fresh.getByRole('heading', { name: 'Restore', exact: true }).waitFor();
    await openFile(fresh, backup.name, backup.text);
    await press(fresh, /^Restore \d+ items/);
    await dialog(fresh).waitFor({ state: 'detached' });
    await fresh.goto(`${home}#/bestiary/blood`);
    await fresh.getByLabel('Search by name').fill('r');
    for (const name of ['Marsh Rat', 'Reed Imp']) await fresh.getByLabel(`Edit ${name}`).waitFor();
    await fresh.goto(address);
    expect(await contents(fresh)).toEqual(before);

    // The restored browser runs the same table, where the player still has her seat.
    await fresh.goBack();
    await start(fresh, 'The bank', 'On everyone’s phone');
    await card(phone, 'Marsh Rat').waitFor();
    expect(await card(phone, 'Maren').innerText()).toMatch(/yours/);
    expect(await hpOf(phone)).toBe(36);
  },
  LONGEST_MS,
);
