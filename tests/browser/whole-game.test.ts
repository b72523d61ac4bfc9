import { expect, test } from 'vitest';
import { LAPTOP, PHONE } from '../support/browser.ts';
import { card, dock, logOf, press } from '../support/dock.ts';
import { follow, makeWizard } from '../support/lab.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const open = useTable();
const dialog = (page) => page.getByRole('dialog');
const field = (page, label) => dialog(page).getByLabel(label, { exact: true });
const shows = (locator, text) =>
  expect.poll(() => locator.innerText(), { timeout: 30_000 }).toMatch(text);
const rank = (page, name) => page.getByRole('list', { name }).getByRole('heading').allInnerTexts();
const targets = (page) =>
  dock(page).locator('.choice:has(.visually-hidden) strong').allTextContents();

async function tapAll(page, ...names) {
  for (const name of names) await press(dock(page), name);
}

/** Presses a button that opens a form, gives the name, has `more` fill in the rest, and saves. */
async function add(gm, button, name, more = async () => {}) {
  await press(gm, button);
  await field(gm, 'Name').fill(name);
  await more();
  await press(dialog(gm), 'Save');
  await dialog(gm).waitFor({ state: 'detached' });
}

async function gatherParty(gm) {
  await follow(gm, 'Quillon, first page');
  await gm.getByRole('link', { name: 'Campaigns' }).first().click();
  await add(gm, 'Start a campaign', 'The Mill');
  await add(gm, 'Add a character', 'Brann', () => field(gm, 'Class').selectOption('Wizard'));
  await add(gm, 'Add a character', 'Ila', async () => {
    await field(gm, 'Class').selectOption('Wizard');
    await dialog(gm).getByText('More about it').click();
    await dialog(gm).getByText('At the back').click();
    await press(dialog(gm), 'Potion');
  });
  await press(gm, 'Give Ila a level');
  await press(gm, 'Wizard 2');
}

/** Three goblins, at a door in which only one of a side can stand. */
async function prepareDoorway(gm) {
  await add(gm, 'Prepare an encounter', 'The door');
  await add(gm, 'Add by hand', 'Goblin', async () => {
    await field(gm, 'How many').fill('3');
    await field(gm, 'HP').fill('4');
    await dialog(gm).getByText('Simple monster').click();
    await field(gm, 'Damage').fill('1d6');
  });
  await gm.getByText('Frontage and surprise').click();
  await gm.getByLabel('Frontage', { exact: true }).selectOption('1');
  await follow(gm, 'Done');
}

async function start(gm) {
  await press(gm.getByRole('article', { name: 'The door' }), 'Start');
  await press(gm, 'On everyone’s phone');
}

async function join(address, name, fighter) {
  const phone = await open({ device: PHONE, dice: 'real' });
  await phone.goto(address);
  await phone.getByLabel('Your name').fill(name);
  await press(phone, 'Join');
  await press(phone, `Play ${fighter}`);
  return phone;
}

test('wizards made without YAML hold a doorway from two phones, retreat, and drink a potion', {
  timeout: 600_000,
}, async () => {
  const gm = await open({ device: LAPTOP, dice: 'real' });
  await makeWizard(gm);
  await gatherParty(gm);
  await prepareDoorway(gm);
  await start(gm);
  const code = await gm.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  const address = code.replace('QR code for ', '');
  await press(dialog(gm), 'Close');
  const [bo, ada] = [await join(address, 'Bo', 'Brann'), await join(address, 'Ada', 'Ila')];

  // Initiative: Ila, Brann, and then the goblins.
  await tapAll(bo, '5 on a d6');
  await tapAll(ada, '6 on a d6');
  await tapAll(gm, '3 on a d6', '2 on a d6', '1 on a d6');

  // Ila's Dagger reaches nobody from behind Brann, but her spell reaches even those who wait.
  await shows(dock(ada), /Missile/);
  expect(await rank(ada, 'Front rank: party')).toEqual(['Brann']);
  expect(await rank(ada, 'Front rank: foes')).toEqual(['Goblin 1']);
  expect(await card(ada, 'Goblin 3').innerText()).toContain('waiting');
  expect(await targets(ada)).toEqual([]);
  expect(await faultsInBothThemes(ada)).toEqual([]);
  await tapAll(ada, 'Missile with 2 Magic', /^Goblin 3/, '2 and 5');
  await expect.poll(() => logOf(bo)).toContain('Missile: Goblin 3 takes 7 harm');
  await shows(card(ada, 'Ila'), /Magic 1\/2/);

  // Brann fells the goblin in the door. The next takes its place, and can strike only at him.
  await expect.poll(() => targets(bo)).toEqual(['Attack Goblin 1']);
  await tapAll(bo, /^Missile/, /^Goblin 1/, '4 on a d6');
  await expect.poll(() => rank(gm, 'Front rank: foes')).toEqual(['Goblin 2']);
  await expect.poll(() => targets(gm)).toEqual(['Attack Brann']);
  await tapAll(gm, /^Attack Brann/, '6 on a d6');
  await shows(card(bo, 'Brann').locator('.hp'), /^4\b/);

  await press(gm, 'Menu');
  await press(dialog(gm), 'Retreat');
  await press(dialog(gm), 'Retreat party');
  await shows(dock(ada), /Victory for foes/);
  await press(gm, 'Back to the campaign');

  await press(ada, 'Give Potion');
  await press(ada, 'To Brann');
  await press(bo, 'Use Potion');
  await press(bo, /^On Brann/);
  const errands = gm.getByRole('region', { name: 'Between fights' });
  await shows(errands, /Brann is healed by \d/);
  const healed = Number((await errands.innerText()).match(/healed by (\d)/)[1]);

  // The next fight finds them as they were left: the dice that were lost stay lost.
  await start(gm);
  await shows(dock(bo), /initiative/i);
  await shows(card(bo, 'Brann').locator('.hp'), new RegExp(`^${4 + healed}\\b`));
  expect(await card(bo, 'Brann').innerText()).toMatch(/yours.*Magic 0\/1/s);
  await shows(card(ada, 'Ila'), /Wizard 2.*Magic 1\/2/s);
  expect(await rank(ada, 'Back rank: party')).toEqual(['Ila']);
  for (const name of ['Brann', 'Ila']) {
    expect(await card(gm, name).innerText()).not.toContain('Potion');
  }
});
