import type { Page } from '@playwright/test';

/** Gives the page's scripts no more animation frames than a slow computer would. It lasts until a reload. */
export async function limitFrameRate(page: Page, framesPerSecond: number): Promise<void> {
  await page.evaluate((gapMs) => {
    const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
    const waiting = new Map<number, FrameRequestCallback>();
    let isFrameComing = false;

    const release = (): void => {
      isFrameComing = waiting.size > 0;
      if (!isFrameComing) return;
      for (const id of waiting.keys())
        request((now) => {
          const callback = waiting.get(id);
          waiting.delete(id);
          callback?.(now);
        });
      request(() => setTimeout(release, gapMs));
    };
    window.requestAnimationFrame = (callback) => {
      // The browser's own number, so that none is taken for that of an earlier request.
      const id = request(release);
      cancel(id);
      waiting.set(id, callback);
      if (!isFrameComing) release();
      return id;
    };
    window.cancelAnimationFrame = (id) => {
      if (!waiting.delete(id)) cancel(id);
    };
  }, 1000 / framesPerSecond);
}
