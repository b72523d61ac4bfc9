// Draws the app's icons and the pictures in docs/images from the built product.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { dock, nextQuestion, press, rig, takeStep } from '../tests/support/dock.ts';
import {
  FLAIL,
  goTo,
  importWeapons,
  region,
  reportOn,
  SLING,
  settled,
  verdict,
} from '../tests/support/lab.ts';
import { serve } from '../tests/support/server.ts';
import { findChromium } from './chromium.js';
import { root } from './setup.js';

const LAPTOP = { viewport: { width: 1280, height: 760 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const REPORT_MS = 600_000;
const ENCOUNTERS = {
  'The towpath': ['Ditch Robber', 'Gibbet Hound', 'Sluice Leech'],
  'The wheelhouse': ['Millstone Ogre'],
};

const data = mkdtempSync(join(tmpdir(), 'quillon-'));
const server = await serve(data);
const browser = await chromium.launch({ executablePath: findChromium() });

async function open(device, colorScheme, seed) {
  const context = await browser.newContext({ ...device, colorScheme, reducedMotion: 'reduce' });
  await rig(context, { seed, pace: 'instant' });
  const page = await context.newPage();
  await page.goto(server.url);
  return page;
}

async function shoot(page, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(root, 'docs/images', `${name}.png`) });
  await page.context().close();
}

/** Plays on, fight after fight, until the dock asks a question with all of `sights` on screen. */
async function playUntil(page, ...sights) {
  const inSight = async () =>
    (await Promise.all(sights.map((sight) => page.locator(sight).count()))).every(Boolean);
  for (await nextQuestion(page); !(await inSight()); await nextQuestion(page)) {
    if (await takeStep(page)) continue;
    await press(page, 'Fight again');
    await page.locator('.summary').waitFor({ state: 'detached' });
  }
}

async function drawIcons() {
  const page = await browser.newPage();
  const icon = readFileSync(join(root, 'src/web/public/icon.svg'), 'utf8');
  // To the edges, since each platform cuts its own corners.
  await page.setContent(`<body style="margin: 0; background: #1c1719">${icon}</body>`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: join(root, `src/web/public/icon-${size}.png`) });
  }
}

async function drawTable() {
  let page = await open(LAPTOP, 'light', 1);
  await page.getByText('Goblin ambush').waitFor();
  await shoot(page, 'table-home');

  page = await open(LAPTOP, 'light', 5);
  await press(page, /^Goblin ambush/);
  await playUntil(page, '.way-card.narrow-tables', '.token.shot:not(.done)', '.shield.raised');
  await shoot(page, 'table-blood');

  page = await open(LAPTOP, 'dark', 2);
  await press(page, /^The troll’s toll/);
  await playUntil(page, '.choice', '.exchange .hurt', '.fighter.out');
  await shoot(page, 'table-stamina');

  page = await open(PHONE, 'light', 3);
  await press(page, /^Spear against Axe/);
  await playUntil(page, '.way-card + .way-card', '.shield.raised');
  await shoot(page, 'phone-blood');

  page = await open(PHONE, 'dark', 4);
  await press(page, /^Sword against Greataxe/);
  await playUntil(page, '.exchange', '.amount');
  await press(dock(page), 'More');
  await press(dock(page), 'More');
  await shoot(page, 'phone-stamina');
}

async function drawLab() {
  let page = await open({ viewport: { width: 1280, height: 900 } }, 'light', 1);
  await importWeapons(page, FLAIL);
  await verdict(page);
  await press(page, 'Lock Attack on a 1');
  await press(page, 'Tune');
  await page.getByLabel('Apply answer 1').waitFor();
  await shoot(page, 'lab-editor');

  page = await open({ viewport: { width: 1280, height: 880 } }, 'dark', 1);
  await importWeapons(page, `${FLAIL}\n${SLING}`);
  await page.getByText('10 weapons').waitFor();
  await page.getByText('Saved 2').waitFor({ state: 'detached' });
  await shoot(page, 'lab-armory');

  page = await open({ viewport: { width: 1280, height: 800 } }, 'light', 1);
  await goTo(page, 'lab/blood/abilities');
  await page.getByRole('link', { name: /^Venom/ }).click();
  await region(page, 'Worth').getByText(/fires/).first().waitFor();
  await settled(page);
  await shoot(page, 'lab-ability');
}

async function drawReport() {
  const page = await open({ viewport: { width: 1280, height: 900 } }, 'light', 1);
  page.setDefaultTimeout(REPORT_MS);
  await reportOn(page, readFileSync(join(root, 'tests/fixtures/planted-rulebook.yaml'), 'utf8'));
  await page
    .getByRole('button', { name: /^Apply/ })
    .first()
    .waitFor();
  await settled(page);
  await shoot(page, 'lab-report');
}

async function drawCampaign() {
  const page = await open({ viewport: { width: 1280, height: 800 } }, 'light', 1);
  const dialog = page.getByRole('dialog');
  async function make(button, name, hp) {
    await press(page, button);
    if (hp) await page.getByLabel('HP', { exact: true }).fill(hp);
    await dialog.getByLabel('Name', { exact: true }).fill(name);
    await press(dialog, 'Save');
    await dialog.waitFor({ state: 'detached' });
  }
  await page.getByRole('link', { name: 'Campaigns' }).first().click();
  await make('Start a campaign', 'The drowned mill');
  for (const [name, hp] of Object.entries({ Maren: '14', Osk: '16', Wren: '10' })) {
    await make('Add a character', name, hp);
  }
  for (const [name, monsters] of Object.entries(ENCOUNTERS)) {
    await make('Prepare an encounter', name);
    await press(page, 'From the bestiary');
    for (const monster of monsters) await press(dialog.getByRole('list'), `Add ${monster}`);
    await page.locator('.dialog-actions').getByRole('button', { name: /^Add/ }).click();
    await dialog.waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Done' }).click();
  }
  await page.getByText('From 2,000 fights').nth(1).waitFor();
  await shoot(page, 'campaign');
}

try {
  await drawIcons();
  await drawTable();
  await drawLab();
  await drawReport();
  await drawCampaign();
} finally {
  await browser.close();
  await server.stop();
  rmSync(data, { recursive: true, force: true });
}
