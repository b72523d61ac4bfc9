import { expect, test } from 'vitest';
import {
  card,
  dock,
  logOf,
  nextQuestion,
  press,
  startScenario,
  takeStep,
} from '../support/dock.ts';
import { useTable } from '../support/table.ts';

const visit = useTable();
const sheet = (page) => page.getByRole('dialog');
const field = (page, name) => sheet(page).getByLabel(name, { exact: true });
const board = (page) => page.locator('.fight-field').innerText();
const fromMenu = async (page, item) => {
  await press(page, 'Menu');
  await press(sheet(page), item);
};

test('each of the game master’s edits is one logged step, which undo takes back', async () => {
  const page = await visit();
  await press(page, /^The troll’s toll/);
  await nextQuestion(page);
  const before = await board(page);
  const edit = (name, change, button) => async () => {
    await press(page, name);
    await change?.();
    await press(sheet(page), button);
  };
  const figure = (label, value) =>
    edit('Osk', () => field(page, label).fill(value), 'Save changes');
  const rearm = async () => {
    await press(page, 'Change weapons');
    await press(page, 'Take Bow');
    await press(page, '+ Knife as well');
  };
  const stun = async () => {
    await field(page, 'Condition').fill('Stunned');
    await field(page, 'Lasts').selectOption('2');
    await press(page, 'Add condition');
  };
  const add = async () => {
    await fromMenu(page, 'Add fighters');
    await field(page, 'Name').fill('Rat');
    await field(page, 'How many').fill('2');
    await press(page, 'Add to the fight');
  };
  const end = async () => {
    await fromMenu(page, 'End the fight');
    await press(page, 'Victory for party');
  };
  const edits = [
    [figure('HP', '3'), 'Osk now has 3 HP.'],
    [figure('Stamina', '1'), 'Osk now has 1 stamina.'],
    [figure('Initiative', '9'), "Osk's initiative is now 9."],
    [edit('Osk', rearm, 'Save changes'), 'Osk now carries Bow and Knife.'],
    [edit('Osk', stun, 'Done'), 'Osk is Stunned for 2 rounds.'],
    [edit('Osk', () => field(page, 'Condition').fill('Prone'), 'Save changes'), 'Osk is Prone.'],
    [edit('Troll', null, 'Mark as fled'), 'Troll flees.'],
    [edit('Troll', null, 'Remove'), 'Troll is removed from the fight.'],
    [add, 'Rat 2 joins the fight.'],
    [end, 'The game master ends the fight: victory for party.'],
  ];
  for (const [make, line] of edits) {
    await make();
    await sheet(page).waitFor({ state: 'detached' });
    expect(await logOf(page)).toContain(line);
    expect(await board(page)).not.toBe(before);
    await press(page, 'Undo');
    expect(await board(page)).toBe(before);
  }
  await press(page, 'Redo');
  expect(await nextQuestion(page)).toBe('end');
});

test('a condition runs out with its round, and undo brings it back', async () => {
  const page = await visit();
  await press(page, /^Spear against Axe/);
  await press(page, 'Osk');
  await field(page, 'Condition').fill('Prone');
  await field(page, 'Lasts').selectOption('1');
  await press(page, 'Add condition');
  await press(page, 'Done');
  await press(page, 'Wait');
  await press(page, 'Wait');
  expect(await card(page, 'Osk').innerText()).not.toContain('Prone');
  await press(page, 'Undo');
  expect(await card(page, 'Osk').innerText()).toContain('Prone · 1 round');
});

test('a hidden fighter is nowhere on the shared screen until the game master looks', async () => {
  const page = await visit();
  await startScenario(page, {
    ruleset: 'blood',
    fighters: [
      { name: 'Maren', initiative: 5, weapons: ['Axe'] },
      { name: 'Goblin', side: 'foes', initiative: 1, damage: '1d4' },
      { name: 'Ogre', side: 'foes', initiative: 3, damage: '2d4', hidden: true },
    ],
  });
  await press(page, 'Wait');
  await page.getByText('One moment').waitFor();
  expect(await page.content()).not.toContain('Ogre');
  expect(await page.locator('.token[aria-current=true]').innerText()).toBe('Maren');

  await press(page, 'Take a look');
  await press(page, 'Ogre');
  await press(page, 'Reveal');
  await press(page, 'Conceal');
  expect(await logOf(page)).toContain('Ogre appears!');
  await press(page, 'Ogre');
  await press(page, 'Hide');
  await sheet(page).waitFor({ state: 'detached' });
  expect(await page.content()).not.toContain('Ogre');
  await press(page, 'Carry on');
  expect(await dock(page).getByRole('heading').innerText()).toContain('Goblin');
});

test('a fighter is handed to a bot and back', async () => {
  const page = await visit();
  await press(page, /^Spear against Axe/);
  await press(page, 'Maren');
  await field(page, 'Played by').selectOption('high-die');
  await expect.poll(() => logOf(page)).toContain("Maren's blow");
  await field(page, 'Played by').selectOption('');
  await press(page, 'Done');
  await press(page, 'Wait');
  expect(await dock(page).getByRole('heading').innerText()).toMatch(/pick a target\s+Maren/i);
});

test('a second wave reopens a finished fight', async () => {
  const page = await visit();
  await press(page, /^Spear against Axe/);
  await press(page, 'Osk');
  await field(page, 'HP').fill('0');
  await page.keyboard.press('Enter');
  await press(page, 'Second wave');
  await field(page, 'Name').fill('maren');
  await press(page, 'Add to the fight');
  expect(await sheet(page).getByRole('alert').innerText()).toMatch(/maren/i);
  await field(page, 'Name').fill('Wolf');
  await field(page, 'Simple monster').check();
  await press(page, 'Add to the fight');
  await sheet(page).waitFor({ state: 'detached' });
  expect(await takeStep(page)).toBe(true);
  expect(await card(page, 'Wolf').innerText()).toContain('Deals 1d6');
});

test('a check is rolled at any time, and 100000d6 is refused', async () => {
  const page = await visit();
  await press(page, /^Spear against Axe/);
  await fromMenu(page, 'Roll a check');
  await field(page, 'Check').fill('100000d6');
  await press(page, 'Roll');
  expect(await sheet(page).getByRole('alert').innerText()).toContain('from 1 to 100 dice');
  await field(page, 'Check').fill('1d20<=20');
  await field(page, 'Who rolls').selectOption('Osk');
  await press(page, 'Roll');
  expect(await page.getByRole('region', { name: 'Latest check' }).innerText()).toMatch(
    /Osk.*success/s,
  );
});
