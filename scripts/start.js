import { buildIfStale, installIfStale } from './setup.js';

installIfStale();
buildIfStale({ types: false });
// The server runs in this process, so that Ctrl-C and other signals reach it.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
