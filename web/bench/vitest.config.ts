import { defineConfig } from 'vitest/config';

// Vitest only runs these, for the sake of the tests' harness. They print figures and judge nothing.
export default defineConfig({
  test: { include: ['bench/site.ts'], testTimeout: 600_000, disableConsoleIntercept: true },
});
