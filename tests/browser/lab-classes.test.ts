import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { press } from '../support/dock.ts';
import { addRulebook, follow, goTo, region, settled } from '../support/lab.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const open = useTable();

const RULEBOOK = `ruleset: blood
name: Three callings
baseline: { hp: 5 }
classes:
  Knight: [{ hp: 4, weapons: [Shortsword] }, { hp: 4 }]
  Squire: [{ hp: 1, weapons: [Shortsword] }, { hp: 1 }]
  Page: [{ hp: 1, abilities: [Sling] }]
abilities:
  Sling: { when: action, uses: 1, then: { harm: 2, to: foe } }
`;

async function openRulebook(settings) {
  const page = await open(settings);
  await goTo(page, 'lab/blood/import');
  await page.getByLabel('Paste your tables').fill(RULEBOOK);
  await addRulebook(page);
  await region(page, 'Classes').waitFor();
  return page;
}

test('a class is ranked, opened at a level, tuned and saved', async () => {
  const page = await openRulebook({ device: PHONE });
  await goTo(page, 'lab/blood/armory');
  await page.getByLabel('At level').selectOption('2');
  await region(page, 'Classes').getByText('Beats Squire 2.').waitFor();
  await settled(page);
  expect(await faultsInBothThemes(page)).toEqual([]);

  await follow(page, 'Knight');
  const scores = region(page, 'Scores');
  expect(await scores.locator('[aria-current]').innerText()).toMatch(/Level 2.*Too strong/s);
  await page.waitForFunction(() => scrollY > 0);
  await press(page, 'Tune');
  await page.getByText('Knight gains 1 HP at level 1, not 4; 1 HP at level 2, not 4.').waitFor();
  expect(await faultsInBothThemes(page)).toEqual([]);
  await page.getByRole('button', { name: 'Apply' }).dblclick();
  await scores.locator('[aria-current]').getByText('Fair').waitFor();
  await page.reload();
  await press(page, 'Save');
  await follow(page, '50% against Squire 2');
  await page.getByRole('heading', { name: 'Knight 2 against Squire 2' }).waitFor();
  await page.getByLabel('Their class').selectOption('None');
  await page.getByLabel('Their weapon').selectOption('Axe');
  await region(page, 'The odds').getByText('Axe wins').waitFor();
  await settled(page);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await page.goBack();
  await scores.waitFor();
});

test('classes meet in the matrix, and a sweep varies one', async () => {
  const page = await openRulebook();
  await goTo(page, 'lab/blood/matrix?pairs=false');
  await page.getByLabel('Between').selectOption('Classes at level 1');
  await page.getByText('5 HP before any levels').waitFor();
  await page.reload();
  await page.locator('.leads-on').first().waitFor();
  expect(await page.locator('.leads-on').count()).toBe(9);
  await page.locator('.leads-on').nth(1).click({ force: true });
  await page.getByRole('heading', { name: 'Knight 1 against Squire 1' }).waitFor();

  await goTo(page, 'lab/blood/sweep');
  await page.getByLabel('Your class').selectOption('Knight');
  await page.getByLabel('Vary', { exact: true }).selectOption("Knight's HP from level 1");
  await press(page, 'Sweep');
  await page.getByRole('img', { name: "Score of Knight 1: Knight's HP from level 1" }).waitFor();
});

test('a duel shows what the foe picks too', async () => {
  const page = await openRulebook({ device: PHONE });
  await goTo(page, 'lab/blood/duel?first=Squire 1&second=Page 1');
  await page.getByRole('img', { name: 'What Page 1 (Shortsword) picks' }).waitFor();
  expect(await faultsInBothThemes(page)).toEqual([]);
});
