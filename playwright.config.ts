import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // One app on a display: a second would take the focus, and the first would pause.
  workers: 1,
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
