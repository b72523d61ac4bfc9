import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { quillonJson, scratchFile } from '../support/cli.ts';
import { dock, press, saved } from '../support/dock.ts';
import {
  cell,
  FLAIL,
  follow,
  goTo,
  importWeapons,
  labOpeners,
  region,
  SMALL_HP,
  saveFord,
  settled,
  verdict,
} from '../support/lab.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const { open, openSmall, openQuick } = labOpeners(useTable());

const percent = (chance, digits = 0) => `${(100 * chance).toFixed(digits)}%`;
const rowsOf = async (page, chart) => {
  const { text } = await saved(page, () => press(page, new RegExp(`^Save as CSV: ${chart}`)));
  return text
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
};
const duel = (first, second, rest = {}) =>
  scratchFile('duel.json', {
    ruleset: 'blood',
    fighters: [first, second].map((name) => ({ name, weapons: name.split(' + '), ...rest })),
  });

test('the matrix sorts, saves as SVG and CSV, and a square leads to its duel', async () => {
  const page = await openSmall();
  await goTo(page, 'lab/blood/matrix');
  const rows = await rowsOf(page, 'Every loadout');
  expect(rows).toHaveLength(24);
  const svg = await saved(page, () => press(page, /^Save as SVG: Every loadout/));
  expect(svg.text).toMatch(/^<svg xmlns=.*Axe \+ Shield/s);
  const faultOf = (text) =>
    new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('parsererror')
      ?.textContent;
  expect(await page.evaluate(faultOf, svg.text)).toBeUndefined();

  await page.getByLabel('Sorted by').selectOption('given');
  const [row, column] = [rows.findIndex(([name]) => name === 'Axe + Shield') - 1, 2];
  await page
    .locator('.leads-on')
    .nth(23 * row + column)
    .click();
  await page.getByRole('heading', { name: 'Axe + Shield against Spear' }).waitFor();
  await page.getByRole('img', { name: /puts the dice, by HP/ }).waitFor();
  const { win } = await quillonJson('solve', duel('Axe + Shield', 'Spear', { hp: SMALL_HP }));
  expect(await region(page, 'The odds').innerText()).toContain(percent(win, 1));
  expect(Number(rows[row + 1][column + 1])).toBeCloseTo(win, 5);

  await page.goBack();
  expect(await page.getByLabel('Sorted by').inputValue()).toBe('given');
});

test('on a phone, the matrix and a duel of each ruleset can be read', async () => {
  const page = await openSmall({ device: PHONE });
  for (const address of ['blood/matrix', 'blood/duel', 'stamina/duel']) {
    await goTo(page, `lab/${address}`);
    await page
      .locator(`[data-ruleset=${address.split('/')[0]}] .picture svg`)
      .first()
      .waitFor();
    await settled(page);
    await press(page, 'Table');
    expect(await faultsInBothThemes(page)).toEqual([]);
  }
});

test('two variants show that dropping the middle die weakens two daggers', async () => {
  const page = await open({ device: PHONE });
  await goTo(page, 'lab/blood/variants?weapons=["Dagger","Axe","Longbow"]');
  const daggers = (await rowsOf(page, '')).find(([name]) => name === 'Dagger + Dagger');
  expect(Number(daggers.at(-1))).toBeLessThan(-0.05);
  expect(await faultsInBothThemes(page)).toEqual([]);
});

test('a sweep gives the solver’s score at each value, and refuses a bad one by name', async () => {
  const page = await open({ device: PHONE });
  await goTo(page, 'lab/blood/sweep');
  await cell(page, 'Through the values').fill('0 to 2');
  await press(page, 'Sweep');
  expect(await page.getByRole('alert').innerText()).toMatch(/hp=0.*from 1/is);
  await cell(page, 'Through the values').fill('4, 12');
  await press(page, 'Sweep');
  const [header, , twelve] = await rowsOf(page, 'Score');
  const { score } = await quillonJson('solve', duel('Shortsword', 'Axe', { hp: 12 }));
  expect(Number(twelve[header.indexOf('Score')])).toBeCloseTo(score, 5);
  expect(await faultsInBothThemes(page)).toEqual([]);
});

test('a sweep goes through the designer’s own weapons, and outlasts a reload', async () => {
  const page = await openQuick({ device: PHONE });
  await importWeapons(page, FLAIL.replace('Flail', 'Sword +1'));
  await goTo(page, 'lab/blood/sweep');
  await page.getByLabel('Vary', { exact: true }).selectOption('Shortsword.weapons');
  await page.reload();
  await press(page, 'Sweep');
  expect((await rowsOf(page, 'Score')).map(([value]) => value)).toContain('Sword +1');
});

test('the Shield in Maren’s hands has one score: in the armory, its editor and the encounter', async () => {
  const page = await open();
  await saveFord(page);
  await goTo(page, 'lab/blood/armory');
  await page.getByLabel('Measured by').selectOption({ label: 'Encounter: The ford' });
  await page.getByText(/in the hands of Maren/).waitFor();
  await settled(page);
  const line = page.locator('.ranking > li', { hasText: 'Shield' });
  const [listed, standing] = await line.locator('.ranked-score, .standing').allInnerTexts();
  await follow(page, 'Shield');
  const { score, text } = await verdict(page);
  expect(Math.abs(100 * score - Number.parseFloat(listed))).toBeLessThanOrEqual(0.5);
  expect(text).toContain(standing.trim());
  await goTo(page, 'lab/blood/encounters?name=The+ford');
  await page.getByText('From 2,000 fights').waitFor();
  expect(await region(page, 'How it goes').innerText()).toContain(`Wins for party\n${listed}`);
});

