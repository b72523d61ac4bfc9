import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PHONE } from '../support/browser.ts';
import { dock, logOf, openFile, press, saved } from '../support/dock.ts';
import { addRulebook, goTo, region, saveFord, settled } from '../support/lab.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const open = useTable();

const RULEBOOK = {
  ruleset: 'blood',
  name: 'Candles',
  baseline: { hp: '6 + Might' },
  stats: { Might: 0 },
  pools: { Magic: { max: 'Wizard' } },
  abilities: { Spark: { when: 'action', spend: { Magic: 1 }, then: { harm: 3, to: 'foe' } } },
  classes: { Wizard: [{ weapons: ['Dagger'], abilities: ['Spark'] }, { hp: 2 }] },
};

async function finish(page, button) {
  const dialog = page.getByRole('dialog');
  await press(dialog.locator('.dialog-actions'), button);
  await dialog.waitFor({ state: 'detached' });
}

async function takeRulebook(page) {
  await goTo(page, 'lab/blood/import');
  await page.getByLabel('Paste your tables').waitFor();
  await openFile(page, 'candles.json', RULEBOOK);
  await addRulebook(page);
  await region(page, 'Classes').getByText('Level 1: Spark').waitFor();
}

const savedFile = async (page) => parse((await saved(page, () => press(page, 'Save a file'))).text);

test('a fighter is given a class, a stat, a rank and a potion, and nothing else is written', async () => {
  const page = await open({ device: PHONE });
  await takeRulebook(page);
  await goTo(page, 'new/blood');
  await press(page, 'Edit Maren');
  await page.getByLabel('Class').selectOption('Wizard');
  await press(page, 'Raise Level');
  await press(page, 'Raise Might');
  expect(await region(page, 'It comes to').innerText()).toMatch(
    /HP\s+9\s.*Might\s+1\s+Magic\s+2\s+Weapons\s+Dagger\s+Abilities\s+Spark/s,
  );
  await press(page, 'Add an ability');
  await press(page, /^Potion/);
  await press(page, 'Fold the list away');
  await press(page, 'Raise Potion count');
  await press(page, 'Add an item');
  await page.getByRole('combobox', { name: 'Item 2' }).fill('Rope');
  await page.getByRole('radio', { name: 'At the back' }).check();
  expect(await faultsInBothThemes(page)).toEqual([]);
  await finish(page, 'Save');
  await page.reload();
  await page.getByText('Wizard 2 · 9 HP · Dagger · Spark · Potion ×2, Rope · back rank').waitFor();
  expect((await savedFile(page)).fighters[0]).toEqual({
    name: 'Maren',
    side: 'party',
    class: { Wizard: 2 },
    stats: { Might: 1 },
    rank: 'back',
    items: { Potion: 2, Rope: 1 },
  });
});

test('hiding a whole side suggests surprise, which the odds and the fight then have', async () => {
  const page = await open();
  const chance = async () => {
    await page.getByText('Exact, if people play').waitFor();
    await settled(page);
    return Number.parseFloat(await region(page, 'Chance to win').innerText());
  };
  await goTo(page, 'new/blood');
  const even = await chance();
  expect(await page.getByLabel('Frontage').count()).toBe(0);
  await press(page, 'Edit Bandit');
  await page.getByLabel('Hidden from the players').check();
  await finish(page, 'Save');
  await press(page, 'Take party by surprise');
  await expect.poll(chance, { timeout: 60_000 }).toBeLessThan(even - 5);
  await page.getByLabel('Frontage').selectOption('2');
  expect(await savedFile(page)).toMatchObject({ frontage: 2, surprised: 'party' });
  await press(page, 'Start the fight');
  await dock(page).waitFor();
  await expect.poll(() => logOf(page)).toMatch(/surprise/);
});

test('an encounter in the Lab keeps its frontage and its surprise', async () => {
  const page = await open();
  await saveFord(page);
  await goTo(page, 'lab/blood/encounters');
  await press(page, 'Frontage and surprise');
  await page.getByLabel('Frontage').selectOption('1');
  await page.getByLabel('Surprised').selectOption('foes');
  await page.reload();
  await press(page, 'Edit');
  expect(await savedFile(page)).toMatchObject({ frontage: 1, surprised: 'foes' });
});
