import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import type { Browser } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { LAPTOP, PHONE } from '../support/browser.ts';
import { tokenIn } from '../support/browser-storage.ts';
import { scratchFolder } from '../support/cli.ts';
import {
  card,
  dock,
  logOf,
  playToEnd,
  press,
  saved,
  startScenario,
  takeStep,
} from '../support/dock.ts';
import { type Served, serve } from '../support/server.ts';
import { bloodDuel, person, sample, staminaDuel } from '../support/shared-table.ts';
import { hostFolder } from '../support/static-host.ts';
import { faultsInBothThemes, HOME_NETWORK, useShared, visit } from '../support/table.ts';

const LONGEST_FIGHT_MS = 600_000;

let server: Served;
let browser: Browser;
useShared((shared) => ({ server, browser } = shared));

const onHomeNetwork = ({ url }) => url.replace('localhost', HOME_NETWORK);

/** A fresh device. These tests make requests fail, and a phone may wait a long time for its turn. */
async function open(url, device = PHONE) {
  const page = await visit(browser, url, {
    device,
    expected: /Failed to load resource|WebSocket connection/,
  });
  page.setDefaultTimeout(LONGEST_FIGHT_MS);
  return page;
}

async function gameMaster(scenario, at = server) {
  const gm = await open(onHomeNetwork(at), LAPTOP);
  await startScenario(gm, scenario);
  return gm;
}

/** Shares the fight, and gives the address in its QR code. The invitation stays open. */
async function share(gm) {
  await press(gm, 'Share');
  await press(gm, 'Share this fight');
  const label = await gm.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  return label.replace('QR code for ', '');
}

async function player(link, name, fighter) {
  const phone = await open(link);
  await phone.getByLabel('Your name').fill(name);
  await press(phone, 'Join');
  if (fighter) {
    await press(phone, `Play ${fighter}`);
    await dock(phone).waitFor();
  }
  return phone;
}

const closeDialog = (page) => press(page.getByRole('dialog'), 'Close');
const presence = (page) => page.getByRole('list', { name: 'At the table' }).first().innerText();
const textOf = (locator) => () => locator.innerText();

/** The game master of a page, for what these tests need done but do not look at. */
async function overHttp(gm) {
  const id = gm.url().split('/').at(-2);
  return person(server.url, id, await tokenIn(gm, id, 'gm'));
}

async function hostDialog(gm, part) {
  await press(gm, 'Players and seats');
  await gm.getByRole('dialog').getByText(part, { exact: true }).click();
}

test.each(['stamina-skirmish', 'blood-ambush'])(
  'a game master and four phones finish %s over plain HTTP',
  { timeout: LONGEST_FIGHT_MS },
  async (name) => {
    const gm = await gameMaster(sample(name));
    const link = await share(gm);
    const phones = [];
    for (const [index, fighter] of ['Maren', 'Osk', 'Tamsin', 'Wren'].entries()) {
      phones.push(await player(link, ['Ada', 'Bo', 'Cy', 'Dee'][index], fighter));
    }
    await closeDialog(gm);
    expect(
      await phones[0].evaluate(() => [
        isSecureContext,
        crypto.randomUUID,
        crypto.subtle,
        navigator.clipboard,
      ]),
    ).toEqual([false, undefined, undefined, undefined]);
    await Promise.all([gm, ...phones].map(playToEnd));
    const verdicts = await Promise.all(
      [gm, ...phones].map((page) => dock(page).getByRole('heading').innerText()),
    );
    expect(verdicts).toEqual(Array(5).fill(verdicts[0]));
    expect(verdicts[0]).toMatch(/Victory for/);
  },
);

