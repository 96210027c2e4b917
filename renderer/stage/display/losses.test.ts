import { afterEach, expect, it, vi } from 'vitest';
import { isGpuFailing, noteContextLoss } from './losses';

function loseContexts(count, everyMs) {
  for (let lost = 0; lost < count; lost++) {
    vi.advanceTimersByTime(everyMs);
    noteContextLoss();
  }
}

afterEach(() => vi.useRealTimers());

it('keeps WebGL through any number of sleeps, and gives it up after four losses in a row', () => {
  vi.useFakeTimers();
  loseContexts(20, 3_600_000);
  expect(isGpuFailing()).toBe(false);
  loseContexts(2, 1000);
  expect(isGpuFailing()).toBe(false);
  loseContexts(1, 1000);
  expect(isGpuFailing()).toBe(true);
});
