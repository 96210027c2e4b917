// With the page's clock stopped, the gap between two presses is the test's choice on any machine.
import type { Locator, Page } from '@playwright/test';

interface HeldClock {
  advance: (ms: number) => Promise<void>;
  release: () => Promise<void>;
}

export async function holdClock(page: Page): Promise<HeldClock> {
  const clock = await page.evaluateHandle(() => {
    const [now, stamps] = [
      performance.now.bind(performance),
      Object.getOwnPropertyDescriptors(Event.prototype),
    ];
    const clock = {
      now: now(),
      release() {
        performance.now = now;
        Object.defineProperty(Event.prototype, 'timeStamp', stamps.timeStamp);
      },
    };
    performance.now = () => clock.now;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => clock.now });
    return clock;
  });
  return {
    advance: (ms) => clock.evaluate((clock, ms) => void (clock.now += ms), ms),
    release: () => clock.evaluate((clock) => clock.release()),
  };
}

/** A double click where the pointer is, whose second half comes once the first has brought `next`. */
export async function doubleClickInto(next: Locator): Promise<void> {
  const page = next.page();
  const clock = await holdClock(page);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await next.waitFor();
  }
  await clock.release();
}
