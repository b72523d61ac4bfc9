// Drives the Lab in a browser, for the tests and the pictures.
import { press } from './dock.ts';

/** Far too strong, in the blog's notation. */
export const FLAIL = 'Flail\n1. 1/0\n2. 2/0\n3. 4/1\n4. 5/1\n5. 7/2\n6. 9/2\n';
export const SLING = 'Sling\n1. 1/-1\n2. 1/-1\n3. 2/-1\n4. 2/-0\n5. 3/-0\n6. 5/-0\n';

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const cell = (page, name) => page.getByRole('textbox', { name, exact: true });
export const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

/** Goes to an address such as `lab/blood/matrix`. */
export const goTo = (page, address) => page.goto(new URL(`#/${address}`, page.url()).href);

/** Pastes weapons and saves them. One weapon opens in the editor, and more in the armory. */
export async function importWeapons(page, text) {
  await goTo(page, 'lab/blood/import');
  await page.getByLabel('Paste your tables').fill(text);
  await press(page, 'Save to my armory');
  await page.getByLabel('Paste your tables').waitFor({ state: 'detached' });
}

/** Lowers Stamina's usual HP, so that duels solve quickly. */
export async function setHp(page, hp) {
  await press(page, '14 HP, usual rules');
  await page.getByRole('spinbutton', { name: 'HP of each fighter' }).fill(`${hp}`);
  await press(page, 'Done');
}

/** Waits until no job is running. */
export const settled = (page) =>
  page.waitForFunction(() => !document.querySelector('.job-status.running, [aria-busy=true]'));

/** The editor's verdict on what is in the grid. */
export async function verdict(page) {
  await region(page, 'Verdict').locator('.verdict-words').waitFor();
  await settled(page);
  const text = await region(page, 'Verdict').innerText();
  return { text, score: Number.parseFloat(text) / 100 };
}

/** The numbers in the editor's grid, row after row. */
export const gridValues = (page) =>
  page
    .locator('.weapon-grid input')
    .evaluateAll((inputs) => inputs.map((box) => Number(box.value)));
