import type { Page } from '@playwright/test';

/** Waits while a new screen would take a key or a pad's button for one that was meant for the last. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => !/confirm|back/.test(document.documentElement.dataset.ignoring ?? ''));
}
