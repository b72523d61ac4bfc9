import { describe, expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import {
  answering,
  card,
  dock,
  logOf,
  nextQuestion,
  playToEnd,
  press,
  startScenario,
  takeStep,
} from '../support/dock.ts';
import { useTable } from '../support/table.ts';

const visit = useTable();
const game = (page, name) => page.getByRole('region', { name, exact: true });
const typeDice = async (page, ...faces) => {
  for (const [index, face] of faces.entries()) {
    await dock(page).getByRole('spinbutton').nth(index).fill(String(face));
  }
  await press(page, 'Use these dice');
};
const lit = (table) => table.locator('td[aria-current=true]').allInnerTexts();

describe.each(['Blood', 'Stamina'])('%s', (ruleset) => {
  test('a duel against a bot starts in one click and is played to the end on a phone', async () => {
    const page = await visit({ device: PHONE });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await press(game(page, ruleset), 'Duel a bot');
    do {
      await nextQuestion(page);
      const { y, height } = await dock(page).boundingBox();
      expect(Math.round(y + height)).toBe(PHONE.viewport.height);
      expect(await page.getByText('Pass the device').count()).toBe(0);
    } while (await takeStep(page));
    const summary = page.getByRole('region', { name: 'Summary' });
    const [, winner] = /Victory for (\w+)\.$/.exec((await logOf(page)).trim());
    const deeds = summary.getByRole('row', { name: winner }).getByRole('cell');
    expect(await deeds.last().innerText()).toBe('1');
    expect(await card(page, winner === 'Osk' ? 'Maren' : 'Osk').innerText()).toContain('down');
  });

  test('a duel for two is played to the end by keyboard alone', async () => {
    const page = await visit();
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    const duel = ruleset === 'Blood' ? 'Spear against Axe' : 'Sword against Greataxe';
    await page.getByText(duel).waitFor();
    while (!(await focused()).startsWith(duel)) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    const byKeyboard = async (step) => {
      if (step.endsWith('extra')) await page.keyboard.press('ArrowRight');
      await page.keyboard.press('Enter');
    };
    while (await answering(page, byKeyboard));
    expect(await focused()).toBe('Fight again');
    expect(await logOf(page)).toMatch(ruleset === 'Blood' ? /Victory/ : /adds 1.*Victory/s);
  });
});

test('Blood: real dice give a card for each way to assign them, which lights the table', async () => {
  const page = await visit();
  await startScenario(page, {
    ruleset: 'blood',
    fighters: [
      { name: 'Maren', initiative: 5, weapons: ['Shortsword'] },
      { name: 'Osk', initiative: 3, weapons: ['Shortsword', 'Shortsword'] },
    ],
  });
  await page.getByRole('switch', { name: 'Real dice' }).click();
  await press(page, /^Attack Osk/);
  await typeDice(page, 3, 7);
  expect(await nextQuestion(page)).toMatch(/real$/);
  await typeDice(page, 3, 6);
  expect(await page.locator('.way').allInnerTexts()).toEqual([
    'Deal 4, Defense 1',
    'Deal 3, Defense 2',
  ]);
  expect(await lit(page.getByRole('table', { name: '6 to Attack' }))).toEqual(['4', '1']);
  await press(page, /^Deal 4, Defense 1/);
  expect(await card(page, 'Osk').innerText()).toContain('6/10');
  expect(await card(page, 'Maren').getByRole('img', { name: 'Defense 1' }).count()).toBe(1);

  await press(page, /^Attack Maren/);
  for (const face of [4, 5, 2, 6]) await press(dock(page), `${face} on a d6`);
  expect(await page.locator('.way').count()).toBe(8);
  await page
    .getByRole('button', { name: /^Deal 2, Defense 1/ })
    .first()
    .hover();
  expect(await lit(page.locator('.hands'))).toEqual(['3', '1']);
  await press(page, /^Deal 3, Defense 2/);

  await press(page, /^Attack Osk/);
  await press(page, 'Roll for me');
  expect(await nextQuestion(page)).toMatch(/assign$/);
});

test('Blood: a shot waits on the track at its count, and is spoiled by a mark as moved', async () => {
  const page = await visit({ dice: 'real' });
  await startScenario(page, {
    ruleset: 'blood',
    options: { shotSpoiledBy: ['moved'] },
    fighters: [
      { name: 'Wren', initiative: 5, weapons: ['Longbow'] },
      { name: 'Guard', initiative: 4, weapons: ['Spear'] },
    ],
  });
  await press(page, /^Attack Guard/);
  await typeDice(page, 3, 4);
  await press(page, /^Attack 5, Aim −2/);
  expect(await page.locator('.place').last().innerText()).toMatch(/^3\s+Wren’s shot\s+5 at Guard$/);
  await press(page, 'Guard');
  await press(page, 'Mark as moved');
  await expect.poll(() => logOf(page)).toContain('is spoiled: the target moved');
  expect(await page.locator('.shot').count()).toBe(0);
});

test('Blood: a group of monsters takes its turns in one tap, each at its own count', async () => {
  const page = await visit();
  await startScenario(page, {
    ruleset: 'blood',
    fighters: [
      { name: 'Maren', side: 'party', hp: 50, initiative: 3, weapons: ['Axe'] },
      { name: 'Osk', side: 'party', hp: 50, initiative: 0, weapons: ['Axe'] },
      { name: 'Goblin', side: 'foes', count: 3, initiative: 5, damage: '1d4' },
      { name: 'Straggler', side: 'foes', initiative: 1, damage: '1d4' },
    ],
  });
  const asked = (name) => dock(page).getByRole('heading', { name }).waitFor();
  const attacks = async () => (await logOf(page)).match(/(?<=attacks )\w+/g);
  await press(page, 'All 4 attack');
  await asked('Maren');
  expect(await attacks()).toEqual(['Maren', 'Osk', 'Maren']);
  await page.reload();
  await press(page, 'Wait');
  await asked('Osk');
  expect(await attacks()).toHaveLength(4);
  await press(page, 'Wait');
  await page.getByLabel('All on one target').check();
  await press(page, /^Attack Osk/);
  await asked('Maren');
  expect((await attacks()).slice(4)).toEqual(['Osk', 'Osk', 'Osk']);
});

test('Stamina: secret picks pass behind a cover, survive a reload, and are revealed as a sum', async () => {
  const page = await visit({ dice: 'real' });
  await press(page, /^Sword against Greataxe/);
  const seal = async (amount) => {
    await press(page, 'I have it');
    await page.getByRole('slider').fill(String(amount));
    const reading = await dock(page).innerText();
    await press(page, /^Seal/);
    return reading;
  };
  await seal(4 + 2);
  await page.reload();
  expect(await dock(page).innerText()).toMatch(/pass the device to\s+Osk/i);
  expect(await seal(4)).toMatch(/4 initiative/);
  expect(await page.getByRole('list', { name: 'Bid order' }).innerText()).toMatch(
    /^6\s+Maren\s+holds/,
  );
  expect(await card(page, 'Maren').getByRole('img', { name: '8 of 10 stamina' }).count()).toBe(1);

  await press(page, /^Attack Osk/);
  await press(page, /^Active defense/);
  // +4 and 3 against +2 and 1 hits on 108 of 144 rolls.
  expect(await seal(3)).toContain('75% to hit');
  // +4 against +2 and 2 hits on 66.
  expect(await seal(1)).toContain('46% to be hit');
  await typeDice(page, 9);
  await typeDice(page, 7);
  const reveal = page.getByRole('region', { name: 'Latest reveal' });
  expect(await reveal.innerText()).toMatch(/= 16.*= 11.*margin \+5/s);
  expect(await lit(reveal)).toEqual(['5']);
  expect(await card(page, 'Osk').innerText()).toContain('9/14');
});

test('Stamina: the page after a sealed pick is the same whatever was picked', async () => {
  const pages = [];
  for (const amount of ['0', '8']) {
    const page = await visit();
    await press(page, /^Sword against Greataxe/);
    await press(page, 'I have it');
    await page.getByRole('slider').fill(amount);
    await press(page, /^Seal/);
    const covered = await page.locator('main').innerHTML();
    await press(page, 'I have it');
    pages.push([
      covered,
      await page.locator('main').innerHTML(),
      await page.getByRole('slider').inputValue(),
    ]);
  }
  expect(pages[0]).toEqual(pages[1]);
});

test('Stamina: one person who plays a whole side, or a group, is not asked to pass the device', async () => {
  const page = await visit();
  await press(page, /^The troll’s toll/);
  await page.getByLabel('One person plays all of party').check();
  const covers = [];
  while (!(await nextQuestion(page)).endsWith('action')) {
    if ((await nextQuestion(page)).endsWith('cover')) {
      covers.push((await dock(page).getByRole('heading').innerText()).split('\n').at(-1));
    }
    await takeStep(page);
  }
  expect(covers).toEqual(['party', 'Bandit', 'Troll']);
});

test('Stamina: tied bids are revealed in the order that the tie was broken', async () => {
  const page = await visit();
  const weapons = ['Knife'];
  await startScenario(page, {
    ruleset: 'stamina',
    fighters: [
      { name: 'Maren', weapons },
      { name: 'Rat', count: 5, weapons },
    ],
  });
  while (!(await nextQuestion(page)).endsWith('action')) await takeStep(page);
  const track = await page.locator('.token').allInnerTexts();
  expect(await page.locator('.bids strong').allInnerTexts()).toEqual(
    track.map((token) => token.split('\n')[0]),
  );
});

test('neither a double tap nor a held key carries over into the next question', async () => {
  const page = await visit();
  await page.clock.install();
  await press(page, /^Sword against Greataxe/);
  await nextQuestion(page);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.getByRole('button', { name: 'I have it' }).dblclick();
  expect(await nextQuestion(page)).toBe('0.0 bid');
  await page.getByRole('slider').focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  expect(await nextQuestion(page)).toBe('0.1 cover');
});

test('a turn given up carries a note and a check', async () => {
  const page = await visit({ dice: 'real' });
  await press(page, /^Spear against Axe/);
  await press(page, 'Other action');
  await page.getByLabel('Note').fill('<b>Pulls</b> the lever');
  await page.getByLabel('Check, if any').fill('2d6+1>=8');
  await press(page, 'Do it, and wait');
  for (const face of [3, 4]) await press(page.getByRole('dialog'), `${face} on a d6`);
  await expect
    .poll(() => logOf(page))
    .toMatch(
      /Maren: <b>Pulls<\/b> the lever\s+Maren rolls 2d6\+1>=8: 8 .* Success\.\s+Maren waits/,
    );
});

test('bots wait to be followed, skip ahead when asked, and pause after an undo', async () => {
  const page = await visit({ pace: 'steady' });
  await page.clock.install();
  await startScenario(page, {
    ruleset: 'blood',
    fighters: [
      { name: 'Maren', hp: 50, initiative: 5, weapons: ['Spear'] },
      { name: 'Osk', initiative: 3, damage: '1d6', bot: 'smart' },
    ],
  });
  await nextQuestion(page);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, 'Wait');
  await page.clock.runFor(300);
  expect((await logOf(page)).split('Maren waits.').at(-1)).not.toContain('Osk');
  await press(page, 'Skip ahead');
  await page.clock.runFor(100);
  expect(await nextQuestion(page)).toMatch(/turn$/);

  await page.clock.resume();
  await press(page, 'Menu');
  await press(page, 'Step through');
  await press(page, 'Previous step');
  await press(page, 'Rewind the fight to this step');
  await page.getByText('The bots are paused').waitFor();
  await page.clock.runFor(10_000);
  await press(page, 'Play on');
  expect(await nextQuestion(page)).toMatch(/turn$/);
});

test('the best bot thinks on a worker', async () => {
  const page = await visit();
  await startScenario(page, {
    ruleset: 'stamina',
    fighters: ['Maren', 'Osk'].map((name) => ({ name, weapons: ['Arming Sword'], bot: 'best' })),
  });
  await playToEnd(page);
  expect(page.workers().map((worker) => worker.url())).toContainEqual(
    expect.stringContaining('bots.worker'),
  );
  expect(await logOf(page)).toContain('Victory');
});
