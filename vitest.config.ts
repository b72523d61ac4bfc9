import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { yamlAsData } from './scripts/yaml-as-data.ts';

const source = (file: string): string => fileURLToPath(new URL(`src/${file}`, import.meta.url));

/** The tests that need no build, no network and no browser. */
const UNIT = ['src/**/*.test.ts', 'tests/{conformance,kept-dice,rebalanced-armory}.test.ts'];
const BROWSER = ['tests/browser/**/*.test.ts'];

const project = (
  name: string,
  include: string[],
  exclude: string[] = [],
): TestProjectInlineConfiguration => ({
  plugins: [yamlAsData],
  resolve: { alias: { 'quillon/kit': source('kit.ts'), quillon: source('index.ts') } },
  test: {
    name,
    include,
    exclude,
    // A worker keeps its modules, its compiled code and its browser from one file to the next.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    // Commands that tests run keep their cache out of the user's own.
    env: { XDG_CACHE_HOME: fileURLToPath(new URL('build/cache', import.meta.url)) },
    setupFiles: ['tests/support/seed-properties.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', UNIT),
      project('built', ['tests/**/*.test.ts'], [...UNIT, ...BROWSER]),
      project('browser', BROWSER),
    ],
    tags: [{ name: 'slow', description: 'Takes seconds, so `npm run test:unit` leaves it out.' }],
    // By default one core is left free, which on two cores is half of them.
    maxWorkers: '100%',
  },
});
