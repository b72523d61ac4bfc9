import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (file: string): string => fileURLToPath(new URL(`src/${file}`, import.meta.url));

/** The tests that need no build, no network and no browser. */
const UNIT = ['src/**/*.test.ts', 'tests/{conformance,kept-dice,rebalanced-armory}.test.ts'];
const BROWSER = ['tests/browser/**/*.test.ts'];

export default defineConfig({
  resolve: { alias: { 'quillon/kit': source('kit.ts'), quillon: source('index.ts') } },
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: UNIT } },
      {
        extends: true,
        test: { name: 'built', include: ['tests/**/*.test.ts'], exclude: [...UNIT, ...BROWSER] },
      },
      { extends: true, test: { name: 'browser', include: BROWSER } },
    ],
    tags: [{ name: 'slow', description: 'Takes seconds, so `npm run test:unit` leaves it out.' }],
    // By default one core is left free, which on two cores is half of them.
    maxWorkers: '100%',
    // A worker keeps its modules, its compiled code and its browser from one file to the next.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    setupFiles: ['tests/support/seed-properties.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
});
