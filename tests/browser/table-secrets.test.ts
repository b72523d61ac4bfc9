import { expect, test } from 'vitest';
import { card, dock, logOf, openFile, press, startScenario } from '../support/dock.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const visit = useTable();
const dialog = (page) => page.getByRole('dialog').last();
const field = (page, name) => dialog(page).getByLabel(name, { exact: true });

/** The whole page, with what is typed in it, but for the numbers of steps, elements and tables. */
const everything = (page) =>
  page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const invitation of copy.querySelectorAll('.invite, .copy-field')) invitation.remove();
    const typed = [...document.querySelectorAll('input:not([readonly], [type=range]), select')];
    return [document.title, copy.innerHTML, ...typed.map(({ value, checked }) => [value, checked])]
      .join('\n')
      .replace(/(?<=data-step=")[\d.]+|P\d+-\d+|(?<=#\/(?:fight|table|join)\/)[\w-]+/g, '')
      .replace(/Step \d+ of \d+|(?<=aria-label="Step" )max="\d+"/g, '')
      .replaceAll('><', '>\n<');
  });

const GAMES = {
  blood: {
    maren: { initiative: 6, weapons: ['Axe'] },
    bandit: { initiative: 3, weapons: ['Spear'] },
    fang: { attack: [7, 7], defense: [1, 1] },
  },
  stamina: {
    maren: { weapons: ['Knife'] },
    bandit: { weapons: ['Bow'] },
    fang: { cost: 1, damage: [7, 7, 7, 7] },
  },
};

/** One fight as the players know it: with no secrets but the Bandit's HP, or with every kind. */
function world(ruleset, hasSecrets) {
  const { maren, bandit, fang } = GAMES[ruleset];
  const party = { name: 'Maren', side: 'party', ...maren };
  const foe = { name: 'Bandit', side: 'foes', hp: 20, ...bandit };
  if (!hasSecrets) return { ruleset, fighters: [party, foe] };
  const basilisk = {
    name: 'Basilisk',
    side: 'foes',
    hidden: true,
    initiative: 0,
    weapons: ['Fang'],
  };
  return {
    ruleset,
    abilities: {
      Gaze: { when: 'hit', then: { give: 'Ashen', to: 'foe' } },
      Ashen: { when: 'turn', uses: 1, then: { harm: 2 } },
    },
    weapons: { Fang: { ...fang, abilities: ['Gaze'] } },
    fighters: [
      party,
      { ...foe, hp: 37, maxHp: 41, notes: 'Fears bells' },
      { ...basilisk, abilities: ['Regeneration'] },
    ],
  };
}

