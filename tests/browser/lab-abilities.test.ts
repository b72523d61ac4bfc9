import type { Browser } from 'playwright-core';
import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { dock, logOf, playToEnd, press, saved } from '../support/dock.ts';
import { goTo, region, settled, verdict } from '../support/lab.ts';
import { faultsInBothThemes, HOME_NETWORK, useShared, visit } from '../support/table.ts';

let browser: Browser;
let home: string;
useShared((shared) => {
  browser = shared.browser;
  home = `http://${HOME_NETWORK}:${shared.server.port}/`;
});

const menu = (page, name) => page.getByRole('combobox', { name, exact: true });
const entries = (page, name) => menu(page, name).locator('option:enabled').allTextContents();
const pick = (page, name, label) => menu(page, name).selectOption({ label });
const blank = (page, name) => page.getByRole('textbox', { name, exact: true });
const hpField = (page) => page.getByRole('spinbutton', { name: 'HP of each fighter' });
const sentence = (page) => page.locator('.reads').innerText();

async function worth(page) {
  await region(page, 'Worth')
    .getByText(/fire[sd]/)
    .first()
    .waitFor();
  await settled(page);
  const text = await region(page, 'Worth').innerText();
  return { text, points: Number.parseFloat(text.replace('−', '-')) };
}

async function create(page, name) {
  await press(page, 'New ability');
  await page.getByLabel('Name').fill(name);
  await press(page, 'Create');
  await page.getByRole('heading', { name }).waitFor();
}

test('a designer builds a feint, reads its worth, tunes it and plays it from two phones', {
  timeout: 600_000,
}, async () => {
  const page = await visit(browser, home);
  await goTo(page, 'lab/stamina/abilities');
  // A small baseline fighter keeps every duel quick to solve.
  await press(page, '14 HP, usual rules');
  await hpField(page).fill('8');
  await press(page, 'More of the baseline fighter');
  await page.getByRole('spinbutton', { name: 'Stamina', exact: true }).fill('7');
  await press(page, 'Done');

  await create(page, 'False Edge');
  await pick(page, 'When', 'When I attack');
  expect(await entries(page, 'Effect')).not.toContain('the foe loses stamina');
  await pick(page, 'When', 'When an attack misses me');
  await pick(page, 'Effect', 'flee');
  await page
    .getByRole('alert')
    .getByText(/False Edge flees at "missed"/)
    .waitFor();
  await pick(page, 'When', 'When I hit');
  await pick(page, 'Effect', 'the foe loses stamina');
  expect(await sentence(page)).toBe('When I hit, the foe loses 1 stamina.');
  const weak = await worth(page);
  expect(weak.text).toMatch(/Worth about [\d.]+ HP\. It fires [\d.]+ times a fight/);
  expect(weak.text).toMatch(/8 HP.*stamina 7.*Solved exactly/);

  await blank(page, 'Amount').fill('3');
  await expect.poll(async () => (await worth(page)).points).toBeGreaterThan(weak.points + 1);
  const strong = await worth(page);
  await blank(page, 'Amount').fill('1');
  await blank(page, 'Target').fill(String(strong.points));
  await press(page, 'Tune');
  await press(page, 'Apply answer 1');
  const [, lost] = /loses (\d) stamina/.exec(await sentence(page));
  expect(Number(lost)).toBeGreaterThan(1);
  await page.reload();
  expect(Math.abs((await worth(page)).points - strong.points)).toBeLessThanOrEqual(1.1);
  expect(await region(page, 'Earlier versions').innerText()).toContain('loses 1 stamina');
  expect(await faultsInBothThemes(page)).toEqual([]);

  // The server's dice cannot be set, so the fight is made long enough for the feint to land.
  await press(page, /^8 HP/);
  await hpField(page).fill('200');
  await press(page, 'Done');
  await press(page, 'Fight with it');
  await press(page, 'Against a friend');
  await press(page, 'Share');
  await press(page, 'Share this fight');
  const label = await page.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  await page.getByRole('dialog').getByText('Seats', { exact: true }).click();
  await page.getByRole('dialog').getByLabel('Rival').selectOption('open');
  const phones = [];
  for (const [name, fighter] of [
    ['Ada', 'Challenger'],
    ['Bo', 'Rival'],
  ]) {
    const phone = await visit(browser, label.replace('QR code for ', ''), { device: PHONE });
    await phone.getByLabel('Your name').fill(name);
    await press(phone, 'Join');
    await press(phone, `Play ${fighter}`);
    await dock(phone).waitFor();
    phones.push(phone);
  }
  const seen = phones.map((phone) =>
    phone
      .getByRole('log')
      .getByText(/False Edge: Rival loses \d stamina/)
      .first()
      .waitFor({ state: 'attached', timeout: 300_000 }),
  );
  await Promise.race([Promise.all(seen), ...phones.map(playToEnd)]);
  for (const phone of phones)
    await expect.poll(() => logOf(phone)).toContain('False Edge: Rival loses');
});

