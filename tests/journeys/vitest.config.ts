import { defineConfig } from 'vitest/config';

/** Apart from `npm test`, since these need programs that npm cannot install. */
export default defineConfig({
  test: {
    include: ['tests/journeys/*.journeys.ts'],
    reporters: 'verbose',
    testTimeout: 300_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 40_000, interval: 200 } },
  },
});
