import { expect, test } from 'vitest';
import { LAPTOP, PHONE } from '../support/browser.ts';
import { nextQuestion, playToEnd, press, startScenario, takeStep } from '../support/dock.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const visit = useTable();

/** Gives a function that checks the screen as it stands, and the faults so far by screen. */
function auditor(page) {
  const faults = {};
  const audit = async (screen, closeAfter = false) => {
    const found = await faultsInBothThemes(page);
    if (found.length > 0) faults[screen] = found;
    if (closeAfter) await page.keyboard.press('Escape');
  };
  return { audit, faults };
}

test('axe finds nothing on the first page or in the builder', async () => {
  const page = await visit({ device: PHONE });
  const { audit, faults } = auditor(page);
  await press(page, /^The crypt/);
  await nextQuestion(page);
  await page.goBack();
  await page.getByText('Carry on').waitFor();
  await audit('first page');
  await press(page, /^Delete/);
  await audit('delete a fight', true);
  for (const ruleset of ['Blood', 'Stamina']) {
    await press(page.getByRole('region', { name: ruleset }), 'How to play');
    await audit(`how to play ${ruleset}`, true);
    await page.getByRole('link', { name: `Build a ${ruleset} fight` }).click();
    await page.getByRole('heading', { name: 'Options' }).waitFor();
    await audit(`${ruleset} builder`);
    await press(page, 'Add to foes');
    await audit(`${ruleset} fighter editor`, true);
    await page.goBack();
  }
  await page.goto(`${page.url()}#/fight/none`);
  await page.getByText('No such fight').waitFor();
  await audit('dead end');
  expect(faults).toEqual({});
});

test.each([
  ['phone', PHONE, ['Shortsword', 'Shield']],
  ['laptop', LAPTOP, ['Longbow']],
])('axe finds nothing in a Blood fight on a %s', async (_, device, weapons) => {
  const page = await visit({ device, dice: 'real' });
  const { audit, faults } = auditor(page);
  await startScenario(page, {
    ruleset: 'blood',
    fighters: [
      { name: 'Maren of the Long and Winding Name', hp: 40, initiative: 6, weapons },
      { name: 'Goblin', side: 'foes', count: 2, hp: 2, initiative: 5, damage: '1d4' },
    ],
  });
  await takeStep(page);
  await audit('real dice');
  await press(page, 'Roll for me');
  await audit('assign');
  await takeStep(page);
  await audit('turn');
  await page.getByRole('switch').click();
  await playToEnd(page);
  await audit('summary');
  await press(page, 'Step through');
  await press(page, 'Next step');
  await audit('step through');
  expect(faults).toEqual({});
});

test('axe finds nothing in a Stamina fight, or in the game master’s dialogs', async () => {
  const page = await visit({ device: PHONE });
  const { audit, faults } = auditor(page);
  await startScenario(page, {
    ruleset: 'stamina',
    fighters: ['Maren', 'Osk'].map((name) => ({ name, hp: 50, weapons: ['Knife', 'Bow'] })),
  });
  const seen = new Set();
  while (seen.size < 6) {
    const kind = (await nextQuestion(page)).split(' ').at(-1);
    const screen = (await page.locator('.exchange .outcome').count()) > 0 ? 'reveal' : kind;
    if (!seen.has(screen)) await audit(screen);
    seen.add(screen);
    await takeStep(page);
  }
  await press(page, 'Maren');
  await audit('fighter', true);
  await press(page, 'Menu');
  await audit('menu', true);
  for (const item of ['Roll a check', 'End the fight']) {
    await press(page, 'Menu');
    await press(page, item);
    await audit(item, true);
  }
  expect([...seen]).toEqual(['cover', 'bid', 'action', 'defense', 'extra', 'reveal']);
  expect(faults).toEqual({});
});

test('dice tumble unless less motion is asked for, and a chosen theme is remembered', async () => {
  const page = await visit();
  const tumble = () =>
    page
      .locator('.die.thrown')
      .first()
      .evaluate((die) => getComputedStyle(die).animationDuration);
  expect(await tumble()).toBe('0s');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await tumble()).toBe('0.38s');
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await ground();
  await press(page, 'Use the dark theme');
  await page.reload();
  await page.getByRole('button', { name: 'Use the light theme' }).waitFor();
  expect(await ground()).not.toBe(light);
});

test('on a phone the summary breaks no name, at any size of text', async () => {
  const page = await visit({ device: PHONE });
  const fighters = ['Necromancer', 'Hobgoblin Quartermaster'].map((name, initiative) => ({
    name,
    initiative,
    damage: 5,
    bot: 'smart',
  }));
  await startScenario(page, { ruleset: 'blood', fighters });
  await page.getByRole('rowheader').first().waitFor();
  const names = page.locator('.summary :is(h2, tbody th)');
  for (const size of ['100%', '130%', '200%']) {
    await page.evaluate(
      (size) => document.documentElement.style.setProperty('font-size', size),
      size,
    );
    const broken = await names.evaluateAll((cells) =>
      cells.flatMap(({ firstChild: text }) =>
        [...text.data.matchAll(/\w+/g)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1 ? word : [];
        }),
      ),
    );
    const spills = await page
      .locator('.summary, .fight-bar')
      .evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));
    expect({ size, broken, spills }).toEqual({ size, broken: [], spills: false });
  }
});