test('a phone returns to its seat and its secret after a reload, a lost signal and a killed server', async () => {
  const data = scratchFolder();
  let own = await serve(data);
  onTestFinished(() => own.stop());
  const gm = await gameMaster(staminaDuel, own);
  const link = await share(gm);
  await closeDialog(gm);
  const ada = await player(link, 'Ada', 'Maren');
  await expect.poll(textOf(dock(ada))).toMatch(/your turn/i);
  await expect.poll(() => ada.title()).toContain('Your turn');
  await ada.getByRole('slider').press('End');
  await takeStep(ada);
  const sealed = await ada.locator('.sealed p').innerText();

  await ada.goto('about:blank');
  await expect.poll(() => presence(gm)).toMatch(/Ada\s+away/);
  await ada.goto(link);
  await expect.poll(textOf(ada.locator('.sealed p'))).toBe(sealed);

  await ada.context().setOffline(true);
  await ada.getByText('No connection').waitFor();
  await ada.context().setOffline(false);
  await ada.getByText('No connection').waitFor({ state: 'detached' });

  await own.stop('SIGKILL');
  await gm.getByText('No connection').waitFor();
  await takeStep(gm);
  await expect.poll(textOf(dock(gm))).toMatch(/sending…\s+Osk: /i);
  expect(await dock(gm).getByRole('button').count()).toBe(0);
  own = await serve(data, own.port);
  await expect.poll(() => logOf(ada)).toMatch(/Maren spends 4/);

  await press(gm, 'Undo');
  await ada.getByRole('status').getByText('secret picks that everyone has seen').waitFor();

  await takeStep(ada);
  await ada.locator('.sealed').waitFor();
  await hostDialog(gm, 'Seats');
  const seat = gm.getByRole('dialog').getByLabel('Maren');
  await seat.selectOption({ label: 'You, for Ada' });
  await ada.getByText('Your secret pick for Maren was discarded').waitFor();
  await seat.selectOption({ label: 'You' });
  await ada.reload();
  await ada.getByText('You no longer play Maren').waitFor();
  await press(ada, 'OK');
  await ada.getByText('You no longer play Maren').waitFor({ state: 'detached' });
});

