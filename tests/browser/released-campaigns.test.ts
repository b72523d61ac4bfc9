// What a designer and game master stored with release c9d331d: in a browser, a backup and links.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';
import { card, dock, logOf, openFile, press, takeStep } from '../support/dock.ts';
import { cell, goTo, gridValues, region } from '../support/lab.ts';
import { serve } from '../support/server.ts';
import { person } from '../support/shared-table.ts';
import { stored, storedPath } from '../support/stored.ts';
import { useShared, visit } from '../support/table.ts';

const RELEASE = 'c9d331d';
const screens = stored('browser.shown.json', RELEASE);
const links = stored('links.shown.json', RELEASE);

let browser: Browser;
let home: string;
useShared((shared) => {
  browser = shared.browser;
  home = `http://localhost:${shared.server.port}/`;
});

/** The address of a server that holds the release's table. */
async function serveStoredTable(release = RELEASE) {
  const data = scratchFolder();
  copyFileSync(storedPath('tables.db', release), join(data, 'tables.db'));
  const { port, stop } = await serve(data);
  onTestFinished(() => stop());
  return `http://localhost:${port}/`;
}

/** A browser that holds what the release left in one, before any of today's code has run in it. */
async function returning(url, file = 'browser.json', settings = {}, release = RELEASE) {
  const page = await visit(browser, 'about:blank', settings);
  await page.route(`${url}empty`, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${url}empty`);
  await page.evaluate(
    async (held) => {
      Object.assign(localStorage, held.localStorage);
      if (Object.keys(held.indexedDB).length === 0) return;
      const opening = indexedDB.open('quillon', 1);
      opening.onupgradeneeded = () => {
        const items = opening.result.createObjectStore('items');
        for (const [key, value] of Object.entries(held.indexedDB)) items.put(value, key);
      };
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      opening.result.close();
    },
    stored(file, release),
  );
  await page.goto(url);
  return page;
}

async function restored(url) {
  const page = await visit(browser, `${url}#/backup`);
  await page.getByRole('heading', { name: 'Restore', exact: true }).waitFor();
  await openFile(page, 'backup.json', stored('backup.json', RELEASE));
  await press(page, /^Restore \d+ items/);
  await page.getByText(/^Restored \d+ items/).waitFor();
  return page;
}

const PARTS = {
  lineUp: '.line-up li',
  sentence: '.reads',
  sheets: '.sheet-cards > li',
  encounters: '.encounter-head',
  monsters: '.monster-list li',
  log: '[role=log]',
};

/**
 * The dates of a history follow the time zone, the starter monsters are nobody's work, and a sheet
 * has since gained a line of figures.
 */
const lasting = (texts) =>
  texts
    .filter((text) => !/ starter\n/.test(text))
    .map((text) => text.replace(/Jan \d, 2027|\n\n(Base Defense|Initiative) .*\n?/, ''));

async function expectScreen(page, { address, grid, ...shown }) {
  await goTo(page, address);
  if (grid) await expect.poll(() => gridValues(page), { message: address }).toEqual(grid);
  for (const [part, selector] of Object.entries(PARTS).filter(([part]) => shown[part])) {
    const texts = async () => lasting(await page.locator(selector).allInnerTexts());
    // A line-up now goes on to name each fighter's abilities.
    const expected = lasting(shown[part]).map((text) =>
      part === 'lineUp' ? expect.stringContaining(text) : text,
    );
    await expect.poll(texts, { message: address }).toEqual(expected);
  }
}

/** The screens that show only what a backup holds, which is no unsaved edit and no setting. */
const SAVED = [
  ...['fang', 'sling', 'maul', 'barbed', 'freeRiposte', 'bridge', 'yard'],
  ...['bloodBestiary', 'staminaBestiary', 'fens', 'fensHistory', 'fensEvening', 'fensFight'],
  ...['salle', 'salleHistory', 'salleTable', 'sealedFight'],
];

test.each([
  ['browser', returning],
  ['backup', restored],
])('the work, campaigns and fights in the release’s %s are as they were', async (_, open) => {
  const page = await open(await serveStoredTable());
  for (const name of SAVED) await expectScreen(page, screens[name]);
  await takeStep(page);
  await takeStep(page);
  expect((await logOf(page)).split('\n').filter(Boolean)).toEqual(screens.sealedFight.revealed);

  await goTo(page, screens.flail.address);
  await region(page, 'Earlier versions').getByText('Imported').waitFor();
  await goTo(page, screens.winding.address);
  await region(page, 'Earlier versions').getByText('loses 1 stamina').waitFor();
  await goTo(page, screens.fensRules.address);
  await page.getByRole('button', { name: 'Take away Heavy' }).waitFor();
  await goTo(page, screens.fensFight.address);
  await press(page, 'Quick tools');
  await page.getByRole('button', { name: /^Panic/ }).waitFor();
});

test('the release’s unsaved edits, drafts, baseline, house rules and options are as they were', async () => {
  const page = await returning(home);
  await expectScreen(page, screens.winding);
  await expectScreen(page, screens.flail);
  await cell(page, 'Attack on a 1, locked').waitFor();

  await goTo(page, screens.bloodDraft.address);
  await page.getByText('14 HP · Flail · Potion').waitFor();
  await goTo(page, screens.staminaDraft.address);
  await page.getByText('6 HP · 10 stamina · Knife · Free Riposte').waitFor();

  const number = (name) => page.getByRole('spinbutton', { name, exact: true }).inputValue();
  await goTo(page, 'lab/blood/abilities');
  await press(page, /^6 HP/);
  expect(await number('Base Defense')).toBe('1');
  for (const name of ['3d6, drop the middle', 'Rebalanced']) {
    expect(await page.getByRole('radio', { name }).isChecked()).toBe(true);
  }
  for (const name of ['Rage', 'Heavy']) {
    await page.getByRole('button', { name: `Take away ${name}` }).waitFor();
  }
  await press(page, 'Done');
  await goTo(page, screens.bloodArmory.address);
  const measure = page.getByLabel('Measured by').locator('option:checked');
  expect(await measure.innerText()).toBe('Encounter: The bridge');

  await goTo(page, 'lab/stamina/abilities');
  await press(page, /^4 HP/);
  expect([await number('Stamina'), await number('Active defense bonus')]).toEqual(['6', '3']);
});

test('the release’s links and a player’s pass lead where they did', async () => {
  const url = await serveStoredTable();
  const friend = await visit(browser, url);
  await expectScreen(friend, links.encounter);
  await expectScreen(friend, links.staminaEncounter);
  await press(friend, 'Fight it');
  await dock(friend).waitFor();
  for (const [link, screen] of [
    [links.weapon, screens.fang],
    [links.ability, screens.freeRiposte],
  ]) {
    await goTo(friend, link.address);
    await press(friend, 'Save to my armory');
    await friend.waitForURL(/#\/lab/);
    await expectScreen(friend, screen);
  }
  await goTo(friend, links.gm.address);
  // The table hides its foes' HP.
  await press(friend, 'Bog Knight');
  await press(friend, 'Show secrets');
  await press(friend, 'Done');
  await card(friend, 'Bog Knight').getByText('4/4').waitFor();

  const phone = await returning(url, 'phone.json', { device: PHONE });
  await expectScreen(phone, screens.phone);
  expect(await card(phone, 'Tamsin').innerText()).toMatch(/yours/);
  expect(await dock(phone).innerText()).toContain('Spend 3');
});

test('a campaign of the release goes on with abilities that new input could not have', async () => {
  const page = await returning(await serveStoredTable());
  for (const where of ['On everyone’s phone', 'On this screen']) {
    await goTo(page, screens.salle.address);
    await press(page, 'Don’t count it');
    await page.getByRole('dialog').getByRole('button').last().click();
    await press(page.getByRole('article', { name: 'The gate' }), 'Start');
    await press(page, where);
    await card(page, 'Bog Knight').getByText('Free Riposte').waitFor();
    await press(page, 'Send in an encounter');
    await press(page, /^The hall/);
    expect(await card(page, 'Bog Knight 2').innerText()).toContain('Free Riposte');
  }
});

test('a campaign of version 2 goes back to its table, where even one who sat out has a seat', async () => {
  const release = '3463e5d';
  const { weir, weirHistory } = stored('browser.shown.json', release);
  const [{ id, people }] = stored('tables.shown.json', release);
  const url = await serveStoredTable(release);
  const page = await returning(url, 'browser.json', {}, release);
  for (const screen of [weirHistory, weir]) await expectScreen(page, screen);
  await press(page, 'Edit Osk');
  await page.getByRole('dialog').getByText('With the party').click();
  await press(page, 'Save');
  await press(page, 'Start');
  await press(page, 'On everyone’s phone');
  await card(page, 'Osk').getByText('Bo').waitFor();
  expect(await person(url.slice(0, -1), id, people[2].token).view()).toMatchObject({
    fighters: [{ hp: 6 }, { hp: 3 }, {}],
    campaign: { name: 'The Weir' },
  });
});

test('a campaign of version 3 keeps its Potion and Morale until it takes the new ones', async () => {
  const release = '2fa7d53';
  const { sluice, sluiceHistory } = stored('browser.shown.json', release);
  const page = await returning(await serveStoredTable(release), 'browser.json', {}, release);
  for (const screen of [sluiceHistory, sluice]) await expectScreen(page, screen);
  const afterRest = async () => {
    await press(page, 'Rest');
    await press(page, 'Full rest');
    await card(page, 'Maren')
      .getByText(/^10 HP/)
      .waitFor();
    return card(page, 'Maren').innerText();
  };
  expect(await afterRest()).not.toContain('Potion: 1 used');
  await press(page, 'Undo');
  await expectScreen(page, sluice);

  const offer = page.locator('.notice', { hasText: 'own abilities have changed' });
  expect(await offer.innerText()).toMatch(/Potion.*Morale|Morale.*Potion/s);
  await press(offer, 'Use the new ones');
  await offer.waitFor({ state: 'detached' });
  await page.reload();
  expect(await afterRest()).toContain('Potion: 1 used');
  expect(await offer.count()).toBe(0);
});
