// Stop-motion: holds both processes' clocks still from outside, so that a slow machine films as smoothly as a fast one.
import type { Game } from '../support/game';

/** Longer than the main process's loop ever sleeps while a shot is in the air. */
const LOOP_SLEEP_MS = 40;

/** Returns the function that moves time on, and waits until that moment is drawn. */
export async function holdTime({ app, page }: Game): Promise<(ms: number) => Promise<void>> {
  const mainClock = await app.evaluateHandle(() => {
    const clock = { now: performance.now() };
    performance.now = () => clock.now;
    return clock;
  });
  const pageClock = await page.evaluateHandle(() => {
    const clock = { now: performance.now() };
    const onFrame = requestAnimationFrame;
    performance.now = () => clock.now;
    window.requestAnimationFrame = (draw) => onFrame(() => draw(clock.now));
    return clock;
  });

  return async (ms) => {
    await mainClock.evaluate(
      (clock, [ms, sleepMs]) => {
        clock.now += ms;
        return new Promise((resolve) => setTimeout(resolve, sleepMs));
      },
      [ms, LOOP_SLEEP_MS] as const,
    );
    await pageClock.evaluate(async (clock, ms) => {
      clock.now += ms;
      await new Promise(requestAnimationFrame);
      for (const animation of document.getAnimations()) {
        const time = (animation.playState === 'paused' ? Number(animation.currentTime) : 0) + ms;
        if (time >= Number(animation.effect?.getComputedTiming().endTime)) {
          animation.finish();
        } else {
          animation.pause();
          animation.currentTime = time;
        }
      }
    }, ms);
  };
}
