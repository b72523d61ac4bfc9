import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { starterWeapons } from '../../src/rulesets/blood/weapons.ts';
import { PHONE } from '../support/browser.ts';
import { fillStorage, storedIn } from '../support/browser-storage.ts';
import { openFile, press, saved } from '../support/dock.ts';
import {
  cell,
  FLAIL,
  follow,
  goTo,
  gridValues,
  importWeapons,
  labOpeners,
  region,
  SLING,
  settled,
  verdict,
} from '../support/lab.ts';
import { manyWeapons } from '../support/many-weapons.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const { open, openSmall, openQuick } = labOpeners(useTable());

const lineOf = (page, name) => page.locator('.ranking > li', { hasText: name });

test('the armory shows which weapons are off, and tunes them all at once', async () => {
  const page = await openSmall({ device: PHONE });
  await importWeapons(page, `${FLAIL}\n${SLING}`);
  await settled(page);
  expect(await lineOf(page, 'Flail').innerText()).toMatch(/^1\s.*Too strong/s);
  expect(await lineOf(page, 'Sling').innerText()).toContain('Too weak');
  expect(await faultsInBothThemes(page)).toEqual([]);

  await follow(page, 'Tune them all');
  await press(page, 'Tune them');
  await page.getByText('What would change').waitFor();
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Apply to 2 weapons');
  await lineOf(page, 'Flail').getByText('Fair').waitFor();
  await lineOf(page, 'Sling').getByText('Fair').waitFor();
});

test('the rebalanced armory is there to look at, and the author’s stays the default', async () => {
  const page = await open();
  await goTo(page, 'lab/blood/armory');
  await lineOf(page, 'Axe').getByText('Too strong').waitFor();
  await press(page, 'Look at them');
  await lineOf(page, 'Axe').getByText('Fair').waitFor();
  expect(await lineOf(page, 'Axe').innerText()).toContain('Rebalanced');
});

test('a weapon is renamed in the preview, so that it need not stand in for a starter', async () => {
  const page = await openQuick({ device: PHONE });
  await goTo(page, 'lab/blood/import');
  await page.getByLabel('Paste your tables').fill(`${FLAIL.replace('Flail', 'Axe')}\n${SLING}`);
  await page.getByText('Stands in for the starter Axe.').waitFor();
  await press(page, 'Rename Axe');
  const name = page.getByLabel('New name for Axe');
  await name.fill('sling');
  expect(await page.getByRole('alert').innerText()).toContain('Another weapon here is named Sling');
  expect(await page.getByRole('button', { name: 'Save to my armory' }).isDisabled()).toBe(true);
  await name.fill(' Axe (two-handed) ');
  expect(await region(page, 'Preview').innerText()).not.toContain('Stands in');
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Save to my armory');
  await lineOf(page, 'Axe (two-handed)').waitFor();
});

test('a damaged table names its place, and a nameless one is flagged before it is saved', async () => {
  const page = await open({ device: PHONE });
  await goTo(page, 'lab/blood/import');
  await openFile(page, 'mine.csv', 'd6,Flail\n1,1/0\n2,2-Jan\n3,4/1\n4,5/1\n5,7/2\n6,9/2\n');
  await page.getByRole('alert').waitFor();
  await page.reload();
  expect(await page.getByRole('alert').innerText()).toMatch(/mine\.csv.*B3.*date/s);
  await page.getByLabel('Paste your tables').fill(FLAIL.replace('Flail\n', ''));
  await region(page, 'Preview').waitFor();
  expect(await page.locator('.notice.warning').innerText()).toContain('name');
  expect(await faultsInBothThemes(page)).toEqual([]);
  expect(Object.keys(await storedIn(page))).toEqual(['paste.weapons']);
});

test('an exported workbook imports again, and the cards are there to print', async () => {
  const page = await openQuick();
  await importWeapons(page, FLAIL);
  await press(page, 'Export');
  expect(await faultsInBothThemes(page)).toEqual([]);
  const cards = await saved(page, () => press(page, 'Weapon cards'));
  expect(cards).toEqual({ name: 'flail-cards.html', text: expect.stringContaining('Flail') });
  const [workbook] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Excel workbook'),
  ]);

  await goTo(page, 'lab/blood/import');
  const file = {
    name: workbook.suggestedFilename(),
    mimeType: 'application/zip',
    buffer: readFileSync(await workbook.path()),
  };
  await page.locator('input[type=file]').setInputFiles(file);
  expect(await region(page, 'Preview').innerText()).toContain('The armory has this already.');
});

test('a link carries a weapon to a friend, with no clipboard, and saves nothing unasked', async () => {
  const [page, friend] = [await openQuick(), await open({ device: PHONE })];
  await importWeapons(page, FLAIL);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await press(page, 'Link');
  await press(page, 'Copy');
  await page.getByText('Copied the link.').waitFor();
  const link = await cell(page, 'Link').inputValue();

  await friend.goto(link.slice(0, -9));
  await friend.getByText('damaged or cut short').waitFor();
  await friend.goto(link);
  await region(friend, 'Preview').waitFor();
  expect(await faultsInBothThemes(friend)).toEqual([]);
  expect(await storedIn(friend)).toEqual({});
  await press(friend, 'Save to my armory');
  await cell(friend, 'Attack on a 1').waitFor();
  expect(await gridValues(friend)).toEqual(await gridValues(page));
});

