import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { press, saved } from '../support/dock.ts';
import {
  addRulebook,
  cell,
  follow,
  goTo,
  labOpeners,
  makeNamed,
  makeWizard,
  pickWords,
  region,
} from '../support/lab.ts';
import { faultsInBothThemes, useTable, visit } from '../support/table.ts';

const { open, openSmall } = labOpeners(useTable());
const reads = (page) => page.locator('.reads').innerText();

test('a class and a spell are made from menus, priced, renamed and sent to a friend', async () => {
  const page = await openSmall({ device: PHONE });
  await makeWizard(page);
  expect(await reads(page)).toBe('Level 1: Missile and Dagger. Level 2: +1 HP.');
  expect(await faultsInBothThemes(page)).toEqual([]);

  await goTo(page, 'lab/blood/rulebook');
  await press(region(page, 'Pools'), 'Change');
  await page.getByRole('dialog').getByLabel('Name').fill('Spell Dice');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).dblclick();
  await press(region(page, 'Pools'), 'Delete');
  await press(page, 'Delete for good');
  await page.getByText('Spell Dice is named by Missile.').waitFor();
  await page.reload();
  await region(page, 'Pools').getByText('It holds up to Wizard').waitFor();
  expect(await faultsInBothThemes(page)).toEqual([]);
  await press(page, 'Link');
  const friend = await visit(page.context().browser(), await cell(page, 'Link').inputValue());
  await addRulebook(friend);
  await region(friend, 'Classes').getByText('Level 1: Missile and Dagger.').waitFor();

  await goTo(friend, 'lab/blood/ability?name=Missile');
  expect(await reads(friend)).toMatch(
    /the foe loses the roll.* 1 Spell Dice for each die that shows 1 to 3/,
  );
  await region(friend, 'Worth')
    .getByText(/level 1 in Wizard.* and Spell Dice 1/)
    .waitFor();
  await goTo(page, 'lab/blood/ability?name=Missile');
  await cell(page, 'Amount').first().fill('rol');
  await page.getByRole('alert').getByText('Did you mean "roll"?').waitFor();
  expect(await faultsInBothThemes(page)).toEqual([]);
});

test('an ability that reads a stat says what it needs, until the fighters are given some', async () => {
  const page = await openSmall();
  await goTo(page, 'lab/blood/rulebook');
  await makeNamed(page, 'New stat', 'Might');
  await goTo(page, 'lab/blood/abilities');
  await makeNamed(page, 'New ability', 'Tough');
  await pickWords(page, 'When', 'When I am hit');
  await pickWords(page, 'Effect', 'the damage falls by');
  await cell(page, 'Amount').fill('2 * mi');
  await press(page, 'Might');
  expect(await reads(page)).toBe('When I am hit, the damage falls by 2 × Might.');
  await region(page, 'Worth').getByText('It needs some Might.').waitFor();
  expect(await region(page, 'Worth').locator('.verdict-score').count()).toBe(0);
  await press(page, 'Everyone’s class and stats');
  await press(page, 'Raise Might');
  await region(page, 'Worth').getByText('Measured for a fighter with Might 1.').waitFor();
});

test('a shipped game opens in the Lab, prints, and has its ready fight among the encounters', async () => {
  const page = await open({ device: PHONE });
  await press(page, 'Open the rulebook of The cellar door');
  await addRulebook(page);
  await goTo(page, '');
  await press(page, 'Open the rulebook of The cellar door');
  await press(page, 'Open the one I have');
  await follow(page.getByRole('navigation', { name: 'The Lab' }), 'Rulebook');
  await page.getByRole('heading', { name: 'Tallow and Iron', exact: true }).waitFor();
  await press(page, 'Print');
  const rules = await saved(page, () => press(page, 'Rules sheet'));
  expect(rules.text).toMatch(/Chandler.*Scorch/s);
  await page.getByRole('dialog').getByLabel('Class').selectOption('Chandler');
  await press(page, 'Raise Level');
  expect(await faultsInBothThemes(page)).toEqual([]);
  const { text } = await saved(page, () => press(page, 'Character sheet, filled in'));
  expect(text).toMatch(/Chandler 2.*Tallow.*Lamp Pole.*Seal Wounds/s);
  expect(text).not.toMatch('Sheet of Flame');
  await press(page, 'Close');

  await goTo(page, 'lab/blood/ability?name=Steady Hand');
  await page.getByLabel('Measured in').selectOption('A duel');
  await region(page, 'Worth').getByText('it turns on ranks').waitFor();
  await page.getByLabel('Measured in').selectOption('Encounter: The cellar door');
  await page.getByLabel('Held by').selectOption('Wren');
  await region(page, 'Worth').getByText('nobody has it but Wren').waitFor();
});

test('a campaign is told of a changed class, pool and frontage', async () => {
  const page = await open();
  await press(page, 'Open the rulebook of The cellar door');
  await addRulebook(page);
  await goTo(page, 'campaign');
  await press(page, 'Start a campaign');
  await cell(page, 'Name').fill('Ashford');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Add a character/ }).waitFor();
  const campaign = page.url();

  await goTo(page, 'lab/blood/class?name=Chandler');
  await press(page, 'Remove level 4');
  await press(page, 'Save');
  await page.getByText('Saved Chandler.').waitFor();
  await goTo(page, 'lab/blood/rulebook');
  await region(page, 'Pools').getByRole('button', { name: 'Change' }).first().click();
  await cell(page, 'The most it holds').fill('Chandler + 1');
  await press(page, 'Save');
  await press(page, /^6 HP/);
  await page.getByLabel('Frontage').selectOption('3');
  await press(page, 'Done');

  await page.goto(campaign);
  const changes = page.locator('.notice', { hasText: 'now says otherwise' }).getByRole('listitem');
  await changes.first().waitFor();
  expect(await changes.allInnerTexts()).toEqual([
    'Frontage: 3.',
    expect.stringMatching(/^Tallow: It holds up to Chandler \+ 1/),
    expect.stringMatching(/^Chandler: Level 1: .*Level 3: \+1 HP and Sheet of Flame\.$/),
  ]);
});