test('a fight is shared half-way, watched on a TV, joined by a newcomer, and followed by the next', {
  timeout: LONGEST_FIGHT_MS,
}, async () => {
  const wyvern = { name: 'Wyvern', side: 'Osk', hidden: true, initiative: 0, damage: 1 };
  const gm = await gameMaster({
    ...bloodDuel,
    houseRules: ['Rage'],
    fighters: [...bloodDuel.fighters, wyvern],
  });
  await takeStep(gm);
  await takeStep(gm);
  const wounded = await card(gm, 'Osk').locator('.hp').innerText();
  const link = await share(gm);
  expect(await gm.content()).not.toContain('Wyvern');
  expect(await faultsInBothThemes(gm)).toEqual([]);
  await closeDialog(gm);
  await press(gm, 'Menu');
  await gm.getByLabel('Show hidden fighters').check();
  await closeDialog(gm);
  await card(gm, 'Wyvern').waitFor();
  await press(gm, 'Players and seats');
  await card(gm, 'Wyvern').waitFor({ state: 'detached' });
  await closeDialog(gm);
  await press(gm, 'Conceal');
  await expect.poll(() => gm.content()).not.toContain('Wyvern');

  const tv = await open(`${link}/watch`, { viewport: { width: 1920, height: 1080 } });
  expect(await card(tv, 'Osk').locator('.hp').innerText()).toBe(wounded);
  await hostDialog(gm, 'Settings');
  await gm.getByLabel('Hide the foes’ HP').click();
  await expect.poll(textOf(card(tv, 'Osk').locator('.hp'))).toMatch(/^\?/);
  await closeDialog(gm);

  const name = '<img src=x onerror=alert(1)>';
  const phone = await open(onHomeNetwork(server));
  await phone.getByRole('link', { name: 'Join a table' }).click();
  await phone.getByLabel('Code').fill('AAAAAA');
  await phone.getByLabel('Your name').fill(name);
  await press(phone, 'Join');
  await phone.getByText('No table has that code').waitFor();
  expect(await faultsInBothThemes(phone)).toEqual([]);
  await phone.getByLabel('Code').fill(link.split('/').at(-1).toLowerCase());
  await press(phone, 'Join');
  await phone.getByRole('heading', { name: 'Pick your fighter' }).waitFor();
  expect(await faultsInBothThemes(phone)).toEqual([]);
  await press(phone, 'Bring your own fighter');
  await phone.getByLabel('Name', { exact: true }).fill('Pip');
  await press(phone, 'Send to the game master');
  await gm.getByText(`${name} brings Pip: 10 HP`).waitFor();
  await press(gm, 'Let in');
  await expect.poll(textOf(card(phone, 'Pip'))).toContain('yours');
  await expect.poll(() => presence(tv)).toContain(name);
  expect((await tv.content()) + (await phone.content())).not.toContain('Wyvern');

  await hostDialog(gm, 'Seats');
  await gm.getByRole('dialog').getByLabel('Maren').selectOption({ label: name });
  await expect.poll(textOf(card(phone, 'Maren'))).toContain('yours');
  await gm
    .getByRole('dialog')
    .getByLabel('Maren')
    .selectOption({ label: `You, for ${name}` });
  expect(await faultsInBothThemes(gm)).toEqual([]);
  await closeDialog(gm);
  expect(await faultsInBothThemes(phone)).toEqual([]);
  await press(phone, 'I’m back');

  const { edit, send } = await overHttp(gm);
  await send('/control', { fighter: 'Maren', bot: 'smart' });
  await press(phone, 'Take back');
  await gm.getByRole('log').getByText('Maren is now played by a person').waitFor();
  await edit({ kind: 'hp', fighter: 'Maren', hp: 13 });
  await edit({ kind: 'end' });
  await press(gm, 'Next fight');
  const wolves = await gm.getByRole('option', { name: /^Wolves at the ford/ }).innerText();
  await gm.getByLabel('The foes').selectOption(wolves);
  await press(gm, 'Start the fight');
  await card(phone, 'Osk').waitFor({ state: 'detached' });
  expect(await card(phone, 'Maren').innerText()).toMatch(/yours/);
  expect(
    Number.parseInt(await card(phone, 'Maren').locator('.hp').innerText(), 10),
  ).toBeLessThanOrEqual(13);

  const { scenario } = (await (await overHttp(gm)).get('/record')).body;
  expect(scenario.houseRules).toEqual(['Rage']);

  await gm.getByRole('link', { name: 'Play' }).click();
  await gm.getByRole('heading', { name: 'Shared tables' }).waitFor();
  expect(await gm.getByRole('heading', { name: 'Carry on' }).count()).toBe(0);
  const [zip] = await Promise.all([gm.waitForEvent('download'), press(gm, /^Export /)]);
  const records = Object.values(unzipSync(await readFile(await zip.path())));
  expect(records.map((bytes) => JSON.parse(strFromU8(bytes)))).toMatchObject([
    { result: { winner: null } },
    { scenario: { fighters: expect.arrayContaining([expect.objectContaining({ name: 'Pip' })]) } },
  ]);
  await gm.locator('input[type=file]').setInputFiles(await zip.path());
  await press(gm.getByRole('dialog'), /^1-/);
  await dock(gm).getByText('A draw').waitFor();
  await gm.goBack();
  await press(gm, /^Delete /);
  await press(gm.getByRole('dialog'), 'Delete');
  await phone.getByRole('heading', { name: 'This table is closed to you' }).waitFor();
});

test('a player chooses real dice before the first roll, and sees the blows that bots hurry past', async () => {
  const gm = await gameMaster({
    ruleset: 'blood',
    fighters: [
      { name: 'Osk', side: 'party', initiative: 0, hp: 30, weapons: ['Axe'] },
      { name: 'Maren', side: 'party', initiative: 6, hp: 30, weapons: ['Axe'] },
      { name: 'Wolf', side: 'foes', count: 2, initiative: 3, hp: 20, damage: 2, bot: 'smart' },
    ],
  });
  const phone = await player(await share(gm), 'Ada');
  await phone.getByLabel('I roll real dice').check();
  await press(phone, 'Play Maren');
  await expect.poll(textOf(dock(phone))).toContain('Maren · 30 HP');
  expect(await phone.locator('.fighter').first().getAttribute('aria-label')).toBe('Maren');
  await press(phone, /^Attack Wolf 1/);
  await phone.getByLabel('Die 1').fill('4');
  await phone.getByLabel('Die 2').fill('4');
  await press(phone, 'Use these dice');
  await press(phone, /^Deal 6/);
  await expect
    .poll(textOf(phone.locator('.recap')))
    .toMatch(/^just before Maren dealt 6 to Wolf 1\. Wolf \d dealt \d to \w+\.$/i);
  expect(await faultsInBothThemes(phone)).toEqual([]);
});

