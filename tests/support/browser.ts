import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/chromium.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

export function launchChromium(args = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium is not installed. `npm test` installs it.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', ...args] });
}

/** What axe finds on a page, as readable lines. */
export async function accessibilityFaults(page) {
  // Legacy mode differs only for frames, of which there are none, and spares a new tab a run.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}
