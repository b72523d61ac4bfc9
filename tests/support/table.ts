import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { accessibilityFaults, LAPTOP, launchChromium } from './browser.ts';
import { rig } from './dock.ts';
import { serve } from './server.ts';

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

/** A name for this machine that is not `localhost`, so pages get no more than plain HTTP allows. */
export const HOME_NETWORK = 'table.test';

/** Each is started when a file first asks for it, and serves every later file on that worker. */
const shared = test
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads from it which fixtures this needs.
  .extend('browser', { scope: 'worker' }, async ({}, { onCleanup }) => {
    const rules = `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`;
    const browser = await launchChromium(['--no-proxy-server', rules]);
    onCleanup(() => browser.close());
    return browser;
  })
  // biome-ignore lint/correctness/noEmptyPattern: As above.
  .extend('server', { scope: 'worker' }, async ({}, { onCleanup }) => {
    const data = mkdtempSync(join(tmpdir(), 'quillon-'));
    const server = await serve(data);
    onCleanup(async () => {
      await server.stop();
      rmSync(data, { recursive: true, force: true });
    });
    return { ...server, data };
  });

/** Hands the shared browser and server to `take`, before the file's first test. */
export const useShared = (take) =>
  shared.beforeAll(async ({ browser, server }) => void (await take({ browser, server })));

/** Gives the tests of a file their way to `visit` the shared server. */
export function useTable() {
  let open: (settings: object) => ReturnType<typeof visit>;
  useShared(({ browser, server }) => {
    open = (settings) => visit(browser, `http://${HOME_NETWORK}:${server.port}/`, settings);
  });
  return (settings = {}) => open(settings);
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
