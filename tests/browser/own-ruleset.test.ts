import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LAPTOP, PHONE } from '../support/browser.ts';
import { card, dock, logOf, openFile, playToEnd, press, saved, takeStep } from '../support/dock.ts';
import { byHandModule, d20Module } from '../support/modules.ts';
import { type Served, serve } from '../support/server.ts';
import { faultsInBothThemes, HOME_NETWORK, useShared, visit } from '../support/table.ts';

const DUEL = `ruleset: by-hand
fighters:
  - { name: Ash, hp: 12, weapons: [Longsword], toHit: 10 }
  - { name: Birch, hp: 12, weapons: [Greataxe], toHit: 10 }
`;

// It has secret picks and edits, and its views still call themselves Stamina's.
const BOUT = `import { stamina } from 'quillon';
const parse = (data) => ({ ...stamina.schema.parse({ ...data, ruleset: 'stamina' }), ruleset: 'bout' });
export const bout = { ...stamina, id: 'bout', schema: { ...stamina.schema, parse } };`;

let browser: Browser;
let withoutModules: Served;
let server: Served;
useShared((shared) => ({ browser, server: withoutModules } = shared));

const folder = mkdtempSync(join(tmpdir(), 'quillon-'));
beforeAll(async () => {
  const flags = Object.entries({ d20: d20Module(), hand: byHandModule(), bout: BOUT }).flatMap(
    ([name, code]) => {
      writeFileSync(join(folder, `${name}.mjs`), code);
      return ['--module', join(folder, `${name}.mjs`)];
    },
  );
  server = await serve(join(folder, 'data'), 0, flags);
});
afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true, force: true });
});

const open = (url, device = PHONE) =>
  visit(browser, url, { device, expected: /Failed to load resource/ });
const home = ({ port }) => `http://${HOME_NETWORK}:${port}/`;
const dialog = (page) => page.getByRole('dialog');
const buttonsOf = async (within) =>
  (await within.getByRole('button').allInnerTexts()).filter(Boolean);
const heading = (page) => dock(page).getByRole('heading').innerText();

async function invitation(gm) {
  const label = await gm.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  return label.replace('QR code for ', '');
}

async function player(link, name, fighter) {
  const phone = await open(link);
  await phone.getByLabel('Your name').fill(name);
  await press(phone, 'Join');
  await press(phone, `Play ${fighter}`);
  await dock(phone).waitFor();
  return phone;
}

async function handToBots(gm, bot) {
  for (const name of ['Ash', 'Birch']) {
    await press(card(gm, name), name);
    await dialog(gm).getByLabel('Played by').selectOption(bot);
    await press(dialog(gm), 'Done');
  }
}

test('two phones play a ruleset written by hand to the end', { timeout: 300_000 }, async () => {
  const gm = await open(home(server), LAPTOP);
  await openFile(gm, 'duel.yaml', DUEL);
  const link = await invitation(gm);
  await dialog(gm).getByText('Seats', { exact: true }).click();
  await dialog(gm).getByLabel('Birch').selectOption('open');
  await press(dialog(gm), 'Close');
  const [ash, birch] = [await player(link, 'Ada', 'Ash'), await player(link, 'Bo', 'Birch')];
  expect(await card(birch, 'Ash').innerText()).toContain('armor 14 · to hit 10 · damage die 8');

  await dock(ash).getByRole('switch', { name: 'Real dice' }).click();
  await dock(ash).getByRole('button', { name: 'Attack Birch' }).dblclick();
  await press(dock(ash), '17 on a d20');
  const die = dock(ash).getByLabel('Die 1, a d8');
  await die.fill('5');
  await press(dock(ash), 'Use these dice');
  await expect.poll(() => logOf(birch)).toMatch(/Ash rolls 17 on a d20.*A hit, for 5/s);
  await birch.reload();
  const stage = birch.getByRole('region', { name: 'Latest events' });
  await stage.getByRole('img', { name: '17 on a d20' }).waitFor();
  expect(await card(birch, 'Birch').innerText()).toContain('7/12');
  expect(await faultsInBothThemes(birch)).toEqual([]);

  await press(gm, 'Undo');
  await expect.poll(() => card(birch, 'Birch').innerText()).toContain('12/12');
  await dock(ash).getByRole('switch', { name: 'Real dice' }).click();
  await press(gm, 'Redo');
  await expect.poll(() => card(birch, 'Birch').innerText()).toContain('7/12');

  await press(gm, 'Menu');
  expect(await buttonsOf(dialog(gm))).toEqual(['Roll a check', 'End the fight', 'Save the record']);
  await press(dialog(gm), 'Close');
  await press(card(gm, 'Birch'), 'Birch');
  expect(await buttonsOf(dialog(gm))).toEqual(['Add condition', 'Done']);
  await dialog(gm).getByLabel('Condition').fill('Prone');
  await press(dialog(gm), 'Save changes');
  await card(ash, 'Birch').getByText('Prone').waitFor();

  await Promise.all([ash, birch].map(playToEnd));
  const verdict = await heading(ash);
  expect(verdict).toMatch(/Victory for (Ash|Birch)/);
  expect(await heading(birch)).toBe(verdict);
  await expect.poll(() => buttonsOf(dock(gm))).toEqual(['Next fight', 'Save the record']);

  const record = await saved(gm, () => press(dock(gm), 'Save the record'));
  await press(dock(gm), 'Next fight');
  await press(dialog(gm), 'Start the fight');
  await dock(ash).getByRole('button', { name: 'Attack Birch' }).waitFor();

  await gm.goBack();
  await openFile(gm, record.name, record.text);
  expect(await invitation(gm)).not.toBe(link);
  await press(dialog(gm), 'Close');
  expect(await heading(gm)).toBe(verdict);
});

