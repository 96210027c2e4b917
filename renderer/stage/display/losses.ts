// A GPU that keeps dropping the picture will do it again. One that drops it at each sleep is sound.
const MOST_LOSSES = 4;
const WITHIN_MS = 120_000;

let losses: number[] = [];

/** By the wall clock, since that one runs on while the computer sleeps. */
export function noteContextLoss(): void {
  losses = [...losses.filter((at) => Math.abs(Date.now() - at) < WITHIN_MS), Date.now()];
}

export const isGpuFailing = (): boolean => losses.length >= MOST_LOSSES;
