import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { fillStorage, storedIn } from '../support/browser-storage.ts';
import { dock, logOf, openFile, press, saved, startScenario } from '../support/dock.ts';
import { FLAIL, goTo, importWeapons } from '../support/lab.ts';
import { bloodDuel } from '../support/shared-table.ts';
import { stored } from '../support/stored.ts';
import { faultsInBothThemes, HOME_NETWORK, useShared, visit } from '../support/table.ts';

let open: (settings?: object, host?: string) => ReturnType<typeof visit>;
useShared(({ browser, server }) => {
  open = (settings, host = HOME_NETWORK) =>
    visit(browser, `http://${host}:${server.port}/`, settings);
});

const FIRST_BACKUP = readFileSync(
  new URL('../fixtures/stored/backup-v1.json', import.meta.url),
  'utf8',
);

async function backUp(page) {
  await goTo(page, 'backup');
  return (await saved(page, () => press(page, 'Back up everything'))).text;
}

async function restore(page, text) {
  await openFile(page, 'backup.json', text);
  await press(page, /^Restore \d+ item/);
  await page.getByText(/^Restored \d+ item/).waitFor();
}

const byKey = (text) =>
  Object.fromEntries(JSON.parse(text).items.map(({ kind, id, data }) => [`${kind}.${id}`, data]));

/** What the first backup holds, with its campaign as the start of a log. */
function firstItems() {
  const items = byKey(FIRST_BACKUP);
  const { version, table, ...start } = items['campaign.mk3x9a'];
  return { ...items, 'campaign.mk3x9a': { table, log: { start } } };
}

async function pasteGoblin(page) {
  await goTo(page, 'bestiary/blood/paste');
  await page.getByLabel(/^Paste/).fill('Goblin: HD 1, AC 13, Att 1 x club (1d6)');
  await press(page, 'Add 1 monster');
  await page.getByRole('button', { name: 'Edit Goblin', exact: true }).waitFor();
}

test('all that release 0.1.0 stored, and a monster, come whole to a fresh browser', async () => {
  const page = await open();
  await page.evaluate((items) => void Object.assign(localStorage, items), stored('browser.json'));
  await page.reload();
  await pasteGoblin(page);
  const text = await backUp(page);
  const made = Object.keys(stored('browser.json')).filter((key) =>
    /^quillon\.(fight|weapon|encounter|pass)\./.test(key),
  );
  expect(Object.keys(byKey(text)).sort()).toEqual(
    [
      ...made.map((key) => key.replace('quillon.', '')),
      'monster.blood.goblin',
      'rulebook.stamina',
    ].sort(),
  );

  const fresh = await open({ device: PHONE });
  await restore(fresh, text);
  await fresh.reload();
  expect(byKey(await backUp(fresh))).toEqual(byKey(text));
  const { address, lastLines } = stored('browser.shown.json').longFight;
  await goTo(fresh, address);
  await dock(fresh).waitFor();
  expect((await logOf(fresh)).split('\n').filter(Boolean).slice(-4)).toEqual(lastLines);
});

test('a backup of version 1 merges with what is here, and replaces nothing', async () => {
  const page = await open({ device: PHONE });
  await pasteGoblin(page);
  await goTo(page, 'backup');
  await page.getByText('has not agreed').waitFor();
  await restore(page, FIRST_BACKUP);
  await page.reload();
  const after = byKey(await backUp(page));
  const { 'monster.blood.goblin': goblin, ...rest } = firstItems();
  expect(after).toMatchObject(rest);
  expect(after['monster.blood.goblin'].monster.hp).toBe('1d8');
  expect(after['monster.blood.goblin (restored)'].monster).toEqual({
    ...goblin.monster,
    name: 'Goblin (restored)',
  });

  const edited = FIRST_BACKUP.replace('"Ashford"', '"Ashford Again"');
  await openFile(page, 'backup.json', edited);
  await page.getByText('The copy is “Ashford Again (restored)”').waitFor();
  expect(await faultsInBothThemes(page)).toEqual([]);
  await page.getByLabel(/as copies/).uncheck();
  expect(await page.getByRole('button', { name: 'Nothing to restore' }).isDisabled()).toBe(true);
});

