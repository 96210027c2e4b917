import { defineConfig } from '@playwright/test';
import { lacksDisplay } from './scripts/lib/display';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // One app to a display, since a second would take the focus. With no display, each worker starts its own.
  // A test spends much of its time waiting for the game, so it takes three to fill two cores.
  workers: lacksDisplay() ? 3 : 1,
  fullyParallel: true,
  // A flaky test is a bug.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Only a hang should time out: speed is the benchmark's business.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  projects: [
    { name: 'game', testIgnore: 'installed/**' },
    { name: 'installed', testDir: 'e2e/installed' },
  ],
});
