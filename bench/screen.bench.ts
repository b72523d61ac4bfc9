// The Table at ten times the usual size, in real Chromium, beside a fight of the usual size.
import { chromium, type Page } from 'playwright-core';
import { build, preview } from 'vite';
import { findChromium } from '../scripts/chromium.js';
import { at, range } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import type { Ruleset } from '../src/core/ruleset.ts';
import { Match } from '../src/match/match.ts';
import { makeRecord } from '../src/match/record.ts';
import { rulesets } from '../src/rulesets/index.ts';
import { report } from './report.ts';

const TAPS = 60;

interface Size {
  readonly fighters: number;
  readonly weapons: number;
  readonly steps: number;
}

/** A fight among people that is `steps` old, and far from over. */
function recordOf(ruleset: Ruleset, { fighters, weapons, steps }: Size): string {
  const table = at(Object.values(ruleset.schema.starterWeapons), 0);
  const scenario = {
    ruleset: ruleset.id,
    weapons: Object.fromEntries(range(1, weapons).map((number) => [`Blade ${number}`, table])),
    fighters: ['Guard', 'Raider'].map((name) => ({
      name,
      count: fighters / 2,
      hp: 9000,
      weapons: ['Blade 1'],
    })),
  };
  const match = new Match(ruleset, scenario, { random: seededRandom(1) });
  while (match.revision < steps) {
    for (const { id, options } of match.requests()) {
      match.answer(id, { option: match.random.below(options.length) });
    }
  }
  return JSON.stringify(makeRecord(match));
}

/** Answers the dock again and again, and lets each new question be drawn. */
const tapAway = (page: Page): Promise<void> =>
  page.evaluate(async (taps) => {
    for (let tap = 0; tap < taps; tap++) {
      const button = document.querySelector<HTMLElement>(
        '.dock-body :is(.choice, .primary, .roll)',
      );
      if (button === null) throw new Error('The dock asks nothing.');
      button.click();
      await new Promise(requestAnimationFrame);
    }
  }, TAPS);

/** The processor time that the page's own thread spends on `work`: script, style and layout. */
async function millisecondsOf(page: Page, work: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await work();
  const { metrics } = await session.send('Performance.getMetrics');
  await session.detach();
  return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
}

const site = { build: { outDir: '../../build/web' }, preview: { host: '127.0.0.1', port: 0 } };
await build(site);
const server = await preview(site);
const browser = await chromium.launch({ executablePath: findChromium() });

async function measure(ruleset: Ruleset, size: Size): Promise<{ tap: number; reload: number }> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(at(server.resolvedUrls?.local ?? [], 0));
  const buffer = Buffer.from(recordOf(ruleset, size));
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'fight.json', mimeType: 'application/json', buffer });
  await page.locator('.dock').waitFor();
  const reload = await millisecondsOf(page, async () => {
    await page.reload();
    await page.locator('.dock').waitFor();
  });
  const tap = (await millisecondsOf(page, () => tapAway(page))) / TAPS;
  await page.close();
  return { tap, reload };
}

for (const ruleset of rulesets) {
  const usual = await measure(ruleset, { fighters: 10, weapons: 20, steps: 500 });
  const large = await measure(ruleset, { fighters: 100, weapons: 200, steps: 5000 });
  for (const key of ['tap', 'reload'] as const) {
    report({
      name: `${ruleset.id}, a ${key} with 100 fighters, 200 weapons and 5,000 steps`,
      figure: large[key],
      unit: 'ms',
      baseline: { name: 'a tenth of each', figure: usual[key] },
      ratioTarget: { atMost: 10 },
    });
  }
}
await browser.close();
await server.close();
