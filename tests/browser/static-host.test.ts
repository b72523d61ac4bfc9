import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/browser.ts';
import { root } from '../support/cli.ts';
import { logOf, playToEnd, press, rig } from '../support/dock.ts';
import { FLAIL, importWeapons, verdict } from '../support/lab.ts';

/** A browser, and a host that knows only files and keeps the build under a sub-path. */
async function staticHost(settings = {}) {
  const host = Fastify({ forceCloseConnections: true });
  host.register(fastifyStatic, { root: join(root, 'dist/web'), prefix: '/games/quillon/' });
  const url = `${await host.listen({ host: '127.0.0.1', port: 0 })}/games/quillon/`;
  const browser = await launchChromium();
  onTestFinished(() => Promise.all([browser.close(), host.close()]));
  const context = await browser.newContext(settings);
  context.setDefaultTimeout(60_000);
  await rig(context, { pace: 'instant' });
  return { host, url, context, page: await context.newPage() };
}

test('the first screen, fonts and all, loads in under 150 kB compressed', async () => {
  const { url, page } = await staticHost({ serviceWorkers: 'block' });
  const loads = [];
  page.on('response', (response) => loads.push(response.body()));
  await page.goto(url);
  await page.getByText('Goblin ambush').waitFor();
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => document.fonts.ready);
  const bodies = await Promise.all(loads);
  expect(bodies.filter((body) => body.subarray(0, 4).toString() === 'wOF2')).toHaveLength(2);
  expect(bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0)).toBeLessThan(150_000);
});

test('the build installs under a sub-path, and plays a fight once its host is gone', async () => {
  const { host, url, context, page } = await staticHost({ reducedMotion: 'reduce' });
  await page.goto(url);
  const session = await context.newCDPSession(page);
  const manifest = await session.send('Page.getAppManifest');
  expect(manifest.errors).toEqual([]);
  const { start_url, icons } = JSON.parse(manifest.data);
  expect(new URL(start_url, manifest.url).href).toBe(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);

  await host.close();
  await session.send('Network.clearBrowserCache');
  await page.reload();
  for (const { src } of icons)
    expect(await page.evaluate(async (src) => (await fetch(src)).ok, src)).toBe(true);
  await press(page, 'Duel a bot');
  await playToEnd(page);
  expect(await logOf(page)).toContain('Victory');
});

test('the Lab reads a table and scores it once its host is gone', async () => {
  const { host, url, page } = await staticHost();
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await host.close();
  await importWeapons(page, FLAIL);
  expect((await verdict(page)).text).toContain('Too strong');
});
