import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { accessibilityFaults, LAPTOP, launchChromium } from './browser.ts';
import { rig } from './dock.ts';
import { type Served, serve } from './server.ts';

/** A fresh device on the first page. The test fails if it logs an error, as a CSP breach does. */
export async function visit(browser, url, { device = LAPTOP, expected = /^$/, ...settings } = {}) {
  const context = await browser.newContext({
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...device,
  });
  context.setDefaultTimeout(60_000);
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().stack));
  context.on('console', (message) => {
    // Over plain HTTP the browser says that it ignores some of the server's headers.
    const ignored = /untrustworthy/.test(message.text());
    if (message.type() === 'error' && !ignored) errors.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !expected.test(error))).toEqual([]);
  });
  await rig(context, { pace: 'instant', ...settings });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/**
 * Gives the tests of a file one server and one browser, and returns their way to `visit` it. The
 * server goes by a name other than localhost, so pages get no more than plain HTTP allows.
 */
export function useTable() {
  const data = mkdtempSync(join(tmpdir(), 'quillon-'));
  let server: Served;
  let browser: Browser;
  beforeAll(async () => {
    server = await serve(data);
    browser = await launchChromium([
      '--no-proxy-server',
      '--host-resolver-rules=MAP table.test 127.0.0.1',
    ]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    rmSync(data, { recursive: true, force: true });
  });
  return (settings = {}) => visit(browser, `http://table.test:${server.port}/`, settings);
}

/** What axe finds in the light theme and in the dark, and whether the page is too wide. */
export async function faultsInBothThemes(page) {
  const faults = [];
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    faults.push(...(await accessibilityFaults(page)).map((fault) => `${colorScheme} ${fault}`));
  }
  const overflowing = await page
    .locator('html, .fight-body, .fight-field, .dock-body, dialog')
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className),
    );
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  if (width > page.viewportSize().width) faults.push(`the page is ${width} wide`);
  return [...faults, ...overflowing.map((name) => `"${name}" scrolls sideways`)];
}
