import { defineConfig } from 'vitest/config';

// The limits are generous: they end a hung test, and measure nothing.
export default defineConfig({
  test: {
    include: ['tests/*.test.ts'],
    exclude: [process.env.SWDB_SITE ? 'tests/*.served.test.ts' : 'tests/*.site.test.ts'],
    maxWorkers: 2,
    minWorkers: 1,
    testTimeout: 600_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
