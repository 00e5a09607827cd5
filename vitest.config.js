import { defineConfig } from 'vitest/config';

// Two workers even on two cores, because the tests of the bot spend most of their time waiting for it.
export default defineConfig({
  test: { include: ['test/**/*.test.ts'], isolate: false, maxWorkers: 2, testTimeout: 40_000, hookTimeout: 60_000 },
});