test('an encounter is simulated as on the command line, and its monsters are counted', async () => {
  const page = await open({ device: PHONE });
  await goTo(page, 'lab/blood/encounters?name=Goblin+ambush');
  await page.getByText('From 2,000 fights').waitFor();
  const { wins, dullness } = await quillonJson(
    'simulate',
    'scenarios/blood-ambush.yaml',
    '--fights',
    '2000',
    '--seed',
    '0',
    '--workers',
    '1',
  );
  const figures = await region(page, 'How it goes').innerText();
  expect(figures).toContain(`Wins for party\n${percent(wins.party / 2000)}`);
  expect(figures).toContain(`Attacks that do nothing\n${percent(dullness.futileAttacks)}`);

  await page.getByRole('spinbutton', { name: /^Chance for party/ }).fill('95');
  await page.getByLabel('The bots attack').selectOption('spread');
  await press(page, 'Find the number');
  await page.getByRole('img', { name: /number of Goblin/ }).waitFor();
  expect(await page.locator('figure').last().innerText()).toContain('attack different foes');
  expect(await page.getByRole('button', { name: /^Build it with/ }).count()).toBe(2);
  expect(await faultsInBothThemes(page)).toEqual([]);
  const larger = page.getByRole('button', { name: /^Build it with/ }).last();
  const [count] = (await larger.innerText()).match(/\d+/);
  await larger.click();
  await page.getByText(`Goblin × ${count}`).waitFor();
});

test('the builder has the armory and the chance to win, and its fight becomes a yardstick', async () => {
  const page = await open();
  await importWeapons(page, FLAIL);
  await goTo(page, 'new/blood');
  const chance = async () => {
    await region(page, 'Chance to win').getByText(/\d%/).waitFor();
    await settled(page);
    return Number.parseFloat(await region(page, 'Chance to win').innerText());
  };
  expect(await chance()).toBeLessThan(30);
  await press(page, 'Edit Maren');
  await press(page, 'Take Flail');
  await press(page.getByRole('dialog'), 'Save');
  const withFlail = await chance();
  expect(withFlail).toBeGreaterThan(50);

  await press(page, 'Save as an encounter');
  await cell(page, 'Name').fill('The bridge');
  await page.keyboard.press('Enter');
  await press(page, 'Save as an encounter');
  await cell(page, 'Name').fill('the BRIDGE');
  await page.getByText('An encounter has this name already.').waitFor();
  await cell(page, 'Name').fill('The bridge');
  await press(page, 'Replace it');
  await press(page, 'Link');
  const link = await cell(page, 'Link').inputValue();

  await goTo(page, 'lab/blood/weapon?name=Flail');
  await page.getByLabel('Measured by').selectOption({ label: 'Encounter: The bridge' });
  expect((await verdict(page)).score).toBeCloseTo(withFlail / 100, 1);
  await cell(page, 'Attack on a 6').fill('7');
  await press(page, 'Save');
  await goTo(page, 'new/blood');
  await press(page, 'Use the rulebook’s');
  expect(await chance()).toBeLessThan(withFlail);

  const friend = await open();
  await friend.goto(link);
  await friend.getByText('10 HP · Flail').waitFor();
  await press(friend, 'Fight it');
  await dock(friend).waitFor();
});

test('Stamina has its variants, and encounters whose monsters are counted', async () => {
  const page = await open();
  await goTo(page, 'lab/stamina/variants');
  await press(page, 'All 5 weapons');
  for (const name of ['Bow', 'Fireball', 'Greataxe']) await page.getByLabel(name).uncheck();
  await press(page, 'Done');
  await settled(page);
  const [, sword, knife] = await rowsOf(page, '');
  expect([sword[0], knife[0]].sort()).toEqual(['Arming Sword', 'Knife']);
  expect(Number(sword.at(-1))).not.toBe(0);
  expect(Number(sword.at(-1))).toBeCloseTo(-knife.at(-1), 5);

  await goTo(page, 'lab/stamina/encounters');
  await page.getByText('From 2,000 fights').waitFor();
  await press(page, 'Find the number');
  await page
    .getByRole('button', { name: /^Build it with \d+$/ })
    .last()
    .waitFor();
});

test('a job’s form opens as its address says, and keeps what is set through a reload', async () => {
  const page = await openSmall();
  await goTo(page, 'lab/blood/ability?name=Brutal&target=2&unit=hp&vary=gone&values=1+to+2');
  const keep = page.getByLabel('Keep “more Attack” at 2');
  await keep.check();
  await page.reload();
  expect(await keep.isChecked()).toBe(true);
  expect(await page.getByRole('radio', { name: 'HP' }).isChecked()).toBe(true);

  await press(page, 'Sweep');
  expect((await rowsOf(page, 'Worth')).map(([value]) => value)).toEqual(['attack', '1', '2']);
  await cell(page, 'Target').fill('lots');
  await page.getByText('Give a number up to 100').waitFor();
  expect(await page.getByRole('button', { name: 'Tune', exact: true }).isDisabled()).toBe(true);
});
