import { expect, test } from 'vitest';
import { press } from '../support/dock.ts';
import { cell, follow, goTo } from '../support/lab.ts';
import { useTable } from '../support/table.ts';

const open = useTable();

test('an encounter keeps unlike namesakes apart, and no option may break it', async () => {
  const page = await open();
  const dialog = page.getByRole('dialog');
  const finish = async (button) => {
    await press(dialog.locator('.dialog-actions'), button);
    await dialog.waitFor({ state: 'detached' });
  };
  const add = async ({ hidden }) => {
    await press(page, 'From the bestiary');
    await press(page, 'Add Hedge Poacher');
    await page.getByLabel('Hidden').setChecked(hidden);
    await finish('Add Hedge Poacher');
  };
  await goTo(page, 'campaign');
  await press(page, 'Start a campaign');
  await cell(page, 'Name').fill('Salle');
  await page.getByRole('radio', { name: 'Stamina' }).check();
  await finish('Save');
  await press(page, 'Prepare an encounter');
  await cell(page, 'Name').fill('The gate');
  await finish('Save');
  for (const hidden of [false, true, true]) await add({ hidden });
  await press(page, 'Edit Hedge Poacher');
  await page.getByRole('spinbutton', { name: 'HP', exact: true }).fill('33');
  await finish('Save');
  await add({ hidden: false });
  const foes = () => page.locator('.sheet-cards > li').allInnerTexts();
  expect(await foes()).toEqual([
    expect.stringMatching(/^Hedge Poacher\s+33 HP/),
    expect.stringMatching(/Hedge Poacher \(2\).*hidden/is),
    expect.stringMatching(/^Hedge Poacher \(3\)(?!.*(33 HP|hidden))/is),
  ]);

  await follow(page, 'Rules');
  const bands = page.getByLabel('Lowest margin of each damage band');
  await bands.fill('1, 3, 6, 9');
  await bands.fill('1, 5');
  await page.getByText('has 4 damage numbers, but there are 2 bands').waitFor();
  await page.reload();
  expect(await bands.inputValue()).toBe('1, 3, 6, 9');
});
