import type { Browser } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { LAPTOP, PHONE } from '../support/browser.ts';
import { tokenIn } from '../support/browser-storage.ts';
import { scratchFolder } from '../support/cli.ts';
import { card, dock, press, startScenario, takeStep } from '../support/dock.ts';
import { proxyTo } from '../support/proxy.ts';
import { type Served, serve } from '../support/server.ts';
import { bloodDuel, openTable, person } from '../support/shared-table.ts';
import { faultsInBothThemes, useShared, visit } from '../support/table.ts';

const DAY_MS = 86_400_000;

let server: Served;
let browser: Browser;
useShared((shared) => ({ server, browser } = shared));

const open = (url, settings) =>
  visit(browser, url, {
    device: PHONE,
    expected: /Failed to load resource|WebSocket/,
    ...settings,
  });

/** A phone that plays Maren at a new table, which it reaches at `url`. */
async function seated(url, scenario, settings) {
  const table = await openTable(server, scenario);
  const phone = await open(`${url}/#/join/${table.code}`, settings);
  await phone.getByLabel('Your name').fill('Ada');
  await press(phone, 'Join');
  await press(phone, 'Play Maren');
  await dock(phone).waitFor();
  return { ...table, phone };
}

const hpOf = (page, name) => () => card(page, name).locator('.hp b').innerText();

test('the key is asked for once, and the invitation has the public address and the last day', async () => {
  const flags = ['--key', 'Hilt', '--public-url', 'https://games.example/q/', '--keep-days', '30'];
  const own = await serve(scratchFolder(), 0, flags);
  onTestFinished(() => own.stop());
  const gm = await open(own.url);
  const share = async () => {
    await startScenario(gm, bloodDuel);
    await press(gm, 'Share');
    await press(gm, 'Share this fight');
  };
  await share();
  const asking = gm.getByRole('dialog', { name: 'This server has a key' });
  await press(asking, 'Close');
  await press(gm.getByRole('alert').filter({ hasText: 'No table was made' }), 'Dismiss');
  await press(gm, 'Share this fight');
  for (const wrong of ['hilt', 'Hilt ⚔']) {
    await asking.getByLabel('Key').fill(wrong);
    await press(asking, 'Make the table');
    await asking.getByText('That is not this server’s key').waitFor();
  }
  expect(await faultsInBothThemes(gm)).toEqual([]);
  await asking.getByLabel('Key').fill(' Hilt ');
  await press(asking, 'Make the table');
  const link = await gm.getByLabel('Link for a chat').inputValue();
  expect(link).toMatch(/^https:\/\/games\.example\/q\/#\/join\/\w{6}$/);
  expect(await gm.getByRole('img', { name: `QR code for ${link}` }).count()).toBe(1);
  const lastDay = Date.parse(await gm.locator('dialog time').getAttribute('datetime'));
  expect(Math.round((lastDay - Date.now()) / DAY_MS)).toBe(30);
  expect(await faultsInBothThemes(gm)).toEqual([]);
  await gm.getByRole('radio', { name: 'Settings' }).check();
  await press(gm, 'Run this table from another device');
  expect(await gm.getByLabel('Game master’s link').inputValue()).toMatch(
    /^https:\/\/games\.example\/q\/#\/gm\//,
  );

  await gm.goto(own.url);
  await share();
  expect(await gm.getByLabel('Link for a chat').inputValue()).not.toBe(link);
});

test('a server that cannot keep tables is told from none at all', async () => {
  const gm = await open(server.url, { device: LAPTOP });
  const error = { code: 'unavailable', message: 'The database is damaged.' };
  await gm.route('**/healthz', (route) => route.fulfill({ status: 503, json: { error } }));
  await startScenario(gm, bloodDuel);
  await press(gm, 'Share');
  expect(await gm.getByRole('alert').innerText()).toMatch(/is running.*database is damaged/);
  expect(await gm.getByRole('dialog').innerText()).not.toContain('none answers');
});

test('one connection too many is told why, and gets in once there is room', async () => {
  const { phone, id } = await seated(server.url, bloodDuel);
  const token = await tokenIn(phone, id, 'player');
  const address = phone.url();
  await phone.goto('about:blank');
  const ada = person(server.url, id, token);
  await expect.poll(async () => (await ada.view()).people.at(-1).connected).toBe(false);
  const others = await Promise.all(Array.from({ length: 16 }, ada.listen));
  await phone.goto(address);
  await phone.getByText('16 connections already').waitFor();
  others[0].socket.close();
  await expect.poll(hpOf(phone, 'Osk')).toBe('20');
});

test.each(['hold', 'mute'])('pushes come through a proxy that will %s a WebSocket', async (way) => {
  const proxy = await proxyTo(server, way);
  const { phone, gm } = await seated(proxy.url, bloodDuel);
  await expect.poll(() => proxy.seen.upgrades).toBe(1);
  await gm.edit({ kind: 'hp', fighter: 'Osk', hp: 7 });
  await expect.poll(hpOf(phone, 'Osk')).toBe('7');
  expect(await phone.getByText('No connection').count()).toBe(0);
});

test('a WebSocket is used where it works, and given up if it later goes silent', async () => {
  const proxy = await proxyTo(server, 'pass');
  const { phone, gm } = await seated(proxy.url, bloodDuel);
  let hp = 0;
  await expect
    .poll(async () => {
      await gm.edit({ kind: 'hp', fighter: 'Osk', hp: 1 + (hp++ % 2) });
      return proxy.seen.pushes;
    })
    .toBeGreaterThan(0);
  await gm.edit({ kind: 'hp', fighter: 'Osk', hp: 20 });
  await expect.poll(hpOf(phone, 'Osk')).toBe('20');
  proxy.fallSilent();
  await takeStep(phone);
  await gm.edit({ kind: 'hp', fighter: 'Osk', hp: 7 });
  await expect.poll(hpOf(phone, 'Osk')).toBe('7');
  expect(proxy.seen.upgrades).toBe(1);
});

test('a phone shows the bots’ blows one at a time, and can skip the rest', async () => {
  const wolves = { name: 'Wolf', count: 20, initiative: 1, hp: 30, damage: 5, bot: 'smart' };
  const maren = { name: 'Maren', initiative: 6, hp: 200, weapons: ['Axe'] };
  const { phone, gm } = await seated(
    server.url,
    { ruleset: 'blood', fighters: [maren, { ...wolves, side: 'foes' }] },
    { pace: 'steady' },
  );
  await card(phone, 'Maren').evaluate((own) => {
    window.shown = new Set();
    const note = () => window.shown.add(own.querySelector('.hp b').textContent);
    new MutationObserver(note).observe(own, { subtree: true, characterData: true });
  });
  await press(phone, 'Wait');
  const shown = () => phone.evaluate(() => [...window.shown].filter((hp) => hp !== '200'));
  await expect.poll(async () => (await shown()).slice(0, 2)).toEqual(['195', '190']);
  expect((await gm.view()).fighters[0].hp).toBe(100);
  expect(await phone.title()).not.toContain('Your turn');
  await press(phone, 'Skip ahead');
  await expect.poll(() => dock(phone).innerText()).toMatch(/your turn/i);
  expect((await shown()).slice(-2)).toEqual([expect.not.stringMatching('105'), '100']);
});
