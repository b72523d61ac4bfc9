import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fillStorage, sleepingTab, storedIn } from '../support/browser-storage.ts';
import { quillonJson, scratchFile } from '../support/cli.ts';
import {
  card,
  dock,
  logOf,
  nextQuestion,
  openFile,
  playToEnd,
  press,
  saved,
  startScenario,
  takeStep,
} from '../support/dock.ts';
import { bloodDuel } from '../support/shared-table.ts';
import { useTable } from '../support/table.ts';

const visit = useTable();
const home = (page) => page.getByRole('link', { name: 'Quillon, first page' }).click();

test('five goblins stay five, each with its own HP, through a reload', async () => {
  const page = await visit();
  await press(page, /^Goblin ambush/);
  const goblinHp = () => page.locator('.fighter[aria-label^=Goblin] .hp').allInnerTexts();
  do {
    expect(await takeStep(page)).toBe(true);
    await nextQuestion(page);
  } while (new Set(await goblinHp()).size === 1);
  const screen = await page.locator('main').innerText();

  await page.reload();
  await nextQuestion(page);
  expect(await goblinHp()).toHaveLength(5);
  expect(await page.locator('main').innerText()).toBe(screen);
});

test('a record is saved, replays at the command line, and is stepped through again', async () => {
  const page = await visit();
  await press(page, /^Spear against Axe/);
  await playToEnd(page);
  const ending = await page.locator('.roster').innerText();
  const { name, text } = await saved(page, () => press(page, 'Save the record'));
  expect(name).toBe('maren-against-osk.record.json');
  const { result, steps } = JSON.parse(text);
  expect(await quillonJson('replay', scratchFile(name, text))).toMatchObject({ result });

  const other = await visit();
  await openFile(other, name, text.slice(0, -40));
  expect(await other.getByRole('alert').innerText()).toContain('may be cut short');
  await openFile(other, name, `\uFEFF${text}`);
  expect(await nextQuestion(other)).toBe('end');
  expect(await other.locator('.roster').innerText()).toBe(ending);
  await press(other, 'Step through');
  await other.getByText(`Step 0 of ${steps.length}`).waitFor();
  expect(await card(other, 'Osk').innerText()).toContain('10/10');
  await press(other, 'Next step');
  expect(await logOf(other)).toMatch(/Maren attacks Osk\.\s*$/);
  await press(other, 'Play');
  await other.getByText(`Step 2 of`).waitFor();
  await press(other, 'Last step');
  expect(await other.locator('.roster').innerText()).toBe(ending);
  await press(other, 'Back to the fight');
  expect(
    JSON.parse((await saved(other, () => press(other, 'Save the record'))).text).steps,
  ).toEqual(steps);
});

test('a zip of fights opens, however it was packed, and other binary files are named as such', async () => {
  const page = await visit();
  const open = (name, bytes) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
  const recordOf = (name) => {
    const fighters = [name, 'Osk'].map((name, initiative) => ({
      name,
      initiative,
      damage: 1,
      bot: 'smart',
    }));
    return strToU8(
      JSON.stringify({ format: 1, scenario: { ruleset: 'blood', fighters }, steps: [] }),
    );
  };
  const zip = zipSync({
    'night/10-wren.record.json': recordOf('Wren'),
    'night/2-maren.record.json': recordOf('Maren'),
    '__MACOSX/night/._2-maren.record.json': new Uint8Array(9),
  });
  const refusals = [
    ['cut.zip', zip.slice(0, 200), 'This zip is damaged, or cut short.'],
    ['armory.xlsx', zipSync({ 'xl/workbook.xml': strToU8('<a/>') }), 'This holds no record'],
    ['huge.zip', zipSync({ 'huge.json': new Uint8Array(21 * 2 ** 20) }), 'limit of 20 MB'],
    ['icon.png', readFileSync('src/web/public/icon-192.png'), 'This is not a text file.'],
  ];
  for (const [name, bytes, reason] of refusals) {
    await open(name, bytes);
    await page.getByRole('alert').getByText(reason).waitFor();
  }
  await open('night.records.zip', zip);
  await page.getByText('Which fight?').waitFor();
  expect(await page.getByRole('dialog').locator('.stack > button').allInnerTexts()).toEqual([
    '2-maren.record.json',
    '10-wren.record.json',
  ]);
  await press(page, /wren/);
  await card(page, 'Wren').waitFor();
  await page.getByText('The bots are paused').waitFor();
  expect(await logOf(page)).not.toContain('attacks');
});

test('a new fight leaves an unfinished one to carry on with, until it is deleted', async () => {
  const page = await visit();
  await press(page, /^Spear against Axe/);
  await press(page, 'Move');
  await home(page);
  await press(page, /^The crypt/);
  await nextQuestion(page);
  await home(page);
  await page.getByRole('link', { name: /^Maren against Osk/ }).click();
  expect(await logOf(page)).toContain('Maren moves.');
  await home(page);
  await press(page, 'Delete Maren against Osk');
  await press(page, 'Delete');
  expect(await page.locator('.saved strong').allInnerTexts()).toEqual([
    'Maren and Wren against 3 × Skeleton',
  ]);
});