test('the d20 example has its sheets, abilities, edits and bots on screen', async () => {
  const gm = await open(home(server));
  await openFile(gm, 'duel.json', {
    ruleset: 'd20',
    abilities: { Bolt: { when: 'action', uses: 1, then: { harm: '1d4', to: 'foe' } } },
    fighters: [
      { name: 'Ash', weapons: ['Longsword'], toHit: 10, abilities: ['Bolt'] },
      { name: 'Birch', weapons: ['Greataxe'] },
    ],
  });
  await press(dialog(gm), 'Close');
  expect(await card(gm, 'Ash').innerText()).toMatch(
    /Longsword · armor 14 · to hit 10\n.*Bolt · 1 left/s,
  );
  await dock(gm).getByRole('switch', { name: 'Real dice' }).click();
  await press(dock(gm), /Bolt/);
  await expect.poll(() => heading(gm)).toMatch(/Bolt: roll 1d4/i);
  await dock(gm).getByLabel('Die 1, a d4').fill('3');
  await press(dock(gm), 'Use these dice');
  await expect.poll(() => logOf(gm)).toContain('Bolt: Birch takes 3 harm (7 HP left).');

  await press(card(gm, 'Birch'), 'Birch');
  await dialog(gm).getByLabel('HP', { exact: true }).fill('2');
  await press(dialog(gm), 'Save changes');
  await expect.poll(() => card(gm, 'Birch').innerText()).toContain('2/10');
  await handToBots(gm, 'smart');
  await expect.poll(() => heading(gm), { timeout: 60_000 }).toMatch(/Victory for/);
});

test('the d20 example has ranks, spell dice and Flee too', async () => {
  const gm = await open(home(server));
  const Bolt = {
    when: 'action',
    spend: { Magic: 'any' },
    roll: '(spent)d6',
    then: { harm: 'roll', to: 'foe' },
  };
  await openFile(gm, 'doorway.json', {
    ruleset: 'd20',
    frontage: 1,
    pools: { Magic: { max: 2 } },
    abilities: { Bolt },
    fighters: [
      { name: 'Ash', side: 'party', weapons: ['Longsword'], abilities: ['Bolt'] },
      { name: 'Orc', side: 'foes', count: 2, weapons: ['Greataxe'] },
    ],
  });
  await press(dialog(gm), 'Close');
  expect(await card(gm, 'Orc 2').innerText()).toContain('waiting');
  await dock(gm).getByRole('switch', { name: 'Real dice' }).click();
  for (const tap of ['Bolt on Orc 2', '2 Magic', '1 and 4']) await press(dock(gm), tap);
  await expect.poll(() => logOf(gm)).toContain('Bolt: Orc 2 takes 5 harm');
  expect(await card(gm, 'Ash').innerText()).toContain('Magic 0/2');
  await press(dock(gm), 'Flee');
  await press(dialog(gm), 'Flee the fight');
  await gm.getByRole('list', { name: 'Front rank: foes' }).getByText('Orc 2').waitFor();
  expect(await faultsInBothThemes(gm)).toEqual([]);
});

test('secret picks, edits and bots need no skin either', { timeout: 300_000 }, async () => {
  const gm = await open(home(server));
  const fighters = ['Ash', 'Birch'].map((name) => ({ name, weapons: ['Arming Sword'] }));
  await openFile(gm, 'bout.json', { ruleset: 'bout', fighters });
  await press(dialog(gm), 'Close');
  expect(await heading(gm)).toMatch(/Pick in secret: bid\s+Ash/i);
  await takeStep(gm);
  await gm.getByRole('list', { name: 'Who acts' }).getByLabel('has picked').waitFor();
  await takeStep(gm);
  await expect.poll(() => logOf(gm)).toMatch(/takes the initiative/);

  for (const name of ['Ash', 'Birch']) {
    await press(card(gm, name), name);
    await dialog(gm).getByLabel('HP', { exact: true }).fill('2');
    await press(dialog(gm), 'Save changes');
    await dialog(gm).waitFor({ state: 'detached' });
    expect(await card(gm, name).innerText()).toMatch(/\b2\/\d+/);
  }
  await handToBots(gm, 'smart-focus');
  await expect.poll(() => heading(gm), { timeout: 60_000 }).toMatch(/Victory for/);
});

test('a file that cannot be opened says where it is wrong, or what it needs', async () => {
  const refusal = async (page, text) => {
    await openFile(page, 'duel.yaml', text);
    const message = await page.getByRole('alert').innerText();
    await press(page, 'Dismiss');
    return message;
  };
  const page = await open(home(server));
  expect(await refusal(page, DUEL.replace('toHit: 10', 'armor: 99'))).toMatch(
    /^duel\.yaml:3:48 .*from 0 to 40, not 99/,
  );
  await page.goto(home(withoutModules));
  expect(await refusal(page, DUEL)).toMatch(
    /^duel\.yaml:1:1 Unknown ruleset "by-hand".*start this server again with "--module FILE"/s,
  );
  await page.route('**/healthz', (route) => route.abort());
  expect(await refusal(page, DUEL)).toMatch(
    /Unknown ruleset "by-hand".*none answers here\. Run "quillon serve --module FILE"/s,
  );
});
