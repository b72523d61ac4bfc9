import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PHONE } from '../support/browser.ts';
import { sleepingTab, storedIn } from '../support/browser-storage.ts';
import { quillonJson, scratchFile } from '../support/cli.ts';
import { openFile, press, saved } from '../support/dock.ts';
import {
  addRulebook,
  cell,
  FLAIL,
  follow,
  goTo,
  gridValues,
  importWeapons,
  labOpeners,
  region,
  saveFord,
  settled,
  verdict,
} from '../support/lab.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const { open, openSmall, openQuick } = labOpeners(useTable());

async function setTop(page, top) {
  await cell(page, 'Attack on a 6').fill(`${top}`);
  await press(page, 'Save');
  await page
    .getByText(/^Saved /)
    .last()
    .waitFor();
}

async function named(page, button, name) {
  await press(page, button);
  await cell(page, 'Name').fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('a rulebook is imported, copied and handed on, and scores the same everywhere', async () => {
  const page = await open({ device: PHONE });
  await goTo(page, 'lab/blood/import');
  await page.getByLabel('Paste your tables').waitFor();
  expect(await page.getByRole('combobox', { name: 'Rulebook' }).count()).toBe(0);
  await openFile(page, 'low.yaml', readFileSync('armories/low-fantasy.yaml', 'utf8'));
  await addRulebook(page);
  await named(page, 'Copy it to try an idea', 'Heavier');
  expect(await faultsInBothThemes(page)).toEqual([]);
  await goTo(page, 'lab/blood/weapon?name=Flail');
  await setTop(page, 9);
  await page.reload();
  const { score, text } = await verdict(page);
  expect(text).toMatch(/8 HP.*everyone has Brutal/s);

  await press(page, 'Export');
  const sheet = await saved(page, () => press(page, 'Rules sheet'));
  expect(sheet.text).toMatch(/Start with 8 HP.*Everyone has Brutal/s);
  await press(page, 'Close');
  await follow(page, 'Duel');
  await expect
    .poll(() => page.locator('figcaption').first().innerText())
    .toMatch(/with these house rules: a wound spoils a shot; everyone has Brutal/);

  await follow(page, 'Rulebook');
  const file = await saved(page, () => press(page, 'Save a file'));
  const { reports } = await quillonJson('assess', '--rulebook', scratchFile(file.name, file.text));
  expect(reports[0].score).toBeCloseTo(score, 3);
  await press(page, 'Link');
  const friend = await open();
  await friend.goto(await cell(page, 'Link').inputValue());
  await addRulebook(friend);
  await goTo(friend, 'lab/blood/weapon?name=Flail');
  expect((await verdict(friend)).score).toBe(score);
  await goTo(friend, 'bestiary/blood');
  await friend.getByRole('button', { name: 'Edit Bog Rat' }).waitFor();

  await press(page, 'Close');
  await goTo(page, 'lab/blood/weapon?name=Flail');
  await page.getByRole('combobox', { name: 'Rulebook' }).selectOption({ label: 'Low fantasy' });
  await expect.poll(async () => (await gridValues(page))[5]).toBe(7);
});

test('a rulebook’s rules say what is in force, and take no bands that would break every score', async () => {
  const page = await open({ device: PHONE });
  await goTo(page, 'lab/stamina/import');
  await page.getByLabel('Paste your tables').fill('ruleset: stamina\nbaseline: {hp: 1d4}');
  await addRulebook(page);
  await press(page, /^1d4 HP/);
  await page.getByRole('spinbutton', { name: 'HP of each fighter' }).fill('3');
  await page.getByLabel('Lowest margin of each damage band').fill('5, 2');
  await page.getByRole('dialog').getByText('Bands must start at 1').waitFor();
  await press(page, 'Done');
  const { text } = await saved(page, () => press(page, 'Save a file'));
  expect(parse(text)).toEqual({ ruleset: 'stamina', name: 'A rulebook', baseline: { hp: 3 } });
});

test('a campaign is offered a weapon that has changed in the Lab', async () => {
  const page = await openQuick({ device: PHONE });
  await importWeapons(page, FLAIL);
  await goTo(page, 'campaign');
  await named(page, 'Start a campaign', 'Ashford');
  await press(page, /^Add a character/);
  await cell(page, 'Name').fill('Maren');
  await press(page, 'Take Flail');
  await press(page, 'Save');
  const campaign = page.url();
  await goTo(page, 'lab/blood/weapon?name=Flail');
  await setTop(page, 8);
  await page.goto(campaign);
  await page.getByText('Flail: Attack 1 2 4 5 7 9 becomes 1 2 4 5 7 8.').waitFor();
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Keep the campaign’s');
  await page.getByText('becomes').waitFor({ state: 'detached' });

  await goTo(page, 'lab/blood/weapon?name=Flail');
  await setTop(page, 7);
  await named(page, 'Rename', 'Mace');
  await page.goto(campaign);
  await press(page, 'Use the rulebook’s');
  await page.locator('.sheet-card', { hasText: 'Mace' }).waitFor();
  const weapons = async () =>
    JSON.parse((await storedIn(page))[`campaign.${campaign.split('/').at(-1)}`]).data.log.steps.at(
      -1,
    ).weapons;
  await expect.poll(async () => (await weapons()).Mace?.attack).toEqual([1, 2, 4, 5, 7, 7]);
});

test('tuning them all keeps a locked cell that was not yet saved', async () => {
  const page = await openSmall();
  await importWeapons(page, FLAIL);
  await cell(page, 'Attack on a 6').fill('11');
  await press(page, 'Lock Attack on a 6');
  await goTo(page, 'lab/blood/balance');
  await press(page, 'Tune them');
  await press(page, 'Apply to 1 weapon');
  await follow(page, 'Flail');
  expect([(await verdict(page)).text, (await gridValues(page))[5]]).toEqual([
    expect.stringContaining('Fair'),
    11,
  ]);

  await page
    .getByRole('spinbutton', { name: 'Target, in %' })
    .fill(`${Math.round(100 * (await verdict(page)).score)}`);
  await press(page, 'Tune');
  await region(page, 'Tune it').getByText('already scores').waitFor();
  expect(await region(page, 'Tune it').getByRole('listitem').count()).toBe(0);
});

test('arrowing through the When menu and back leaves the effect as it was', async () => {
  const page = await openSmall();
  await goTo(page, 'lab/blood/ability?name=Piercing');
  const before = await page.locator('.reads').innerText();
  await page.getByRole('combobox', { name: 'When', exact: true }).focus();
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowDown');
  expect(await page.locator('.reads').innerText()).not.toBe(before);
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowUp');
  expect(await page.locator('.reads').innerText()).toBe(before);
});

test('the builder shows the chance that “Build it with” promised, under the same targeting', async () => {
  const page = await open();
  await saveFord(page);
  await goTo(page, 'lab/blood/encounters?name=The ford&targeting=spread');
  await press(page, 'Find the number');
  const said = await region(page, 'How many monsters?').locator('.verdict-words').innerText();
  const [, count, chance] = /^Against (\d+) .*? wins (\d+%)/.exec(said);
  await press(page, `Build it with ${count}`);
  await region(page, 'Chance to win').getByText('which attack different foes').waitFor();
  await settled(page);
  expect(await region(page, 'Chance to win').locator('strong').innerText()).toBe(chance);
});

test('two tabs that save one weapon unheard keep the work of both', async () => {
  const page = await openQuick();
  await importWeapons(page, FLAIL);
  const asleep = await sleepingTab(page);
  await cell(asleep, 'Attack on a 6').waitFor();
  await setTop(page, 8);
  await setTop(asleep, 7);
  const tops = async () =>
    JSON.parse((await storedIn(page))['weapon.blood.flail']).data.versions.map(
      ({ table }) => table.attack[5],
    );
  await expect.poll(tops).toEqual([7, 8, 9]);
});