test('two tabs on one fight follow each other, and one that missed a step cannot overwrite it', async () => {
  const page = await visit();
  await press(page, /^Spear against Axe/);
  await nextQuestion(page);
  const asleep = await sleepingTab(page);
  await nextQuestion(asleep);
  await press(page, 'Move');
  await expect.poll(async () => JSON.stringify(await storedIn(asleep))).toContain('move');
  await press(asleep, 'Wait');
  expect(await asleep.getByRole('alert').innerText()).toContain('another tab');
  await press(asleep, 'Wait');
  await expect.poll(() => logOf(page)).toMatch(/Maren moves\.\s+Osk waits\./);
});

test('with storage full the fight goes on, says so, and is saved once there is room', async () => {
  const page = await visit();
  const makeRoom = await fillStorage(page);
  await press(page, /^Spear against Axe/);
  await press(page, 'Move');
  expect(await page.getByRole('alert').innerText()).toContain('storage is full');
  await makeRoom();
  await press(page, 'Wait');
  await page.reload();
  expect(await logOf(page)).toMatch(/Maren moves\.\s+Osk waits\./);
});

test.each([
  ['from a newer Quillon', '{"version":2,"data":{"mystery":true}}', /newer Quillon/],
  ['that is damaged', '{"version":1,"data":{"mystery', /damaged/],
])(
  'a stored fight %s is listed, left untouched, and can be saved as a file',
  async (_, raw, reason) => {
    const page = await visit();
    await page.evaluate((raw) => localStorage.setItem('quillon.fight.old', raw), raw);
    await page.reload();
    await page.getByRole('link', { name: reason }).click();
    expect((await saved(page, () => press(page, 'Save what is stored'))).text).toContain('mystery');
    expect((await storedIn(page))['fight.old']).toBe(raw);
  },
);

test('a fight as the first release stored it opens, with its sealed pick', async () => {
  const page = await visit();
  const fighters = ['Maren', 'Osk'].map((name) => ({ name, weapons: ['Knife'] }));
  const data = {
    title: 'Maren against Osk',
    ruleset: 'stamina',
    standing: 'Round 1',
    finished: false,
    savedAt: 0,
    pages: 1,
    record: { format: 1, rulesetVersion: 1, scenario: { ruleset: 'stamina', fighters }, steps: [] },
    sealed: [{ request: '250.0', option: 7 }],
  };
  const steps = Array(250).fill({ kind: 'edit', edit: { kind: 'hp', fighter: 'Osk', hp: 3 } });
  await page.evaluate((items) => Object.assign(localStorage, items) && null, {
    'quillon.fight.first': JSON.stringify({ version: 1, data }),
    'quillon.steps.first.1': JSON.stringify({ version: 1, data: steps }),
  });
  await page.reload();
  await page.goto(`${page.url()}#/fight/first`);
  await takeStep(page);
  await takeStep(page);
  expect(await logOf(page)).toMatch(/Osk now has 3 HP\.\s+Maren spends 3/);
});

test('a long fight is stored in pages, and shows its log a part at a time', async () => {
  const page = await visit();
  const wait = (fighter) => ({ kind: 'picks', picks: [{ fighter, pick: { kind: 'wait' } }] });
  const fighters = ['Maren', 'Osk'].map((name, index) => ({
    name,
    initiative: 5 - index,
    weapons: ['Axe'],
  }));
  const steps = Array.from({ length: 4999 }, (_, step) => wait(fighters[step % 2].name));
  await openFile(page, 'long.json', { format: 1, scenario: { ruleset: 'blood', fighters }, steps });
  await press(page, 'Wait');
  await press(page, 'Move');
  await page.reload();
  expect(await logOf(page)).toMatch(/Round 2501\.\s+Maren moves\.\s*$/);
  const lines = () => page.getByRole('log').locator('p').count();
  const shown = await lines();
  expect(shown).toBeLessThan(200);
  await press(page, 'Show earlier steps');
  expect(await lines()).toBeGreaterThan(shown);
  expect(Math.max(...Object.values(await storedIn(page)).map((raw) => raw.length))).toBeLessThan(
    30_000,
  );
});

