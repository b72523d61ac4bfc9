import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import {
  card,
  dock,
  logOf,
  nextQuestion,
  press,
  startScenario,
  takeStep,
} from '../support/dock.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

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
  const several = async () => {
    await field(page, 'HP').fill('-7');
    await field(page, 'Stamina').fill('2');
    await field(page, 'Condition').fill('Prone');
    await field(page, 'Lasts').selectOption('next-turn');
  };
  const edits = [
    [edit('Osk', several, 'Save changes'), 'Osk is Prone'],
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
  await field(page, 'Name').fill('Wolf');
  await field(page, 'Simple monster').check();
  await field(page, 'Damage').fill('teeth');
  await press(page, 'Add to the fight');
  expect(await sheet(page).getByRole('alert').innerText()).toContain('not a dice roll');
  await field(page, 'Damage').fill('1d6');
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

test('on a phone, slips of HP do no harm, and numbered names read in full', async () => {
  const page = await visit({ device: PHONE });
  const weapons = ['Knife'];
  await startScenario(page, {
    ruleset: 'stamina',
    fighters: [
      { name: 'Maren', weapons },
      { name: 'Goblin Archer', count: 2, side: 'foes', weapons, bot: 'smart' },
    ],
  });
  await press(page, 'Maren');
  await field(page, 'HP').fill('80');
  await press(page, 'Save changes');
  await press(page, 'Mark as fled');
  expect(await sheet(page).innerText()).toContain('From 0 to 14. For more, raise Max HP.');
  expect(await logOf(page)).not.toContain('Maren');
  expect(await faultsInBothThemes(page)).toEqual([]);
  await field(page, 'HP').fill('-20');
  expect(await sheet(page).innerText()).toContain('Maren goes down.');
  await field(page, 'HP').fill('-5');
  await press(page, 'Save changes');
  expect(await card(page, 'Maren').innerText()).toContain('9/14');

  await fromMenu(page, 'Add fighters');
  await field(page, 'Name').fill('Goblin Archer');
  await press(page, 'Add to the fight');
  await card(page, 'Goblin Archer 3').waitFor();
  while (!(await page.locator('.sum').count())) await takeStep(page);
  const cut = await page.locator('.fight-field *, .dock *').evaluateAll((boxes) =>
    boxes
      .filter((box) => getComputedStyle(box).textOverflow === 'ellipsis')
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.textContent),
  );
  expect(cut).toEqual([]);
});

test('on one screen, a pick that was sealed by mistake is changed behind the cover', async () => {
  const page = await visit({ device: PHONE });
  await press(page, /^Sword against Greataxe/);
  const seal = async (place) => {
    await press(page, 'I have it');
    expect(await page.getByRole('slider').inputValue()).toBe('4');
    await page.getByRole('slider').fill(String(place));
    await press(page, /^Seal/);
  };
  await seal(8);
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, "Change Maren's pick");
  expect(await dock(page).innerText()).toMatch(/pass the device to\s+Maren/i);
  await seal(5);
  expect(await dock(page).innerText()).toMatch(/pass the device to\s+Osk/i);
  await seal(4);
  expect(await page.locator('.bids').innerText()).toMatch(/Maren\s+spent 1/);
});
