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

/** Adds the rulebook that is on show, and goes on to its own screen without waiting for its report. */
export async function addRulebook(page) {
  await press(page, 'Add it to my rulebooks');
  await follow(page.getByRole('navigation', { name: 'The Lab' }), 'Rulebook');
}

/** Imports a rulebook's text, which leads to its report. */
export async function reportOn(page, text) {
  await goTo(page, 'lab/blood/import');
  await page.getByLabel('Paste your tables').fill(text);
  await press(page, 'Add it to my rulebooks');
  await region(page, 'Findings').waitFor();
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

/** Picks from one of the menus that stand in a sentence: by default, the last with that name. */
export const pickWords = (within, name, label) =>
  within.getByRole('combobox', { name, exact: true }).last().selectOption({ label });

/** Presses a button such as "New class", and gives the name. `more` fills in the rest of its dialog. */
export async function makeNamed(page, button, name, more = async () => {}) {
  await press(page, button);
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await more();
  await press(page, 'Create');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/**
 * Makes a Blood class, Wizard, of two levels, who has a Dagger and a die of Magic for each level; and its
 * spell, Missile. It ends on the class's screen, with everything saved.
 */
export async function makeWizard(page) {
  await goTo(page, 'lab/blood/rulebook');
  await makeNamed(page, 'New class', 'Wizard');
  await goTo(page, 'lab/blood/rulebook');
  await makeNamed(page, 'New pool', 'Magic', async () => {
    await cell(page, 'The most it holds').click();
    await press(page.getByRole('dialog'), 'Wizard');
  });

  await goTo(page, 'lab/blood/abilities');
  await makeNamed(page, 'New ability', 'Missile');
  await pickWords(page, 'When', 'As an action');
  await pickWords(page, 'Effect', 'loses HP');
  await pickWords(page, 'Add to this rule', 'A cost from a pool');
  await pickWords(page, 'How much is spent', 'spending any amount of');
  await pickWords(page, 'Add to this rule', 'Dice for its effects to read');
  await cell(page, 'Amount').fill('roll');
  await pickWords(page, 'Add to this rule', 'Another effect');
  await pickWords(page, 'Who', 'I');
  await pickWords(page, 'Effect', 'gain, in a pool,');
  await cell(page, 'Amount').last().click();
  await press(page, 'showing(1, 3)');
  await press(page, 'Save');
  await page.getByText('Saved Missile.').waitFor();

  await goTo(page, 'lab/blood/class?name=Wizard');
  await pickWords(page, 'Add an ability', 'Missile');
  await pickWords(page, 'Add a weapon', 'Dagger');
  await press(page, 'Add a level');
  await pickWords(page, 'Add to a number', 'HP');
  await press(page, 'Save');
  await page.getByText('Saved Wizard.').waitFor();
}