test('the builder makes a fight with no YAML, keeps it, and saves a file that the command line reads', async () => {
  const page = await visit();
  await page.getByRole('link', { name: 'Build a Blood fight' }).click();
  await press(page, 'Remove Bandit');
  expect(await page.locator('.page-actions').innerText()).toContain('at least two sides');
  await press(page, 'Edit Maren');
  await press(page, 'Take Spear');
  await press(page, '+ Shield in the other hand');
  await press(page, 'Save');
  await press(page, 'Add to foes');
  await page.getByLabel('Name', { exact: true }).fill('constructor');
  await page.getByLabel('How many', { exact: true }).fill('3');
  await page.getByLabel('Simple monster').check();
  await page.getByLabel('Damage', { exact: true }).fill('100000d6');
  await press(page, 'Add');
  expect(await page.getByRole('alert').innerText()).toContain('from 1 to 100 dice');
  await page.getByLabel('Damage', { exact: true }).fill('2d4+1');
  await press(page, 'Add');
  await page.getByLabel('3d6, drop the middle').check();
  await page.reload();

  const { name, text } = await saved(page, () => press(page, 'Save a file'));
  const { options, fighters } = await quillonJson('check', scratchFile(name, text));
  expect(options.dualWield).toBe('drop-middle');
  expect(fighters.map((fighter) => fighter.damage ?? fighter.weapons)).toEqual([
    ['Spear', 'Shield'],
    '2d4+1',
    '2d4+1',
    '2d4+1',
  ]);
  await press(page, 'Start the fight');
  expect(await card(page, 'constructor 3').innerText()).toContain('Deals 2d4+1');
});

test('a draft outlasts the ready fights and files that take its place', async () => {
  const page = await visit();
  const setAside = () => page.getByText('Your draft is set aside').allInnerTexts();
  const adjust = async (title) => {
    await home(page);
    await press(page, `Adjust ${title}`);
    await page.getByRole('heading', { name: 'Options' }).waitFor();
  };
  await adjust('Spear against Axe');
  await press(page, 'Edit Maren');
  await page.getByLabel('Name', { exact: true }).fill('Brannoc');
  await press(page, 'Save');
  expect(await setAside()).toEqual([]);
  await adjust('Goblin ambush');
  await adjust('The barrow');
  await press(page, 'Remove Ghoul');
  await openFile(page, 'duel.json', bloodDuel);
  await page.getByRole('button', { name: 'Edit Wren' }).waitFor({ state: 'detached' });
  await page.reload();
  await page.getByRole('heading', { name: 'Options' }).waitFor();
  const [barrow, duel] = ['Maren, Osk and Wren against Cultist', 'Brannoc against Osk'];
  const notice = (title) => `Your draft is set aside: ${title}.`;
  expect(await setAside()).toEqual([barrow, duel].map(notice));

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: 'Bring it back' }).last().click();
  await page.getByRole('button', { name: 'Edit Brannoc' }).waitFor();
  await press(page.getByRole('status').filter({ hasText: barrow }), 'Delete');
  await press(page, 'Delete for good');
  await adjust('The barrow');
  expect(await setAside()).toEqual([notice(duel)]);
});

test('the builder keeps a slip in sight, and words its refusals as its fields do', async () => {
  const page = await visit();
  const field = (name) => page.getByLabel(name, { exact: true });
  await page.getByRole('link', { name: 'Build a Stamina fight' }).click();
  await press(page, 'Edit Maren');
  for (const slip of ['0', '2.5', '99999']) {
    await field('HP').fill(slip);
    await press(page, 'Save');
    expect(await field('HP').inputValue()).toBe(slip);
  }
  await page.getByText('Give a whole number from 1 to 10000.').waitFor();
  await press(page, 'Raise HP');
  await press(page, /^Put down/);
  await press(page, 'Save');
  expect(await page.getByRole('alert').innerText()).toBe(
    'Maren has no weapon. Pick one under Weapons.',
  );
  await press(page, 'Take Bow');
  await press(page, 'Save');
  expect(await page.locator('.recruit').first().innerText()).toContain('15 HP');
  await page.locator('form .stepper input').first().fill('-1');
  await press(page, 'Start the fight');
  expect(await page.locator('[aria-invalid=true]:focus').inputValue()).toBe('-1');
});

test('the party stays the first side when its first fighter is removed', async () => {
  const page = await visit();
  const sides = () => page.locator('.builder-sides h2').allInnerTexts();
  const recruit = async () => {
    await press(page, 'Add to party');
    await press(page, 'Add');
  };
  await page.getByRole('link', { name: 'Build a Blood fight' }).click();
  await press(page, 'Remove Maren');
  expect(await sides()).toEqual(['party', 'foes']);
  await recruit();
  await recruit();
  await press(page, 'Remove Osk');
  expect(await sides()).toEqual(['party', 'foes']);
  const { text } = await saved(page, () => press(page, 'Save a file'));
  expect(text).toMatch(/Tamsin.*Bandit/s);
});

test('a faulty scenario file is refused with its line and column', async () => {
  const page = await visit();
  await openFile(
    page,
    'duel.yaml',
    'ruleset: blood\nfighters:\n  - { name: Maren, weapons: [Shortswrod] }',
  );
  expect(await page.getByRole('alert').innerText()).toMatch(
    /duel.yaml:3:30 .*Did you mean "Shortsword"\?/,
  );
  await openFile(page, 'empty.yaml', '');
  await page.getByText('This is empty.').waitFor();
  await startScenario(
    page,
    'ruleset: stamina\nfighters: [{name: A, weapons: Knife}, {name: B, weapons: Bow}]',
  );
  expect(await dock(page).innerText()).toMatch(/pass the device to\s+A/i);
});
