import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { root, run } from './setup.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The Chromium on the PATH, or else the one that Playwright installed. */
export const findChromium = () => onPath(NAMES) ?? [chromium.executablePath()].find(existsSync);

/** Installs the system's Chromium package where that needs no password, or else Playwright's. */
export function installChromium() {
  if (findChromium()) return;
  console.log('Installing Chromium for the browser tests...');
  if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    const options = {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    };
    spawnSync('apt-get', ['update', '-qq'], options);
    spawnSync('apt-get', ['install', '-qq', '--yes', 'chromium'], options);
    if (findChromium()) return;
  }
  run(process.execPath, join(root, 'node_modules/playwright-core/cli.js'), 'install', 'chromium');
}
