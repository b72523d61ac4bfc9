import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { storedIn, tokenIn } from '../support/browser-storage.ts';
import { dock, openFile, playToEnd, press, saved, takeStep } from '../support/dock.ts';
import { addRulebook, follow, goTo, region } from '../support/lab.ts';
import { recordOf } from '../support/playtests.ts';
import { faultsInBothThemes, useTable } from '../support/table.ts';

const open = useTable();

const rules = {
  ruleset: 'blood',
  baseline: { hp: 3 },
  classes: { Knight: [{ weapons: ['Spear'] }], Reaver: [{ weapons: ['Axe'] }], Monk: [{}] },
};

const card = (page) => region(page, 'Playtests');
const shows = (page, text) =>
  expect.poll(() => card(page).innerText(), { timeout: 60_000 }).toMatch(text);

async function designer() {
  const page = await open();
  await goTo(page, 'lab/blood/import');
  await page.getByLabel('Paste your tables').waitFor();
  await openFile(page, 'game.json', { ...rules, name: 'Small Wars' });
  await addRulebook(page);
  await follow(page, 'Report');
  return page;
}

/** Gives a browser a campaign with one fight behind it, as a restored backup would. */
async function withCampaign(page) {
  const fighters = [
    { name: 'Ada Secret', class: { Knight: 1 }, notes: 'A secret note' },
    { name: 'Bo Secret', class: { Reaver: 1 } },
  ];
  const record = JSON.stringify(recordOf({ ...rules, fighters }));
  const history = [
    { encounter: 'The den', at: Date.now(), outcome: 'won', rounds: 1, down: [], record },
  ];
  const start = { ...rules, id: 'mill', name: 'The mill', party: [], encounters: [], history };
  const data = { log: { start, steps: [] }, table: null, copy: false };
  const items = [{ kind: 'campaign', id: 'mill', version: 4, data }];
  const savedAt = new Date().toISOString();
  await goTo(page, 'backup');
  await page.getByRole('heading', { name: 'Restore', exact: true }).waitFor();
  await openFile(page, 'backup.json', { format: 'quillon-backup', version: 2, savedAt, items });
  await press(page, /^Restore \d+ item/);
  await page.getByText(/^Restored \d+ item/).waitFor();
}

test('a group gets the game by one link, and sends its fights back as one file', {
  timeout: 300_000,
}, async () => {
  const lab = await designer();
  await press(lab, 'Invite a group');
  const link = await lab.getByRole('dialog').getByLabel('Link').inputValue();
  await press(lab, 'Close');

  // One fight on a phone, one at a shared table, one in a campaign, and one of another game.
  const group = await open({ device: PHONE });
  await group.goto(link);
  await group.getByRole('heading', { name: 'Playtest Small Wars' }).waitFor();
  expect(await faultsInBothThemes(group)).toEqual([]);
  await press(group, 'Duel a bot');
  await playToEnd(group);
  await dock(group).getByRole('button', { name: 'Save my fights of Small Wars' }).waitFor();
  await group.goBack();
  await group.reload();
  await press(group, 'Duel a friend');
  await press(group, 'Share');
  await press(group, 'Share this fight');
  await group.getByRole('img', { name: /^QR code/ }).waitFor();
  await press(group.getByRole('dialog'), 'Close');
  for (let step = 0; step < 3; step++) await takeStep(group);
  const token = await tokenIn(group, group.url().split('/').at(-2), 'gm');
  await withCampaign(group);
  await goTo(group, '');
  await press(group, 'Duel a bot');
  await takeStep(group);

  await goTo(group, '');
  const file = await saved(group, () => press(group, 'Save my fights'));
  expect(file.name).toBe('small-wars.playtest.json');
  expect(JSON.parse(file.text).records).toHaveLength(3);
  expect(file.text).not.toMatch(/secret|Challenger|Rival/i);
  expect(file.text).not.toContain(token);
  const books = Object.keys(await storedIn(group)).filter((key) => key.startsWith('rulebook.'));
  expect(books).toHaveLength(1);

  await openFile(lab, file.name, file.text);
  await shows(lab, /only 3 fights[\s\S]*Classes that no fight had: Monk\./);
  expect(await card(lab).innerText()).not.toContain('older or different version');
  expect(await faultsInBothThemes(lab)).toEqual([]);
  const page = await saved(lab, () => press(lab, 'Save as a page'));
  expect(page.text).toContain('This rests on only 3 fights');
});

test('a campaign’s history and this browser’s fights count once, and a bad file loses neither', async () => {
  const lab = await designer();
  await withCampaign(lab);
  await goTo(lab, 'lab/blood/report');
  await press(lab, 'Add the history of The mill');
  await press(lab, 'Add this browser’s fights');
  await shows(lab, /only 1 fight,[\s\S]*1 record was left out, as it is a repeat/);
  await openFile(lab, 'cut.json', '{"format":"quillon-playtest","vers');
  await lab.getByText(/cut\.json\s+This is damaged or cut short/).waitFor();
  await press(lab, 'Leave out The mill');
  await shows(lab, /only 1 fight,(?![\s\S]*a repeat)/);
});
