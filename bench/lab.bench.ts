// The Lab with 200 weapons, in real Chromium, beside an armory of 20.
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { findChromium } from '../scripts/chromium.js';
import { at } from '../src/core/lists.ts';
import { manyWeapons } from '../tests/support/many-weapons.ts';
import { milliseconds } from './measure.ts';
import { report } from './report.ts';

const site = { build: { outDir: '../../build/web' }, preview: { host: '127.0.0.1', port: 0 } };
await build(site);
const server = await preview(site);
const browser = await chromium.launch({ executablePath: findChromium() });

async function measure(weapons: number): Promise<{ rank: number; edit: number }> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const settle = async (): Promise<void> => {
    await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
  };
  await page.goto(`${at(server.resolvedUrls?.local ?? [], 0)}#/lab/blood/armory`);
  await page.getByLabel('Measured by').selectOption('starters');
  await page.getByRole('link', { name: 'Import' }).click();
  await page.getByLabel('Paste your tables').fill(manyWeapons(weapons));
  const save = page.getByText('Save to my armory');
  await save.waitFor();
  const began = performance.now();
  await save.click();
  await page.locator('.ranking-head h2').waitFor();
  const rank = performance.now() - began;

  await page.getByText('Club 1', { exact: true }).click();
  await page.locator('.verdict-words').waitFor();
  await settle();
  let top = 2;
  const edit = await milliseconds(
    async () => {
      await page.locator('[aria-label="Attack on a 6"]').fill(`${++top}`);
      await settle();
    },
    { seconds: 3 },
  );
  await page.close();
  return { rank, edit };
}

const [usual, large] = [await measure(20), await measure(200)];
for (const [key, name] of [
  ['rank', 'Save 200 Blood weapons and rank them against the starters'],
  ['edit', 'From a keystroke to the verdict, among 200 weapons'],
] as const) {
  const baseline = { name: '20 weapons', figure: usual[key] };
  report({ name, figure: large[key], unit: 'ms', baseline, ratioTarget: { atMost: 10 } });
}
await browser.close();
await server.close();
