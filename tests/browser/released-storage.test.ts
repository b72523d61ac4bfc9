import { expect, test } from 'vitest';
import { storedIn } from '../support/browser-storage.ts';
import { card, dock, logOf, press, takeStep } from '../support/dock.ts';
import { cell, goTo, gridValues } from '../support/lab.ts';
import { stored } from '../support/stored.ts';
import { useTable } from '../support/table.ts';

const visit = useTable();
const shown = stored('browser.shown.json');

/** A browser that holds all that release 0.1.0 left in it. */
async function returning() {
  const page = await visit();
  await page.evaluate((items) => void Object.assign(localStorage, items), stored('browser.json'));
  await page.reload();
  return page;
}

const linesOf = async (page) => (await logOf(page)).split('\n').filter(Boolean);

/** The release misread these monsters' `2-8` and `3-7`, so their damage is not held to it. */
async function expectLineUp(page, lineUp) {
  const sansDamage = (lines) => lines.map((line) => line.replace(/deals .*/, ''));
  const lines = () => page.locator('.line-up li').allInnerTexts();
  await expect.poll(async () => sansDamage(await lines())).toEqual(sansDamage(lineUp));
}

test('the fights, the pass and the theme that release 0.1.0 stored are as they were', async () => {
  const page = await returning();
  await page.getByRole('link', { name: /^Guard against Raider.*You run it/ }).waitFor();
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');

  await goTo(page, shown.longFight.address);
  await dock(page).waitFor();
  for (const [name, hp] of Object.entries(shown.longFight.hp)) {
    expect(Number.parseInt(await card(page, name).locator('.hp').innerText(), 10), name).toBe(hp);
  }
  expect((await linesOf(page)).slice(-4)).toEqual(shown.longFight.lastLines);

  await goTo(page, shown.sealedFight.address);
  await card(page, 'Tamsin').waitFor();
  await takeStep(page);
  await takeStep(page);
  expect(await linesOf(page)).toEqual(shown.sealedFight.revealed);
});

test('the weapons, drafts, rules and encounter that release 0.1.0 stored are as they were', async () => {
  const page = await returning();
  await goTo(page, shown.bloodWeapon.address);
  await cell(page, 'Attack on a 1, locked').waitFor();
  expect(await gridValues(page)).toEqual(shown.bloodWeapon.grid);
  await page.getByRole('region', { name: 'Earlier versions' }).getByText('Imported').waitFor();

  await goTo(page, shown.staminaWeapon.address);
  await page.getByRole('button', { name: /^4 HP/ }).waitFor();
  expect(await gridValues(page)).toEqual(shown.staminaWeapon.grid);

  await goTo(page, shown.encounter.address);
  await expectLineUp(page, shown.encounter.lineUp);
  const encounters = Object.entries(await storedIn(page)).filter(([key]) =>
    key.startsWith('encounter.'),
  );
  expect(encounters.map(([, text]) => JSON.parse(text).data.followsRules)).toEqual([false]);

  for (const [ruleset, name] of [
    ['blood', 'My Blood'],
    ['stamina', 'My Stamina'],
  ]) {
    await goTo(page, `lab/${ruleset}/rulebook`);
    await page.getByRole('heading', { level: 1, name }).waitFor();
  }

  await goTo(page, 'new/blood');
  for (const name of ['Guard', 'Raider', 'Wolf', 'Rat']) {
    await page.getByRole('button', { name: `Edit ${name}` }).waitFor();
  }
});

test('the links that release 0.1.0 made carry what they did', async () => {
  const page = await visit();
  await goTo(page, shown.encounterLink.address);
  await expectLineUp(page, shown.encounterLink.lineUp);

  await goTo(page, shown.weaponLink.address);
  await press(page, 'Save to my armory');
  await cell(page, 'Attack on a 1').waitFor();
  expect(await gridValues(page)).toEqual(shown.weaponLink.grid);
});