/** Opens every screen and dialog of a game master's fight, and notes what each holds. */
function tourOf(page) {
  const seen = new Map();
  const note = async (name) => {
    await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
    seen.set(name, await everything(page));
  };
  const close = async () => {
    await press(dialog(page), 'Close');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  const fromMenu = async (item) => {
    await press(page, 'Menu');
    await press(dialog(page), item);
  };
  async function tools(place) {
    await page.getByLabel('Coach').waitFor();
    await press(page, 'Quick tools');
    await note(`${place} quick tools`);
    await field(page, 'Condition').fill('ashen');
    await note(`${place} condition`);
    await press(dialog(page), 'Bandit');
    await field(page, 'Amount or dice').fill('3');
    await press(dialog(page), 'Hurt');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.getByLabel('Coach').getByText('Sampled').waitFor();
    await note(`${place} board, log and coach`);
    await press(page, 'Bandit');
    await press(page, 'Change weapons');
    await note(`${place} sheet and weapons`);
    await press(page, 'Done');
    await press(page, 'Menu');
    await note(`${place} menu`);
    await press(dialog(page), 'Roll a check');
    await note(`${place} check`);
    await close();
    await fromMenu('Add fighters');
    await press(page, 'Add an ability');
    await press(page, 'More about it');
    await note(`${place} newcomers`);
    await close();
    await fromMenu('Step through');
    await page.getByText('Stepping through').waitFor();
    await note(`${place} replay`);
    await press(page, 'Back to the fight');
    await page.goBack();
    await page.getByText('Can the players see this?').waitFor();
    await note(`${place} Back`);
    await page.goForward();
    await page.getByLabel('Coach').waitFor();
    await fromMenu('End the fight');
    await note(`${place} ending`);
    await press(page, 'A draw');
    await page
      .getByRole('row', { name: /Bandit/, includeHidden: true })
      .waitFor({ state: 'attached' });
    await note(`${place} summary`);
  }
  return { seen, note, close, tools };
}

async function screensOf(scenario) {
  const page = await visit({ coach: 'on' });
  const { seen, note, close, tools } = tourOf(page);
  await openFile(page, 'fight.yaml', scenario);
  await page.getByLabel('Hide the foes’ HP').check();
  await press(page, 'Start the fight');
  await tools('one screen:');
  await press(page, 'Undo');
  await press(page, 'Share');
  await press(page, 'Share this fight');
  await page.getByLabel('Link for a chat').waitFor();
  await page.getByLabel('Coach').getByText('Sampled').waitFor();
  for (const part of ['Invite', 'Seats', 'Settings']) {
    await dialog(page).getByText(part, { exact: true }).click();
    if (part === 'Invite') await page.getByLabel('Link for a chat').waitFor();
    await note(`shared: ${part}`);
  }
  await close();
  await tools('shared:');
  await press(page, 'Next fight');
  await note('shared: next fight');
  return seen;
}

test.each(Object.keys(GAMES))(
  'a concealed %s screen is the same whatever its hidden fighters, notes and HP are',
  async (ruleset) => {
    const [plain, secretive] = await Promise.all(
      [false, true].map((hasSecrets) => screensOf(world(ruleset, hasSecrets))),
    );
    for (const [name, screen] of plain) expect.soft(secretive.get(name), name).toBe(screen);
    expect(plain.get('shared: board, log and coach')).toContain('Bandit takes 3 harm.');
  },
);

test('a look shows the secrets in every tool, and a concealed sheet leaves hidden HP alone', async () => {
  const page = await visit();
  await startScenario(page, world('blood', true));
  await press(page, 'Share');
  await dialog(page).getByLabel('Hide the foes’ HP').check();
  await press(page, 'Share this fight');
  await page.getByLabel('Link for a chat').waitFor();
  await press(dialog(page), 'Close');
  await press(page, 'Bandit');
  await field(page, 'Base Defense').fill('1');
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Save changes');
  await expect.poll(() => logOf(page)).toMatch(/Round 1\.\s+Bandit's base Defense is now 1\.\s*$/);

  await press(page, 'Bandit');
  await press(page, 'Show secrets');
  expect(await field(page, 'HP').inputValue()).toBe('37');
  await field(page, 'Condition').fill('ashen');
  await press(page, 'Change weapons');
  await press(page, 'Take Fang');
  await press(page, 'Save changes');
  await expect.poll(() => card(page, 'Bandit').innerText()).toMatch(/Fang.*37\/41.*Ashen/s);
});

test('dice for hidden HP, and a hidden fighter’s, are not shown even while they wait', async () => {
  const screens = await Promise.all(
    ['1d4', '9d12+5'].map(async (hp) => {
      const page = await visit({ dice: 'real', 'foes-hp': 'hidden' });
      const { fighters } = world('blood', false);
      const lurker = { name: 'Lurker', hidden: true, initiative: 0, hp, damage: 1 };
      const scenario = {
        ruleset: 'blood',
        fighters: [fighters[0], { ...fighters[1], hp }, lurker],
      };
      // An undo holds the dice back.
      const steps = [{ kind: 'undo', to: 0 }];
      await openFile(page, 'held.json', { format: 1, scenario, steps });
      await dock(page).getByRole('button', { name: 'Carry on' }).waitFor();
      const waiting = await everything(page);
      await press(page, 'Carry on');
      await dock(page).getByText('Pick a target').waitFor();
      return [waiting, await everything(page)];
    }),
  );
  expect(screens[1]).toEqual(screens[0]);
});

test('the curtain outlasts a reload, and the first page names nobody who is hidden', async () => {
  const page = await visit();
  const scenario = world('blood', true);
  const thief = { name: 'Thief', initiative: 0, damage: 1 };
  await startScenario(page, { ...scenario, fighters: [...scenario.fighters, thief] });
  await page.reload();
  await press(page, 'Thief');
  await press(page, 'Mark as fled');
  await press(page, 'Thief');
  await press(page, 'Hide');
  await press(page, 'Menu');
  await page.getByLabel('Show hidden fighters').check();
  await press(page, 'End the fight');
  await press(page, 'Victory for Thief');
  await page.goBack();
  await page.getByText('Can the players see this?').waitFor();
  await page.reload();
  await page.getByText('Can the players see this?').waitFor();
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Show the page');
  await page.getByRole('button', { name: 'Edit Basilisk' }).waitFor();
  await page.goBack();
  expect(await page.locator('.saved').innerText()).toMatch(
    /^Maren against Bandit\s+Blood · Victory for an unseen/,
  );
});

test('HP that is hidden in one tab is hidden in another, and from the party’s bots', async () => {
  const targets = await Promise.all(
    [
      [1, 90],
      [90, 1],
    ].map(async (hps) => {
      const page = await visit();
      const foes = hps.map((hp, place) => ({
        name: `Rat ${place + 1}`,
        side: 'foes',
        hp,
        initiative: place,
        damage: 3,
      }));
      const maren = { name: 'Maren', initiative: 9, damage: 1 };
      await startScenario(page, { ruleset: 'blood', fighters: [maren, ...foes] });
      const other = await page.context().newPage();
      await other.goto(page.url());
      await press(other, 'Menu');
      await other.getByLabel('Hide the foes’ HP').check();
      await card(page, 'Rat 1').getByText('?').waitFor();
      await press(page, 'Maren');
      await field(page, 'Played by').selectOption('smart');
      await expect.poll(() => logOf(page)).toContain('Maren attacks');
      return (await logOf(page)).match(/Maren attacks Rat \d/)[0];
    }),
  );
  expect(targets[1]).toBe(targets[0]);
});
