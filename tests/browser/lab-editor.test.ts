import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { storeIn } from '../support/browser-storage.ts';
import { quillonJson, scratchFile } from '../support/cli.ts';
import { logOf, playToEnd, press, saved } from '../support/dock.ts';
import {
  cell,
  FLAIL,
  follow,
  goTo,
  gridValues,
  importWeapons,
  labOpeners,
  region,
  SMALL_HP,
  settled,
  verdict,
} from '../support/lab.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const { open, openSmall, openQuick } = labOpeners(useTable());

test('a designer pastes a weapon, sees that it is too strong, tunes it and fights with it', async () => {
  const page = await open();
  await follow(page, 'Lab');
  await follow(page, 'Import');
  await page.getByLabel('Paste your tables').fill(FLAIL);
  expect(await region(page, 'Preview').innerText()).toContain('1 Blood weapon');
  await press(page, 'Save to my armory');

  const before = await verdict(page);
  expect(before.text).toMatch(/Too strong\s+Rank 1 of 9\s+Beats every single weapon/);
  expect(before.text).toContain('10 HP');

  await press(page, 'Lock Attack on a 1');
  await press(page, 'Tune');
  const answers = region(page, 'Tune it').getByRole('listitem');
  const promised = await answers.first().locator('strong').innerText();
  expect(await answers.count()).toBeGreaterThan(1);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Apply answer 1');
  await region(page, 'Verdict').getByText('Fair').waitFor();
  expect((await verdict(page)).text).toContain(promised);
  const tuned = await gridValues(page);
  expect(tuned[0]).toBe(1);

  await press(page, 'Fight with it');
  await press(page, 'Against a bot at its best');
  await playToEnd(page);
  expect(await logOf(page)).toContain('Victory');
  const record = await saved(page, () => press(page, /Save the record/));
  const { weapons, fighters } = JSON.parse(record.text).scenario;
  expect(fighters[0].weapons).toEqual(['Flail']);
  expect(weapons.Flail).toEqual({ attack: tuned.slice(0, 6), defense: tuned.slice(6) });
});

test('the grid works by keyboard, and its score is the command line’s', async () => {
  const page = await openSmall();
  await goTo(page, 'lab/blood/weapon?name=longbow');
  await cell(page, 'Attack on a 5').focus();
  for (const key of ['6', 'ArrowRight', 'ArrowUp', 'l', 'Enter', '4', 'ArrowRight', 'ArrowUp']) {
    await page.keyboard.press(key);
  }
  await cell(page, 'Attack on a 6, locked').waitFor();
  const Longbow = { attack: [3, 4, 4, 5, 6, 7], aim: [-4, -2, -2, -2, -2, -1] };
  expect(await gridValues(page)).toEqual([...Longbow.attack, ...Longbow.aim]);

  const file = scratchFile('armory.json', { ruleset: 'blood', weapons: { Longbow } });
  const { loadouts, score } = await quillonJson(
    'matrix',
    '--ruleset',
    'blood',
    '--weapons',
    file,
    '--hp',
    `${SMALL_HP}`,
    '--no-pairs',
  );
  const row = score[loadouts.indexOf('Longbow')].slice(0, 8);
  expect((await verdict(page)).score).toBeCloseTo((row.reduce((a, b) => a + b) - 0.5) / 7, 3);
});

test('edits outlast a reload unsaved, and an earlier version is compared and restored', async () => {
  const page = await open({ device: PHONE });
  await storeIn(page, { 'rulebook.blood': { measure: { kind: 'chosen', weapons: ['Axe'] } } });
  await importWeapons(page, FLAIL);
  await cell(page, 'Attack on a 6').fill('7');
  await page.reload();
  await page.getByText('not yet saved').waitFor();
  expect((await gridValues(page))[5]).toBe(7);
  await press(page, 'Save');

  await verdict(page);
  await press(page, 'Compare');
  await page.getByRole('row', { name: /^Axe \d+% \d+% −\d+$/ }).waitFor();
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Restore the earlier one');
  await region(page, 'Earlier versions').getByText('Edited').waitFor();
  expect((await gridValues(page))[5]).toBe(9);
});

test('a Stamina weapon that breaks a law is refused at its cell, and a legal one is scored', async () => {
  const page = await openQuick({ device: PHONE });
  await goTo(page, 'lab/stamina/armory');

  await follow(page, 'Greataxe');
  await cell(page, 'Cost').fill('0');
  await page.getByText('An attack always costs stamina.').waitFor();
  expect(await page.getByRole('button', { name: 'Save', exact: true }).isDisabled()).toBe(true);
  await cell(page, 'Cost').fill('1');
  expect((await verdict(page)).text).toMatch(/Too strong.*4 HP/s);
  expect(await faultsInBothThemes(page)).toEqual([]);
});

test('a weapon is made from a description, renamed and deleted', async () => {
  const page = await openSmall({ device: PHONE });
  await goTo(page, 'lab/blood/new');
  await page.getByLabel('How it should feel').fill('swinggy attack');
  await press(page, 'Find fair tables');
  expect(await page.getByRole('alert').innerText()).toContain('Did you mean "swingy"?');
  await page.getByLabel('How it should feel').fill('swingy attack');
  await press(page, 'no defense');
  await press(page, 'Find fair tables');
  await settled(page);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Keep answer 1');
  expect((await verdict(page)).text).toContain('Fair');
  expect((await gridValues(page)).slice(6)).toEqual([0, 0, 0, 0, 0, 0]);

  await press(page, 'Rename');
  await cell(page, 'Name').fill('axe');
  await page.keyboard.press('Enter');
  await page.getByText('There is already a weapon named Axe.').waitFor();
  await cell(page, 'Name').fill('<b>Pick</b> & 50%/?');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { level: 1, name: '<b>Pick</b> & 50%/?' }).waitFor();
  await press(page, 'Delete');
  await press(page, 'Delete for good');
  await page.getByRole('heading', { name: /^8 weapons/ }).waitFor();
});

test('a weapon goes onto another die, with a Defense below 0, and is still scored', async () => {
  const page = await openQuick();
  await importWeapons(page, FLAIL);
  await press(page, 'More about it');
  await page.getByLabel('Its die').selectOption('4');
  await cell(page, 'Defense on a 1').fill('-1');
  await settled(page);
  expect(await gridValues(page)).toEqual([1, 4, 5, 9, -1, 1, 1, 2]);
  expect((await verdict(page)).text).toMatch(/Rank \d of 9/);
});
