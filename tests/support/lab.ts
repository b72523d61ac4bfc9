// Drives the Lab in a browser, for the tests and the pictures.
import { storeIn } from './browser-storage.ts';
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

export const SMALL_HP = 4;

/**
 * Gives both rulebooks a small baseline fighter, whose duels are solved faster. With `oneOpponent`,
 * an armory is scored in ten duels, and not in hundreds.
 */
async function withSmallFighters(page, { oneOpponent = false } = {}) {
  const book = (opponent, baseline) => ({
    rules: { options: {}, edition: 'author', hp: SMALL_HP, ...baseline },
    ...(oneOpponent && { measure: { kind: 'chosen', weapons: [opponent] } }),
  });
  await storeIn(page, {
    'rulebook.blood': book('Axe'),
    'rulebook.stamina': book('Knife', { traits: { stamina: 5 } }),
  });
  return page;
}

/** Gives the tests of a file their ways to open a page: as it comes, and with less to solve. */
export const labOpeners = (open) => ({
  open,
  openSmall: async (settings) => withSmallFighters(await open(settings)),
  openQuick: async (settings) => withSmallFighters(await open(settings), { oneOpponent: true }),
});

/** Saves "The ford", an encounter that is too large to solve but quick to simulate. */
export function saveFord(page) {
  const fighters = [
    { name: 'Maren', side: 'party', hp: 5, weapons: ['Shortsword', 'Shield'] },
    { name: 'Osk', side: 'party', hp: 3, weapons: ['Axe'] },
    { name: 'Goblin', side: 'foes', count: 2, hp: 3, damage: '1d6' },
  ];
  const scenario = { ruleset: 'blood', fighters };
  return storeIn(page, {
    'encounter.blood.the ford': { name: 'The ford', scenario, followsRules: false },
  });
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
