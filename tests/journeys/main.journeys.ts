import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ASKING, FIRST_ANSWER } from '../support/dock.ts';
import { bloodDuel, staminaDuel } from '../support/shared-table.ts';
import { KEY, serveBehindCaddy } from './caddy.ts';
import { BROWSERS, openDevice } from './device.ts';

const folder = mkdtempSync(join(tmpdir(), 'quillon-journeys-'));
let site: Awaited<ReturnType<typeof serveBehindCaddy>>;
beforeAll(async () => {
  site = await serveBehindCaddy(folder);
});
afterAll(async () => {
  await site?.stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const shows = (device, words, selector) => expect.poll(() => device.text(selector)).toMatch(words);

async function start(device, scenario) {
  await device.go(`${site.url}/#/`);
  await shows(device, /Join a table/);
  await device.openFile(fileOf('fight.yaml', JSON.stringify(scenario)));
  await device.press('Start the fight');
}

/** Gives the first answer to what the dock asks next. False once the fight is over. */
async function takeStep(device) {
  const step = () => device.run((asking) => document.querySelector(asking)?.dataset.step, ASKING);
  await expect.poll(step).toBeTruthy();
  const asked = await step();
  if (asked === 'end') return false;
  await device.click(FIRST_ANSWER);
  await expect.poll(step).not.toBe(asked);
  return true;
}

// Each journey goes on from those before it.
describe.each(Object.keys(BROWSERS))('%s, through Caddy with TLS under a sub-path', (name) => {
  let laptop: Awaited<ReturnType<typeof openDevice>>;
  let phone: typeof laptop;
  beforeAll(async () => {
    laptop = await openDevice(BROWSERS[name], { width: 1280, height: 900 });
    phone = await openDevice(BROWSERS[name], { width: 360, height: 820 });
    // As people type it, with no slash at its end.
    for (const device of [laptop, phone]) await device.go(site.url);
  });
  afterAll(() => Promise.all([laptop?.close(), phone?.close()]));
  afterEach(async ({ task }) => {
    if (!process.env.SCREENSHOTS) return;
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    for (const [kind, device] of Object.entries({ laptop, phone })) {
      const file = `${name} ${task.name} ${kind}.png`.replaceAll(' ', '-');
      writeFileSync(join(process.env.SCREENSHOTS, file), await device.screenshot());
    }
  });

  test('a duel against best play', async () => {
    const [maren, osk] = bloodDuel.fighters.map((fighter) => ({ ...fighter, hp: 6 }));
    await start(phone, { ruleset: 'blood', fighters: [maren, { ...osk, bot: 'best' }] });
    while (await takeStep(phone));
    await shows(phone, /Victory for (Maren|Osk)/, '.dock');
    await phone.reload();
    await shows(phone, /Victory for (Maren|Osk)/, '.dock');
  });

  test('joining by code', async () => {
    await start(laptop, staminaDuel);
    await laptop.press('Share');
    await laptop.press('Share this fight');
    await laptop.type('Key', KEY);
    await laptop.press('Make the table');
    await shows(laptop, site.url, '.invite');
    const code = await laptop.text('.join-code');
    await laptop.press('Close');
    await phone.go(`${site.url}/#/`);
    await phone.press('Join a table');
    await phone.type('Code', code.toLowerCase());
    await phone.type('Your name', 'Ada');
    await phone.click('button[type=submit]');
    await phone.press('Play Maren');
    await shows(phone, /your turn/i, '.dock');
    await shows(laptop, /Ada/);
  });

  test('a sealed bid', async () => {
    const END_KEY = '\uE010';
    await phone.keys('.dock input[type=range]', END_KEY);
    await takeStep(phone);
    await shows(phone, /4/, '.sealed');
    await phone.reload();
    await shows(phone, /4/, '.sealed');
    expect(await laptop.run(() => document.body.textContent)).not.toMatch(/Maren spends/);
    await laptop.run(() => performance.clearResourceTimings());
    await takeStep(laptop);
    for (const device of [laptop, phone]) await shows(device, /Maren\s+spent 4/, '.stage');
    const fetched = await laptop.run(() =>
      performance.getEntriesByType('resource').map((entry) => entry.name),
    );
    // The pick went by HTTP, and the reveal came by WebSocket.
    expect(fetched.join()).toContain('/picks');
    expect(fetched.join()).not.toContain('polling');
  });

  test('importing weapons', async () => {
    await laptop.go(`${site.url}/#/lab/blood/import`);
    await shows(laptop, /Paste your tables/);
    await laptop.openFile(
      fileOf('mine.csv', 'd6,Flail\n1,1/0\n2,2/0\n3,4/1\n4,5/1\n5,7/2\n6,9/2\n'),
    );
    await laptop.press('Save to my armory');
    await shows(laptop, /Too strong/);
    await laptop.go(`${site.url}/#/lab/blood/armory`);
    await shows(laptop, /Flail[^%]+\d%/, '.ranking');
  });

  test('the report, with a finding', async () => {
    await laptop.press('Report');
    await shows(laptop, /Flail is too strong/, 'main');
  });

  test('a backup, restored in another browser', async () => {
    await laptop.go(`${site.url}/#/backup`);
    // WebDriver has no way to take a download, so the file is caught as it is handed over.
    await laptop.run(() => {
      const addressFor = URL.createObjectURL;
      URL.createObjectURL = (file) => {
        file.text().then((text) => Object.assign(window, { savedText: text }));
        return addressFor(file);
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await laptop.press('Back up everything');
    const savedText = () => laptop.run(() => window.savedText);
    await expect.poll(savedText).toBeTruthy();
    await phone.go(`${site.url}/#/backup`);
    await shows(phone, /Open a backup/);
    await phone.openFile(fileOf('backup.json', await savedText()));
    await phone.press('Restore ');
    await shows(phone, /Restored \d+ item/);
    await phone.go(`${site.url}/#/lab/blood/armory`);
    await shows(phone, /Flail/, '.ranking');
  });
});