test('an ability goes on a weapon, into a link and into house rules', async () => {
  const page = await visit(browser, home, { device: PHONE });
  await goTo(page, 'lab/blood/abilities');
  await press(page, '10 HP, usual rules');
  await hpField(page).fill('5');
  await press(page, 'Done');
  await create(page, 'Barbed');
  await pick(page, 'Add to this rule', 'A test: if…');
  await pick(page, 'Effect', 'the foe becomes');
  await pick(page, 'Condition', 'Poisoned');
  await pick(page, 'Add to this rule', 'Only on a roll');
  await blank(page, 'Roll').fill('often');
  await page.getByRole('alert').waitFor();
  await press(page, 'Remove the roll');
  expect(await sentence(page)).toContain(
    'When I hit, if the dice are doubles, the foe is Poisoned.',
  );
  await press(page, 'Save');
  expect((await worth(page)).points).toBeGreaterThan(0);
  expect(await faultsInBothThemes(page)).toEqual([]);

  await goTo(page, 'lab/blood/weapon?name=Dagger');
  await pick(page, 'Measured by', 'Duels with the starter weapons');
  const plain = await verdict(page);
  await pick(page, 'Its abilities', 'Barbed');
  await expect.poll(async () => (await verdict(page)).score).toBeGreaterThan(plain.score);
  await press(page, 'Save');
  await press(page, 'Export');
  await saved(page, () => press(page, 'CSV'));
  await page.getByText('Left out of the CSV file: the rules of Barbed').waitFor();
  await press(page, 'Close');
  await press(page, 'Link');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  await goTo(page, 'lab/blood/ability?name=Barbed');
  await press(page, 'Delete');
  await press(page, 'Delete for good');
  await page.getByText('Barbed is named by Dagger.').waitFor();

  const friend = await visit(browser, link);
  expect(await region(friend, 'Preview').innerText()).toContain('1 Blood weapon and 1 ability');
  await press(friend, 'Save to my armory');
  await region(friend, 'The table').getByText('the foe is Poisoned').waitFor();
  await goTo(friend, 'lab/blood/variants?weapons=["Longbow","Shortbow"]');
  await pick(
    friend.getByRole('group', { name: 'After' }),
    'House rules, which everyone has',
    'Piercing',
  );
  await friend.locator('.chart', { hasText: 'everyone has Piercing' }).first().waitFor();
});

test('an ability is renamed by a double tap, but never to a name that is taken', async () => {
  const page = await visit(browser, home, { device: PHONE });
  await goTo(page, 'lab/blood/abilities');
  await create(page, 'Sting');
  const rules = await sentence(page);
  await press(page, 'Rename');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Venom');
  await press(dialog, 'Rename');
  await dialog.getByText(/already/).waitFor();
  await dialog.getByLabel('Name').fill('Nettle');
  expect(await page.getByRole('alert').count()).toBe(0);
  await dialog.getByRole('button', { name: 'Rename' }).dblclick();
  await page.getByRole('heading', { name: 'Nettle' }).waitFor();
  await page.reload();
  expect(await sentence(page)).toBe(rules);
  await page.goBack();
  await page.getByRole('link', { name: /^Nettle/ }).waitFor();
  expect(await page.getByRole('link', { name: /^Sting/ }).count()).toBe(0);
});
