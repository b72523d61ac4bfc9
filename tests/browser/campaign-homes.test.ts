// A campaign lives in one place at a time, whichever tabs and devices look at it.
import { expect, test } from 'vitest';
import { LAPTOP, PHONE } from '../support/browser.ts';
import { sleepingTab, storedIn } from '../support/browser-storage.ts';
import { quillonJson } from '../support/cli.ts';
import { card, openFile, press, saved } from '../support/dock.ts';
import { goTo } from '../support/lab.ts';
import { faultsInBothThemes, HOME_NETWORK, useShared, visit } from '../support/table.ts';

let open: (device: object) => ReturnType<typeof visit>;
let server: { url: string; port: number; data: string };
useShared(({ browser, server: served }) => {
  server = served;
  const home = `http://${HOME_NETWORK}:${served.port}/`;
  open = (device) =>
    visit(browser, home, { device, expected: /Failed to load resource|WebSocket/ });
});

const start = {
  id: 'mill',
  name: 'The mill',
  ruleset: 'blood',
  party: [
    {
      name: 'Maren',
      id: 'm',
      hp: 20,
      initiative: 9,
      baseDefense: 1,
      weapons: ['Spear'],
      abilities: ['Potion'],
    },
    { name: 'Osk', id: 'o', hp: 12, initiative: 5, weapons: ['Axe'] },
  ],
  encounters: [{ name: 'The den', foes: [{ name: 'Rat', hp: 30, initiative: 1, damage: 1 }] }],
};

const dialog = (page) => page.getByRole('dialog');
const follow = (page, name) => page.getByRole('link', { name }).first().click();
const shows = (locator, text) =>
  expect.poll(() => locator.innerText(), { timeout: 30_000 }).toMatch(text);

async function restore(page, text) {
  await goTo(page, 'backup');
  await page.getByRole('heading', { name: 'Restore', exact: true }).waitFor();
  await openFile(page, 'backup.json', text);
  await press(page, /^Restore \d+ item/);
  await page.getByText(/^Restored \d+ item/).waitFor();
}

async function gameMaster() {
  const gm = await open(LAPTOP);
  const data = { log: { start, steps: [] }, table: null, copy: false };
  const items = [{ kind: 'campaign', id: 'mill', version: 3, data }];
  await restore(gm, {
    format: 'quillon-backup',
    version: 2,
    savedAt: new Date().toISOString(),
    items,
  });
  await goTo(gm, 'campaign/mill');
  return gm;
}

async function startFight(gm, where) {
  await press(gm, 'Start');
  await press(gm, where);
}

async function setHp(gm, fighter, hp) {
  await press(card(gm, fighter), fighter);
  await dialog(gm).getByLabel('HP', { exact: true }).fill(`${hp}`);
  await press(gm, 'Save changes');
  await dialog(gm).waitFor({ state: 'detached' });
}

async function win(gm) {
  await press(gm, 'Menu');
  await press(gm, 'End the fight');
  await press(gm, 'Victory for party');
  await press(gm, 'Back to the campaign');
  await gm.getByRole('region', { name: 'Party' }).waitFor();
}

async function share(gm) {
  await press(gm, 'Share');
  await press(gm, 'Share this fight');
}

async function join(link, name) {
  const phone = await open(PHONE);
  await phone.goto(link);
  await phone.getByLabel('Your name').fill(name);
  await press(phone, 'Join');
  return phone;
}

