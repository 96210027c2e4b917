import type { Page } from '@playwright/test';

/** Waits while a new screen would take a key or a pad's button for one that was meant for the last. */
export async function settled(page: Page): Promise<void> {
  // One call, which costs a third of `waitForFunction`.
  await page.evaluate(async () => {
    while (/confirm|back/.test(document.documentElement.dataset.ignoring ?? ''))
      await new Promise((resolve) => setTimeout(resolve, 10));
  });
}