test('saved checks join those that a browser has, and replace none', async () => {
  const panic = { name: 'Panic', check: '1d6>4', flee: true };
  const listen = { name: 'Listen', check: '1d6<=2', flee: false };
  const holding = async (data) => {
    const page = await open();
    const item = JSON.stringify({ version: 1, data });
    await page.evaluate((text) => localStorage.setItem('quillon.checks', text), item);
    await page.reload();
    return page;
  };
  const text = await backUp(await holding([panic, listen]));
  const braver = { ...panic, check: '1d6>1' };
  const page = await holding([braver]);
  await restore(page, text);
  await page.reload();
  expect(byKey(await backUp(page))).toEqual({
    'check.Panic': braver,
    'check.Panic (restored)': { ...panic, name: 'Panic (restored)' },
    'check.Listen': listen,
  });
});

test('a full database says so, and what it refused is in the backup and stored later', async () => {
  const page = await open({}, 'localhost');
  const devtools = await page.context().newCDPSession(page);
  const limit = (quotaSize) =>
    devtools.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(page.url()).origin,
      quotaSize,
    });
  await limit(1);
  await pasteGoblin(page);
  expect(await page.getByRole('alert').innerText()).toMatch(/Not stored: Goblin.*storage is full/);
  expect(Object.keys(byKey(await backUp(page)))).toEqual(['monster.blood.goblin']);
  await limit(undefined);
  await page.goBack();
  await press(page, 'Try again');
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await page.reload();
  await page.getByRole('button', { name: 'Edit Goblin', exact: true }).waitFor();
});

test('a value that the browser has lost hides no other, and the backup says so', async () => {
  const page = await open();
  await restore(page, FIRST_BACKUP);
  // Chromium fails in this way when the file that holds a large value has gone.
  await page.addInitScript(() => {
    const lose = () => {
      throw new DOMException('', 'NotReadableError');
    };
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = lose;
    IDBObjectStore.prototype.get = function (key) {
      return key === 'monster.blood.goblin' ? lose() : get.call(this, key);
    };
  });
  await page.reload();
  await goTo(page, 'campaign');
  await page.getByRole('link', { name: /^Ashford/ }).waitFor();
  await goTo(page, 'bestiary/blood');
  await page.getByText('1 saved item could not be read').click();
  await page.getByText('monster.blood.goblin: The browser has lost').waitFor();
  const { 'monster.blood.goblin': _, ...rest } = firstItems();
  expect(byKey(await backUp(page))).toMatchObject(rest);
  await page.getByText('1 item could not be read, such as monster.blood.goblin').waitFor();
});

test('a pass that cannot be stored is not dropped in silence, and neither is the fight', async () => {
  const page = await open();
  await startScenario(page, bloodDuel);
  await fillStorage(page);
  await press(page, 'Share');
  await press(page, 'Share this fight');
  await page.getByText('cannot store your pass').waitFor();
  expect(Object.keys(await storedIn(page))).toContainEqual(expect.stringMatching(/^fight\./));
});