test('a campaign is shared mid-fight, run from a second device, recovered by the host and taken home', {
  timeout: 300_000,
}, async () => {
  const first = await gameMaster();
  await startFight(first, 'On this screen');
  await setHp(first, 'Maren', 15);
  await share(first);
  const label = await first.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  const invitation = label.replace('QR code for ', '');
  let ana = await join(invitation, 'Ana');
  await press(ana, 'Play Maren');
  await shows(card(ana, 'Maren'), /yours[\s\S]*15\/20|15\/20[\s\S]*yours/);
  await first.getByRole('radio', { name: 'Settings' }).check();
  await press(first, 'Run this table from another device');
  const link = await first.getByLabel('Game master’s link').inputValue();
  await press(dialog(first), 'Close');
  await win(first);
  await first.context().close();
  await ana.reload();
  await shows(ana.getByRole('region', { name: 'Your sheet' }), /15 of 20 HP[\s\S]*Base Defense 1/);
  expect(await faultsInBothThemes(ana)).toEqual([]);

  // The next evening, on a device that has never seen the campaign. Ana has a new phone too.
  const second = await open(PHONE);
  await second.goto(link);
  await follow(second, 'Open the campaign');
  await shows(card(second, 'Maren'), /15 of 20 HP/);
  await ana.context().close();
  ana = await join(invitation, 'Ana');
  await press(ana, 'I am Ana');
  await second.getByText('asks for the seats of Ana').waitFor();
  expect(await faultsInBothThemes(second)).toEqual([]);
  await press(second, 'Agree');
  await startFight(second, 'On everyone’s phone');
  await setHp(second, 'Maren', 9);
  await shows(card(ana, 'Maren'), /9\/20/);

  // That device is lost in the middle of the fight, with its page still open.
  const pass = await quillonJson(
    'tables',
    'pass',
    invitation.split('/').at(-1),
    '--data',
    server.data,
  );
  await second.getByRole('heading', { name: 'This table is closed to you' }).waitFor();
  const third = await open(LAPTOP);
  await third.goto(pass.link.replace('localhost', HOME_NETWORK));
  await follow(third, 'The mill');
  await press(third, 'Take it home');
  await press(dialog(third), 'Take it home');
  await ana.getByText('has taken the campaign home').waitFor();
  await follow(third, 'Go to the fight');
  await third.waitForURL(/#\/fight\//);
  await setHp(third, 'Maren', '-2');
  await win(third);
  await shows(card(third, 'Maren'), /7 of 20 HP/);
  await follow(third, 'History');
  await third.getByRole('button', { name: 'Step through The den' }).last().click();
  await press(third, 'Last step');
  await shows(card(third, 'Maren'), /15\/20/);
  await press(third, 'Back to the history');

  // Shared again from a fight on one screen, it finds its table, and Ana her seat.
  await goTo(third, 'campaign/mill');
  await startFight(third, 'On this screen');
  await share(third);
  await shows(card(ana, 'Maren'), /yours[\s\S]*7\/20|7\/20[\s\S]*yours/);
  await follow(third, 'The mill');
  await press(third, 'Don’t count it');
  await press(third, 'Leave it out');
  await ana.getByText('The party is between fights').waitFor();
});

test('no second tab, stale editor, look at the history or restored copy forks a campaign', async () => {
  const gm = await gameMaster();
  const editor = await sleepingTab(gm);
  await press(editor, 'Edit Maren');
  await startFight(gm, 'On this screen');
  await setHp(gm, 'Maren', 15);
  await win(gm);
  await press(dialog(editor), 'Save');
  await editor.getByText('Maren has changed meanwhile').waitFor();
  await editor.close();

  await press(gm, 'Undo');
  await follow(gm, 'Go to the fight');
  await press(gm, 'Back to the campaign');
  await press(gm, 'Edit Maren');
  await gm.getByLabel('Potion: used', { exact: true }).fill('1');
  await gm.getByLabel('Played by').selectOption('smart');
  await gm.getByLabel('Hidden from the other players').check();
  await press(dialog(gm), 'Save');
  await shows(card(gm, 'Maren'), /15 of 20 HP.*hidden.*smart bot[\s\S]*Potion: 1 used/);
  await press(gm, 'Undo');
  await shows(card(gm, 'Maren'), /15 of 20 HP · Spear · Potion\n/);

  await follow(gm, 'History');
  await press(gm, 'Step through The den');
  await press(gm, 'Back to the history');
  expect(Object.keys(await storedIn(gm)).filter((key) => key.startsWith('fight.'))).toEqual([]);

  await goTo(gm, 'campaign/mill');
  await startFight(gm, 'On this screen');
  await card(gm, 'Rat').waitFor();
  const other = await gm.context().newPage();
  await other.goto(gm.url());
  await card(other, 'Rat').waitFor();
  await share(gm);
  await other.getByRole('heading', { name: 'This fight has moved on' }).waitFor();

  // A backup whose campaign has gone another way comes in with no table, and in no fight.
  await goTo(gm, 'backup');
  const backup = JSON.parse((await saved(gm, () => press(gm, 'Back up everything'))).text);
  backup.items.find(({ kind }) => kind === 'campaign').data.log.steps[0].at = 1;
  await restore(gm, backup);
  const copy = JSON.parse((await storedIn(gm))['campaign.mill-copy1']).data;
  expect(copy).toMatchObject({
    table: null,
    copy: false,
    log: { start: { current: null, history: [{}] } },
  });
});

test('a copy that is ahead of its server is kept apart, and one that is cut off can be taken home', async () => {
  const gm = await gameMaster();
  await startFight(gm, 'On everyone’s phone');
  await card(gm, 'Rat').waitFor();
  await goTo(gm, 'backup');
  const backup = JSON.parse((await saved(gm, () => press(gm, 'Back up everything'))).text);
  const { log } = backup.items.find(({ kind }) => kind === 'campaign').data;
  log.steps.push({ kind: 'set', at: 1, encounters: [] });
  await restore(gm, backup);
  await goTo(gm, 'campaign/mill');
  await gm.getByText('is now a campaign apart, The mill (2)').waitFor();
  await gm.getByRole('article', { name: 'The den' }).waitFor();

  await gm.context().setOffline(true);
  await gm.getByText('The server does not answer').waitFor();
  await press(gm, 'Take it home');
  await press(dialog(gm), 'Take it home');
  await press(gm, 'Rest');
  await press(gm, 'Full rest');
  await gm.context().setOffline(false);
  await startFight(gm, 'On everyone’s phone');
  await card(gm, 'Rat').waitFor();
  expect(Object.keys(await storedIn(gm)).filter((key) => key.startsWith('pass.'))).toHaveLength(1);
});
