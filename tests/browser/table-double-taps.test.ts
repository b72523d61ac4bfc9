import { expect, test } from 'vitest';
import { LAPTOP, PHONE } from '../support/browser.ts';
import { logOf, nextQuestion, openFile, press } from '../support/dock.ts';
import { useTable } from '../support/table.ts';

const visit = useTable();

const click = (page, x, y) => page.mouse.dblclick(x, y);
async function tap(page, x, y) {
  // The clock stands still, so that the taps are close together however busy the machine is.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x + 3, y + 2);
  await page.clock.resume();
}

test.each([
  ['tap', PHONE, tap],
  ['click', LAPTOP, click],
])('a double %s counts once, but on a stepper', async (_name, device, twice) => {
  const page = await visit({ device });
  await page.clock.install();
  const dialog = page.getByRole('dialog');
  const double = async (name, within = page) => {
    const button = within.getByRole('button', { name, exact: typeof name === 'string' }).first();
    await button.hover();
    const { x, y, width, height } = await button.boundingBox();
    await twice(page, x + width / 2, y + height / 2);
  };
  const names = ['Maren', 'Osk', 'Wren', 'Troll'];
  const fighters = names.map((name, place) => ({
    name,
    side: name === 'Troll' ? 'foes' : 'party',
    initiative: 9 - place,
    weapons: ['Axe'],
  }));
  await openFile(page, 'fight.yaml', { ruleset: 'blood', fighters });
  await double('Remove Osk');
  expect(await page.locator('.recruit strong').allInnerTexts()).toEqual(['Maren', 'Wren', 'Troll']);

  await press(page, 'Start the fight');
  const question = await nextQuestion(page);
  await double('Maren');
  await double('Lower HP', dialog);
  expect(await dialog.getByLabel('HP', { exact: true }).inputValue()).toBe('8');
  await double('Raise HP', dialog);
  await double('Done', dialog);
  await double('Menu');
  await double('Roll a check', dialog);
  await dialog.getByLabel('Check', { exact: true }).fill('1d6');
  await double('Roll', dialog);
  expect((await logOf(page)).match(/A roll of/g)).toHaveLength(1);
  expect([await dialog.count(), await nextQuestion(page)]).toEqual([0, question]);

  await page.goto(new URL('/#/', page.url()).href);
  await double(/^Delete Maren/);
  expect(await dialog.innerText()).toContain('Delete this fight?');
  await page.mouse.click(5, 5);
  await dialog.waitFor({ state: 'detached' });
  expect(await page.locator('.fight-list.saved li').count()).toBe(1);
});
