import { setFlagsFromString } from 'node:v8';
import { app } from 'electron';

/**
 * Little that the game makes outlives a frame, so V8's roomy heaps would hold only garbage.
 * Small ones need no sweeping when idle either, which would keep a paused game busy.
 */
const SMALL_HEAP = {
  page: '--optimize-for-size --no-memory-reducer',
  main: '--semi-space-growth-factor=1 --memory-reducer-gc-count=0',
};

/**
 * Chromium may give the page only three helper threads. A compiler on one can wait for the page to collect
 * garbage, while the page waits for one to look up a font. So one must stay free, or the page freezes for good.
 */
const TWO_COMPILERS =
  '--no-concurrent-sparkplug --concurrent-maglev-max-threads=1 --concurrent-turbofan-max-threads=1';

/** Call before `ready`. */
export function tuneV8(): void {
  app.commandLine.appendSwitch('js-flags', `${SMALL_HEAP.page} ${TWO_COMPILERS}`);
  // This process has started already.
  setFlagsFromString(SMALL_HEAP.main);
}