test('a second tab sees a new weapon, and a full store loses none', async () => {
  const page = await openQuick();
  const other = await page.context().newPage();
  await other.goto(`${page.url()}#/lab/blood/armory`);
  await lineOf(other, 'Axe').waitFor();
  await importWeapons(page, FLAIL);
  await lineOf(other, 'Flail').waitFor();

  const makeRoom = await fillStorage(page);
  await importWeapons(page, SLING);
  expect(await page.getByRole('alert').innerText()).toMatch(/Not stored: Sling.*full/s);
  await makeRoom();
  await press(page, 'Try again');
  await lineOf(other, 'Sling').waitFor();
});

test('250 weapons are ranked against the starters and exported, and the work can be stopped', async () => {
  const page = await openSmall();
  await goTo(page, 'lab/blood/import');
  await openFile(page, 'clubs.csv', manyWeapons(250));
  await press(page, 'Save to my armory');
  await page.getByRole('heading', { name: /^258 weapons/ }).waitFor();
  await page.getByLabel('Measured by').selectOption('all');
  await press(page, 'Cancel');
  await page.getByText('Stopped').waitFor();
  await page.getByLabel('Measured by').selectOption('starters');
  await page.getByLabel('Find a weapon').fill('club 199');
  await settled(page);
  expect(await page.locator('.ranking > li').allInnerTexts()).toEqual([
    expect.stringMatching(/Club 199.*\d+%/s),
  ]);

  await press(page, 'Export');
  const partsOf = async (format) => {
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, format)]);
    return unzipSync(readFileSync(await file.path()));
  };
  const workbook = await partsOf('Excel workbook');
  expect(Buffer.from(workbook['xl/sharedStrings.xml']).toString()).toContain('Club 250');
  const tables = await partsOf('Foundry VTT RollTables');
  expect(Object.keys(tables)).toHaveLength(250);
  expect(JSON.parse(Buffer.from(tables['7-club-7.json'])).name).toBe('Club 7');
});

test('a large Stamina armory is tuned whole, to the scores that its ranking shows', async () => {
  const page = await openSmall();

  const rows = [1, 2, 3, 4, 5, 6].map((number) => `Maul ${number},2,2,6,10,15,22`);
  await importWeapons(page, ['Weapon,Cost,Accuracy,1-3,4-6,7-9,10+', ...rows].join('\n'));
  await lineOf(page, 'Maul 6').getByText('Too strong').waitFor();
  await follow(page, 'Tune them all');
  await press(page, 'Tune them');
  await press(page, 'Apply to 6 weapons');
  await expect.poll(() => lineOf(page, 'Maul 6').innerText()).toContain('Fair');
});

test('a table with bands of its own joins the armory, and changes no other weapon', async () => {
  const page = await openSmall({ device: PHONE });
  await goTo(page, 'lab/stamina/armory');

  await page.getByLabel('Measured by').selectOption('starters');
  const knife = async () => {
    await goTo(page, 'lab/stamina/weapon?name=Knife');
    await page.getByRole('heading', { level: 1, name: 'Knife' }).waitFor();
    return (await verdict(page)).score;
  };
  const before = await knife();
  await importWeapons(page, 'Weapon,Cost,1-5,6+\nClub,2,1,3');
  await verdict(page);
  expect(await gridValues(page)).toEqual([2, 0, 1, 1, 3, 3, 3]);
  expect(await knife()).toBe(before);
  expect(await gridValues(page)).toEqual([2, 0, 1, 3, 3, 6, 10]);

  await goTo(page, 'new/stamina');
  await press(page, 'Split the bands');
  await press(page, 'Edit Maren');
  expect(await page.getByRole('table', { name: 'Club' }).innerText()).toMatch(/4–5\s6.*1\s1\s3/s);
});

test('importing the starters saves none, and says so', async () => {
  const page = await openQuick();
  await importWeapons(page, JSON.stringify({ ruleset: 'blood', weapons: starterWeapons }));
  expect(await page.locator('.toasts').innerText()).toContain('the armory has all 8 already');
});

test('tuning some weapons leaves the rest as opponents, and the armory agrees with it', async () => {
  const page = await openSmall();
  await importWeapons(page, `${FLAIL}\n${SLING}`);
  await follow(page, 'Tune them all');
  await page.getByLabel('Sling').uncheck();
  await page.getByLabel('Spear').uncheck();
  await press(page, 'Tune them');
  const promised = await page.locator('.changes strong').innerText();
  const outside = (await page.getByText(/outside that range/).innerText()).match(/\w+(?= \()/g);
  await press(page, 'Apply to 1 weapon');
  await lineOf(page, 'Flail').getByText('Fair').waitFor();
  await settled(page);
  const unfair = page.locator('.ranking > li:not(:has(.standing.fair)) a');
  expect((await unfair.allInnerTexts()).sort()).toEqual(outside.sort());
  await follow(page, 'Flail');
  expect((await verdict(page)).text).toContain(promised);
});

test('a weapon is saved though it is the same as a rebalanced one on show', async () => {
  const page = await openQuick();
  await goTo(page, 'lab/blood/armory');
  await press(page, 'Look at them');
  await importWeapons(page, readFileSync('armories/blood-rebalanced.yaml', 'utf8'));
  expect(await lineOf(page, 'Axe').innerText()).toContain('changed by you');
});