test('a fighter that is sent in is judged from the invitation, and its player hears a refusal', async () => {
  const gm = await gameMaster(bloodDuel);
  const phone = await player(await share(gm), 'Ada');
  await press(phone, 'Bring your own fighter');
  await phone.getByLabel('Name', { exact: true }).fill('Pip');
  await press(phone, 'Send to the game master');
  await phone.getByText('Pip is waiting').waitFor();
  await press(gm.getByRole('dialog'), 'Turn away');
  await expect.poll(textOf(phone.locator('body'))).toContain('The game master did not let Pip in.');

  await (await overHttp(gm)).edit({ kind: 'end' });
  await press(phone, 'Bring your own fighter');
  await phone.getByLabel('Name', { exact: true }).fill('Kit');
  await press(phone, 'Send to the game master');
  await press(gm.getByRole('dialog'), 'Let in');
  await phone.getByText('Kit is in, and will join the next fight.').waitFor();
  await closeDialog(gm);
  await press(gm, 'Next fight');
  await press(gm, 'Start the fight');
  await expect.poll(textOf(card(phone, 'Kit'))).toContain('yours');

  // A dialog that another device has overtaken cannot abandon the fight that that one started.
  const other = await overHttp(gm);
  await other.edit({ kind: 'end' });
  await press(gm, 'Next fight');
  await other.send('/fights', { fightNumber: 2 });
  await gm.getByRole('dialog').waitFor({ state: 'detached' });

  await hostDialog(gm, 'Settings');
  await press(gm, 'Make this a campaign');
  await gm.getByLabel('Name', { exact: true }).fill('The ford');
  await press(gm, 'Save');
  await gm.getByRole('dialog', { name: 'Name the campaign' }).waitFor({ state: 'detached' });
  await closeDialog(gm);
  await gm.getByRole('link', { name: 'The ford' }).click();
  await gm.getByRole('region', { name: 'Party' }).getByText('Kit').waitFor();
});

test('a server that only this machine can reach offers no QR code, and says why', async () => {
  const gm = await open(server.url);
  await startScenario(gm, bloodDuel);
  await press(gm, 'Share');
  await press(gm, 'Share this fight');
  await gm.getByText('Other devices cannot reach this server').waitFor();
  expect(await gm.getByRole('img', { name: /^QR code/ }).count()).toBe(0);
});

test('on a static host, Share explains how to get a server', async () => {
  const gm = await open(`${await hostFolder('dist/web')}/index.html`);
  await startScenario(gm, bloodDuel);
  await press(gm, 'Share');
  await expect.poll(textOf(gm.getByRole('dialog'))).toContain('needs a Quillon server');
  expect((await saved(gm, () => press(gm, 'Save the record'))).name).toMatch(/record\.json$/);
});

test('a phone answers its own abilities, keeps its seat under a new name, and gets no notes', async () => {
  const abilities = ['Potion', 'Splintering Shield'];
  const gm = await gameMaster({
    ruleset: 'blood',
    fighters: [
      { name: 'Maren', initiative: 1, weapons: ['Axe'], abilities },
      { name: 'Ghoul', initiative: 6, damage: 3, notes: 'Fears bells' },
    ],
  });
  const phone = await player(await share(gm), 'Ada', 'Maren');
  await closeDialog(gm);
  await press(gm, /^Attack Maren/);
  await expect.poll(textOf(dock(phone))).toContain('As it stands, Ghoul deals 3 to Maren.');
  await press(gm, 'Maren');
  await gm.getByRole('dialog').getByLabel('Name').fill('Mara');
  await press(gm, 'Save changes');
  await expect.poll(textOf(dock(phone))).toContain('deals 3 to Mara.');
  await press(phone, 'Not now');
  await press(phone, /^Potion/);
  await expect.poll(() => logOf(gm)).toContain('Potion: Mara is healed by');

  await press(gm, 'Menu');
  await gm.getByLabel('Show hidden fighters').check();
  await closeDialog(gm);
  for (const page of [gm, phone]) await press(page, 'Ghoul');
  expect(await gm.getByRole('dialog').innerText()).toContain('Fears bells');
  expect(await phone.getByRole('dialog').innerText()).not.toContain('Fears bells');
});
