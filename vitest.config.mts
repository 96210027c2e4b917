import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: { '@shared': resolve('shared'), '@main': resolve('main'), '@renderer': resolve('renderer') },
  },
  test: {
    include: ['{main,renderer,shared,scripts}/**/*.test.{ts,tsx}'],
    // Only a hang should time out: speed is the benchmark's business.
    testTimeout: 300_000,
  },
});
