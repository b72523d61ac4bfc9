import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/chromium.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

const UNWANTED_FEATURES = [
  // For each window Chromium would load its address bar's two pages, which cost as much as ours.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // This list replaces Playwright's own, so it repeats those that bear on input, on plain HTTP,
  // and on keeping the browser off the network.
  'PaintHolding,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync',
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
];

export function launchChromium(args = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium is not installed. `npm test` installs it.');
  const lean = ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES}`];
  return chromium.launch({ executablePath, args: [...lean, ...args] });
}

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** What axe finds on a page, as readable lines. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(readFileSync(AXE, 'utf8'));
  return page.evaluate(async () => {
    // Describing every element that passes, and sending that back, is most of a full run.
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
}
