// One timer for all the loops on screen, so that they are drawn in the same frame, and none runs while there are none.
import { FRAMES_PER_SECOND } from '@shared/demonstration';

const FRAME_MS = 1000 / FRAMES_PER_SECOND;

const watchers = new Set<() => void>();
let timer: number | undefined;

/** Calls back with the number of frames since now, until told to stop. */
export function followClock(onFrame: (frames: number) => void): () => void {
  const start = performance.now();
  const watcher = (): void => onFrame(Math.round((performance.now() - start) / FRAME_MS));
  if (watchers.size === 0) timer = window.setInterval(() => watchers.forEach((each) => each()), FRAME_MS);
  watchers.add(watcher);
  return () => {
    watchers.delete(watcher);
    if (watchers.size === 0) window.clearInterval(timer);
  };
}
