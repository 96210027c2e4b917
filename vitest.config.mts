import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: { '@shared': resolve('shared'), '@main': resolve('main'), '@renderer': resolve('renderer') },
  },
  test: {
    include: ['{main,renderer,shared,scripts}/**/*.test.{ts,tsx}'],
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: '100%',
    // Only a hang should time out: speed is the benchmark's business.
    testTimeout: 300_000,
  },
});
