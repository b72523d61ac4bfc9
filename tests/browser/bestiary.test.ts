import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { card, dock, press } from '../support/dock.ts';
import { FLAIL, follow, goTo } from '../support/lab.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const visit = useTable();

const BOOK = `Goblin: HD 1-1, AC 6 [13], Att 1 x weapon (1d6), ML 7
Reed Imp: HD 2+1 (10hp), AC 15, Att 1 × barb (1d4 + 2d6 poison)
Grey Mist: HD 3, AC 12, ML 9`;

const paste = (page, text) => page.getByLabel(/^Paste/).fill(text);
const preview = (page, name) => page.getByRole('article', { name });
const rowOf = (page, name) => page.locator('.monster-list li', { hasText: name });

test('pasted monsters are previewed, changed and kept, and join a fight before and during it', async () => {
  const page = await visit({ device: PHONE });
  await follow(page, 'Bestiary');
  await follow(page, 'Paste from a book');
  await paste(page, BOOK);
  expect(await preview(page, 'Reed Imp').innerText()).toMatch(
    /AC 15.*10 HP.*Base Defense 1.*Not converted.*poison/s,
  );
  expect(await preview(page, 'Grey Mist').innerText()).toMatch(/Not read, at pasted:3\. .*damage/i);
  await page.getByRole('heading', { name: 'Read 2 of 3 monsters, with 1 to check' }).waitFor();
  expect(await page.getByRole('article').first().innerText()).toMatch(/Reed Imp.*Check this.*2d6/s);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await preview(page, 'Goblin').getByLabel('Morale').selectOption('Morale 9');
  await press(preview(page, 'Reed Imp'), 'Change');
  await page.getByRole('spinbutton', { name: 'HP' }).fill('13');
  await press(page, 'Save');
  await page.reload();
  await page.getByRole('button', { name: 'Add 2 monsters' }).dblclick();
  await rowOf(page, 'Goblin').waitFor();
  await page.reload();
  expect(await rowOf(page, 'Reed Imp').innerText()).toContain('13 HP');

  expect(await rowOf(page, 'Goblin').innerText()).toContain('Morale 9');

  await goTo(page, 'new/blood');
  await press(page, 'From the bestiary');
  await page.getByLabel('Search by name').fill('gob');
  await press(page, 'Add Goblin');
  await press(page, 'Raise Goblin count');
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Add Goblin × 2');
  await press(page, 'Start the fight');
  await dock(page).waitFor();
  await card(page, 'Goblin 2').waitFor();

  await press(page, 'Menu');
  await press(page, 'Add fighters');
  await press(page, 'From the bestiary');
  await press(page, 'Add Goblin');
  await press(page, 'Add Reed Imp');
  await press(page, 'Add Goblin and Reed Imp');
  await card(page, 'Goblin 3').waitFor();
  expect(await card(page, 'Reed Imp').innerText()).toContain('13/13');
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('what is pasted in the wrong place is taken to the right one', async () => {
  const page = await visit();
  await goTo(page, 'lab/blood/import');
  await paste(page, BOOK);
  await follow(page, 'Take them to the bestiary');
  await preview(page, 'Goblin').waitFor();
  await paste(page, FLAIL);
  await follow(page, 'Take them to the Lab');
  await page.getByRole('button', { name: 'Save to my armory' }).waitFor();
  expect(await page.getByLabel(/^Paste/).inputValue()).toBe(FLAIL);
});

test('a Stamina monster is made by hand, seen in another tab, renamed and deleted', async () => {
  const page = await visit();
  await goTo(page, 'bestiary/stamina');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await rowOf(other, 'starter').first().waitFor();
  const name = async (text) => {
    await page.getByLabel('Name', { exact: true }).fill(text);
    await press(page, 'Save');
  };
  await press(page, 'Make one by hand');
  await name('Bog <b>Knight</b>');
  await rowOf(other, 'Bog <b>Knight</b>').waitFor();
  await press(page, 'Edit Bog <b>Knight</b>');
  await name('Fen Knight');
  await expect
    .poll(() => rowOf(other, 'Knight').locator('strong').allInnerTexts())
    .toEqual(['Fen Knight']);
  await press(page, 'Edit Fen Knight');
  await press(page, 'Delete');
  await press(page, 'Delete for good');
  await expect.poll(() => rowOf(other, 'Knight').count()).toBe(0);
});
