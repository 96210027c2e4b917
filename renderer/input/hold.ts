/** How a held control repeats: after `delayMs`, from `slowest` to `fastest` steps a second over `rampMs`. */
export interface Pace {
  delayMs: number;
  slowest: number;
  fastest: number;
  rampMs: number;
}

export const PACES = {
  aim: { delayMs: 260, slowest: 14, fastest: 70, rampMs: 1100 },
  drive: { delayMs: 180, slowest: 18, fastest: 18, rampMs: 1 },
  menu: { delayMs: 380, slowest: 7, fastest: 14, rampMs: 1000 },
} satisfies Record<string, Pace>;

/** A longer gap between frames is a stall, and the rest of it is not made up. */
const LONGEST_FRAME_MS = 100;

function repeatsAfter(heldMs: number, { delayMs, slowest, fastest, rampMs }: Pace): number {
  const repeatingMs = Math.max(0, heldMs - delayMs);
  const rampedMs = Math.min(repeatingMs, rampMs);
  const meanRampRate = slowest + ((fastest - slowest) * rampedMs) / rampMs / 2;
  return Math.ceil((rampedMs * meanRampRate + (repeatingMs - rampedMs) * fastest) / 1000);
}

/** Returns a function that says how many repeats fell due since it was last asked, however often that is. */
export function createRepeater(pace: Pace, pressedAt: number): (now: number) => number {
  let countedFrom = pressedAt;
  let askedAt = pressedAt;
  let given = 0;
  return (now) => {
    if (now <= askedAt) return 0;
    countedFrom += Math.max(0, now - askedAt - LONGEST_FRAME_MS);
    askedAt = now;
    const due = repeatsAfter(now - countedFrom, pace) - given;
    given += due;
    return due;
  };
}

/** Lets go of a held control, at the given time if it is known. */
export type Release = (releasedAt?: number) => void;

/** Takes one step at once, then more on each frame until released. */
export function hold(pace: Pace, pressedAt: number, step: (count: number) => void): Release {
  const repeatsDue = createRepeater(pace, pressedAt);
  const catchUp = (now: number): void => {
    const count = repeatsDue(now);
    if (count > 0) step(count);
  };
  const onFrame = (now: number): void => {
    frame = requestAnimationFrame(onFrame);
    catchUp(now);
  };
  let frame = requestAnimationFrame(onFrame);
  step(1);
  return (releasedAt) => {
    cancelAnimationFrame(frame);
    if (releasedAt !== undefined) catchUp(releasedAt);
  };
}
