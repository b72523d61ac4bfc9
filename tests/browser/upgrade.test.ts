import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../support/cli.ts';
import { dock, openFile, startScenario } from '../support/dock.ts';
import { bloodDuel } from '../support/shared-table.ts';
import { HOME_NETWORK, useShared, visit } from '../support/table.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

let browser: object;
useShared((shared) => ({ browser } = shared));

/** A host that can `upgrade`, after which every script has another name and the old names are gone. */
async function openOnHost(name) {
  let isUpgraded = false;
  const host = createServer(async ({ url }, response) => {
    const path = url === '/' ? '/index.html' : url.replace('.next.js', '.js');
    const isGone = isUpgraded && /^\/assets\/.*\.js$/.test(url) && path === url;
    const file = await readFile(join(root, 'dist/web', path)).catch(() => null);
    if (file === null || isGone) return response.writeHead(404).end();
    const renamed = () =>
      `${file}`
        .replaceAll(/(-[\w-]{8})\.js/g, '$1.next.js')
        .replaceAll(/("revision":"|revision:")/g, '$1next');
    const type = TYPES[extname(path)];
    response.writeHead(200, { 'content-type': type ?? 'text/plain', 'cache-control': 'no-store' });
    response.end(isUpgraded && type ? renamed() : file);
  });
  await new Promise((listening) => host.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void host.close());
  const url = `http://${name}:${host.address().port}/`;
  const page = await visit(browser, url, {
    expected: /404|may have been updated/,
    device: { serviceWorkers: 'allow' },
  });
  await page.getByText('Goblin ambush').waitFor();
  return { page, upgrade: () => (isUpgraded = true) };
}

const builds = (page) => page.evaluate(async () => (await caches.keys()).length);
const script = (page) => page.locator('script[type=module]').getAttribute('src');

test('an open page goes on through an upgrade, and its files are dropped once it is reloaded', async () => {
  const { page, upgrade } = await openOnHost('localhost');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.reload();
  upgrade();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.getByText('Quillon has been updated').waitFor();
  await startScenario(page, bloodDuel);
  expect([await script(page), await builds(page)]).toEqual([
    expect.not.stringContaining('next'),
    2,
  ]);

  await page.reload();
  await dock(page).waitFor();
  expect(await script(page)).toContain('.next.js');
  await expect.poll(() => builds(page)).toBe(1);
});

test('over plain HTTP, it says what to do, and takes up the new build on the way to another page', async () => {
  const { page, upgrade } = await openOnHost(HOME_NETWORK);
  upgrade();
  await openFile(page, 'fight.yaml', bloodDuel);
  await page.getByText('It may have been updated').waitFor();
  await page.getByRole('link', { name: 'Join a table' }).click();
  await page.getByLabel('Code').waitFor();
  expect(await script(page)).toContain('.next.js');
});
