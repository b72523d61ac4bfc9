import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blood } from '../../src/index.ts';
import { PHONE } from '../support/browser.ts';
import { storeIn } from '../support/browser-storage.ts';
import { dock, logOf, nextQuestion, press, saved } from '../support/dock.ts';
import { follow, goTo, labOpeners, region, reportOn } from '../support/lab.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const { open, openSmall } = labOpeners(useTable());
const PLANTED = readFileSync('tests/fixtures/planted-rulebook.yaml', 'utf8');

const finding = (page, name) => region(page, 'Findings').getByRole('listitem', { name });
const headlines = (page) =>
  region(page, 'Findings').locator('.finding-text strong').allInnerTexts();
const changes = (page) => region(page, 'What changed');
const checked = (page) => page.getByRole('heading', { name: /grave/ }).waitFor();

/** Gives a way to count the bouts that the page has since handed to its workers. */
async function countBouts(page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.bouts = 0;
    Worker.prototype.postMessage = function (...given) {
      if (given[0].name === 'playBout') window.bouts++;
      postMessage.apply(this, given);
    };
  });
  return () => page.evaluate(() => window.bouts);
}

test('the planted faults are found, shown, played and cured', async () => {
  const page = await open({ device: PHONE });
  const bouts = await countBouts(page);
  await reportOn(page, PLANTED);
  await finding(page, /Longbow stalls/).waitFor();
  await press(page, 'Stop');
  const atStop = await bouts();
  await page.getByText('Stopped part way.').waitFor();
  const early = await headlines(page);
  expect(await faultsInBothThemes(page)).toEqual([]);
  expect(await bouts()).toBe(atStop);

  // What a finger has touched stays where it is, though graver findings come.
  await page.locator('.finding-text').first().tap();
  await page.getByRole('button', { name: 'Go on' }).tap();
  await checked(page);
  expect((await headlines(page))[0]).toBe(early[0]);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await page.getByRole('button', { name: 'Gravest first' }).tap();
  const found = await headlines(page);
  expect(found[0]).toMatch(/^Knight is too strong/);
  for (const fault of [/^Hex and Witchbolt/, /^Flourish is never/, /^Keen is always/]) {
    expect(found).toContainEqual(expect.stringMatching(fault));
  }
  expect(await finding(page, /^Hex and/).innerText()).toMatch(/44 points.*Grave\s+Exact/s);
  const whole = await bouts();

  await follow(page, 'Open Knight');
  await page.getByRole('heading', { name: 'Knight', level: 1 }).waitFor();
  await page.goBack();
  await follow(finding(page, /^Hex and/), 'Study the fight');
  await region(page, 'The odds')
    .getByText(/^9[34]\.\d%$/)
    .waitFor();
  await press(page, 'Play it');
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Watch good bots');
  await page.locator('.dock[data-step=end]').waitFor();
  expect(await logOf(page)).toContain('Witchbolt');
  await goTo(page, 'lab');
  await checked(page);
  expect(await bouts()).toBe(whole);

  await finding(page, /^Knight/)
    .getByRole('button', { name: /^Apply/ })
    .dblclick();
  await changes(page)
    .getByText(/^No longer found: Knight is too strong/)
    .waitFor();
  expect((await bouts()) - whole).toBeLessThan(whole / 2);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Undo');
  await changes(page)
    .getByText(/^New: Knight is too strong/)
    .waitFor();
  expect(await headlines(page)).toEqual(found);
  const { name, text } = await saved(page, () => press(page, 'Save as a page'));
  expect([name, text]).toEqual(['the-planted-game-report.html', expect.stringContaining('Knight')]);

  await press(finding(page, /^Knight/), 'Play it');
  await press(page, /^Play as Knight/);
  expect(await nextQuestion(page)).not.toBe('end');
  expect(await dock(page).innerText()).toContain('Knight');
  await goTo(page, 'lab/blood/class?name=Knight');
  await region(page, 'Earlier versions').getByText('Cured from the report').waitFor();
});

test('a newcomer is shown the ways in, and a cure keeps a lock and reaches another tab', async () => {
  const page = await openSmall();
  await follow(page, 'Lab');
  await press(region(page, 'Check your own game'), 'Tallow and Iron');
  await region(page, 'Preview').getByText('Chandler').waitFor();
  await page.goBack();
  const cure = finding(page, /^Axe is too strong/).getByText(/becomes/);
  expect(await cure.innerText()).not.toMatch(/becomes( \d){4} 6/);
  await follow(page, 'Open Axe');
  await press(page, 'Lock Attack on a 5');
  await page.goBack();
  expect(await cure.innerText()).toMatch(/becomes( \d){4} 6/);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await checked(other);
  await press(finding(page, /^Axe is too strong/), /^Apply/);
  await changes(other).getByText('No longer found: Axe is too strong.').waitFor();
  expect(await changes(other).getByRole('button', { name: 'Undo' }).count()).toBe(0);
});

test('a sound game is said to be sound, and one that cannot be played is refused', async () => {
  const page = await open();
  const table = { attack: [1, 2, 2, 3, 3, 4], defense: [0, 0, 1, 1, 1, 2] };
  const weapons = Object.fromEntries(
    Object.keys(blood.schema.starterWeapons).map((name) => [name, table]),
  );
  await reportOn(
    page,
    JSON.stringify({ ruleset: 'blood', name: 'Even', baseline: { hp: 4 }, weapons }),
  );
  await page.getByRole('heading', { name: 'Nothing was found wrong.' }).waitFor();
  await page.getByText('What was not tried').click();
  await page.getByText(/^Monsters.* were not tried/).waitFor();

  await storeIn(page, {
    'rulebook.stamina': { rules: { options: { bands: [5, 2] }, edition: 'author', hp: 4 } },
  });
  await goTo(page, 'lab/stamina');
  expect(await page.getByRole('alert').innerText()).toMatch(
    /could not be checked.*Bands must start at 1/s,
  );
});