test('work leaves localStorage only once the database has it, and an old tab’s later work joins it', async () => {
  const page = await open();
  const flail = (top) => {
    const table = { attack: [1, 2, 4, 5, 7, top], defense: [0, 0, 1, 1, 2, 2] };
    const data = { name: 'Flail', versions: [{ table, savedAt: 10 - top, note: '' }] };
    return { 'quillon.weapon.blood.flail': JSON.stringify({ version: 1, data }) };
  };
  const isLocal = () => page.evaluate(() => 'quillon.weapon.blood.flail' in localStorage);
  // The work is put there as the page loads, or the page that is open could move it first.
  await page.addInitScript((items) => {
    if (!sessionStorage.isFull) return;
    Object.assign(localStorage, items);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  }, flail(9));
  await page.evaluate(() => sessionStorage.setItem('isFull', 'yes'));
  await goTo(page, 'lab/blood/armory');
  await page.reload();
  await page.getByText('Not stored: Flail').waitFor();
  expect(await isLocal()).toBe(true);
  await page.evaluate(() => sessionStorage.clear());
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect.poll(isLocal).toBe(false);

  await page.evaluate((items) => void Object.assign(localStorage, items), flail(8));
  await page.reload();
  const { versions } = byKey(await backUp(page))['weapon.blood.flail'];
  expect(versions.map(({ table }) => table.attack[5])).toEqual([8, 9]);
});

test('the browser is asked to keep a designer’s weapon, but not a quick fight', async () => {
  const page = await open({}, 'localhost');
  await page.evaluate(() => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
      return true;
    };
  });
  const wasAsked = () => page.evaluate(() => 'wasAsked' in window);
  await startScenario(page, bloodDuel);
  expect(await wasAsked()).toBe(false);
  await importWeapons(page, FLAIL);
  expect(await wasAsked()).toBe(true);
});

test('only someone with something to keep is reminded, until they back up', async () => {
  const page = await open();
  const reminder = page.getByRole('button', { name: 'Back up everything' });
  const onDay = async (day) => {
    await page.clock.setFixedTime(Date.now() + day * 86_400_000);
    await goTo(page, '');
    await page.reload();
    await page.getByRole('link', { name: 'Bestiary' }).waitFor();
    return reminder.count();
  };
  await startScenario(page, bloodDuel);
  expect(await onDay(30)).toBe(0);
  await importWeapons(page, FLAIL);
  expect(await onDay(30.1)).toBe(1);
  await saved(page, () => reminder.click());
  expect([await onDay(32), await onDay(34)]).toEqual([0, 1]);
});

test('the game master’s link moves a table, and leaves its token in no address', async () => {
  const gm = await open();
  await startScenario(gm, bloodDuel);
  await press(gm, 'Share');
  await press(gm, 'Share this fight');
  await gm.getByRole('radio', { name: 'Settings' }).check();
  await press(gm, 'Run this table from another device');
  const link = await gm.getByLabel('Game master’s link').inputValue();
  const token = link.split('/').at(-1);

  const phone = await open({ device: PHONE, expected: /Failed to load resource/ });
  const requested = [];
  phone.on('request', (request) => requested.push(request.url()));
  await phone.goto(link);
  await press(phone, 'Move');
  await expect.poll(() => logOf(gm)).toContain('Maren moves.');
  const table = phone.url();
  const visited = await phone
    .context()
    .newCDPSession(phone)
    .then((devtools) => devtools.send('Page.getNavigationHistory'));
  expect([...requested, ...visited.entries.map(({ url }) => url)].join()).not.toContain(token);

  await phone.goto(link.slice(0, -3));
  await phone.getByRole('heading', { name: 'This link did not open' }).waitFor();
  expect(phone.url()).toMatch(/#\/gm$/);
  await phone.goto(table);
  await phone.reload();
  await press(phone, 'Wait');
  await expect.poll(() => logOf(gm)).toContain('Osk waits.');

  // Once the link is ended, the phone cannot delete the table, and is asked before it loses its pass.
  await press(gm, 'End this link');
  await phone.getByText('quillon tables pass').waitFor();
  await press(gm, 'Move');
  await goTo(phone, '');
  await press(phone, /^Delete /);
  await press(phone.getByRole('dialog'), 'Delete');
  await press(phone.getByRole('dialog', { name: 'Forget your pass?' }), 'Cancel');
  expect(Object.keys(await storedIn(phone)).join()).toMatch(/pass\.\w+\.gm/);
});
