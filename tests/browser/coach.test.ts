import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { answering, dock, playToEnd, press, startScenario } from '../support/dock.ts';
import { bloodDuel, sample, staminaDuel } from '../support/shared-table.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const visit = useTable();
const coach = (page) => page.getByRole('region', { name: 'Coach' });
const PATIENCE = { timeout: 120_000 };

/** What the coach says, once it has finished thinking about the options on the screen. */
async function advice(page) {
  await page.locator('.coach[aria-busy=false]').waitFor(PATIENCE);
  return (await coach(page).innerText()).replace(/\s+/g, ' ');
}

async function switchCoach(page) {
  await press(page, 'Menu');
  await page
    .getByRole('dialog')
    .getByText(/^Coach/)
    .click();
  await page.keyboard.press('Escape');
}

test('the coach is fetched when it is switched on, and thinks on a worker', async () => {
  const page = await visit({ device: PHONE });
  await startScenario(page, bloodDuel);
  const workers = () => page.workers().filter((worker) => worker.url().includes('coach'));
  expect([await coach(page).count(), workers().length]).toEqual([0, 0]);

  await switchCoach(page);
  expect(await advice(page)).toMatch(/Exact, with best play Maren \d+% Osk \d+%/);
  expect(workers()).not.toEqual([]);
  await answering(page, () => press(dock(page), /Attack Osk.*Best play.*% to win/));
  await dock(page).getByRole('img', { name: 'Best play' }).first().waitFor(PATIENCE);
  expect(await faultsInBothThemes(page)).toEqual([]);

  await switchCoach(page);
  await coach(page).waitFor({ state: 'detached' });
  expect(await dock(page).innerText()).not.toContain('to win');
});

test('a bid gets the best mix, and the same advice whatever the other has sealed', async () => {
  const adviceAfter = async (key) => {
    const page = await visit({ device: PHONE, coach: 'on' });
    await startScenario(page, staminaDuel);
    await answering(page, () => press(page, 'I have it'));
    await dock(page).getByRole('slider').press(key);
    await answering(page, () => press(page, /^Seal/));
    await answering(page, () => press(page, 'I have it'));
    await coach(page).getByText('Best mix for Osk').waitFor(PATIENCE);
    await dock(page).getByText('% to win').waitFor();
    return `${await advice(page)} ${await dock(page).locator('.advice').innerText()}`;
  };
  const afterLowest = await adviceAfter('Home');
  expect(afterLowest).toMatch(/Maren 51% Osk 49% Best mix for Osk Recover 3: \d+%/);
  expect(await adviceAfter('End')).toBe(afterLowest);
});

test('a phone at a shared table has a coach of its own', async () => {
  const gm = await visit();
  await startScenario(gm, staminaDuel);
  await press(gm, 'Share');
  await press(gm, 'Share this fight');
  const label = await gm.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  await gm.keyboard.press('Escape');
  const phone = await visit({ device: PHONE, coach: 'on' });
  await phone.goto(label.replace('QR code for ', ''));
  await phone.getByLabel('Your name').fill('Ada');
  await press(phone, 'Join');
  await press(phone, 'Play Maren');
  await coach(phone).getByText('Best mix for Maren').waitFor(PATIENCE);
  const before = await advice(phone);
  await expect.poll(() => dock(gm).innerText(), PATIENCE).toContain('Osk');
  await answering(gm, () => press(gm, /^Seal/));
  await answering(phone, async () => {
    expect(await advice(phone)).toBe(before);
    await press(phone, /^Seal/);
  });
  await expect.poll(() => advice(phone), PATIENCE).not.toBe(before);
  expect(await coach(gm).count()).toBe(0);
});

test('a larger fight is sampled and marked so, and no hidden fighter is named', async () => {
  const page = await visit({ coach: 'on' });
  const { fighters, ...skirmish } = sample('stamina-skirmish');
  const lurker = { name: 'Lurker', side: 'foes', hidden: true, weapons: ['Knife'] };
  await startScenario(page, {
    ...skirmish,
    fighters: [fighters[0], fighters[1], fighters.at(-1), lurker],
  });
  expect(await advice(page)).toMatch(
    /Sampled: [\d,]+ bot fights, ±\d+% party [≈<>]\d+% foes [≈<>]\d+%$/,
  );
  await answering(page, () => press(page, 'I have it'));
  await dock(page)
    .getByText(/[≈<>]\d+% to win/)
    .waitFor(PATIENCE);
  expect(await page.locator('main').innerHTML()).not.toContain('Lurker');
});

test('a finished duel is reviewed, with the coach off too', async () => {
  const page = await visit({ device: PHONE });
  const [maren, osk] = bloodDuel.fighters;
  await startScenario(page, {
    ...bloodDuel,
    fighters: [
      { ...maren, hp: 10 },
      { ...osk, hp: 10, bot: 'best' },
    ],
  });
  await answering(page, () => press(dock(page), 'Wait'));
  await playToEnd(page);
  const review = page.getByRole('region', { name: 'Review' });
  await review
    .getByRole('img', { name: /Maren's chance to win was 31% as round 1 began/ })
    .waitFor(PATIENCE);
  const text = (await review.innerText()).replace(/\s+/g, ' ');
  expect(text).toMatch(/−\d+ Wait Round 1. Better: Attack Osk/);
  expect(text).toContain('Osk No costly picks.');
  expect(await faultsInBothThemes(page)).toEqual([]);
});
