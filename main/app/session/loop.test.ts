import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Loop } from './loop';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function startLoop(rate) {
  const meter = { rate, ticks: 0 };
  const loop = new Loop({ rate: () => meter.rate, run: (ticks) => (meter.ticks += ticks) });
  loop.update();
  return { loop, meter };
}

it.each([30, 60, 90, 180, 720])('runs %i ticks a second without drift', (rate) => {
  const { meter } = startLoop(rate);
  vi.advanceTimersByTime(60_000);
  expect(meter.ticks / 60).toBeCloseTo(rate, 0);
});

it('holds no timer at a rate of 0, and owes nothing for that time', () => {
  const { loop, meter } = startLoop(60);
  meter.rate = 0;
  loop.update();
  expect(vi.getTimerCount()).toBe(0);
  vi.advanceTimersByTime(80);
  meter.rate = 60;
  loop.update();
  vi.advanceTimersToNextTimer();
  expect(meter.ticks).toBe(1);
});

it('does not catch up after a stall of ten seconds', () => {
  const { meter } = startLoop(60);
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 10_000);
  vi.advanceTimersByTime(1000);
  expect(meter.ticks).toBeGreaterThanOrEqual(59);
  expect(meter.ticks).toBeLessThanOrEqual(61);
});
