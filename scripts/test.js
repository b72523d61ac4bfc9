import { buildIfStale, installIfStale, run } from './setup.js';

installIfStale();
buildIfStale({ types: true });
const { installChromium } = await import('./chromium.js');
installChromium();
run(process.execPath, 'node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2));
