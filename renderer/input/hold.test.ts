import { sum } from '@shared/math';
import { describe, expect, it } from 'vitest';
import { createRepeater, PACES } from './hold';

const frames = (hertz, untilMs) => [
  ...Array.from({ length: Math.floor((untilMs * hertz) / 1000) }, (_, frame) => ((frame + 1) * 1000) / hertz),
  untilMs,
];
const repeats = (times, pace = PACES.aim) => sum(times.map(createRepeater(pace, 0)));

describe('a held control', () => {
  it.each(Object.keys(PACES))('at the %s pace goes equally far at any refresh rate', (name) => {
    for (const heldMs of [415, 777, 1503, 4011]) {
      const totals = [30, 60, 144, 240].map((hertz) => repeats(frames(hertz, heldMs), PACES[name]));
      expect(totals[0]).toBeGreaterThan(0);
      expect(new Set(totals).size).toBe(1);
    }
  });

  it('does not repeat for a tap', () => {
    expect(repeats(frames(240, PACES.aim.delayMs))).toBe(0);
  });

  it('gathers speed, up to its limit', () => {
    const between = (fromMs, toMs) => repeats(frames(60, toMs)) - repeats(frames(60, fromMs));
    expect(between(800, 1300)).toBeGreaterThan(between(300, 800));
    expect(between(3000, 4000)).toBe(PACES.aim.fastest);
  });

  it('makes up no more of a 10 s stall than of a slow frame', () => {
    const before = frames(60, 2000);
    expect(repeats([...before, 12_000])).toBe(repeats([...before, 2100]));
  });

  it('takes a tap that ends after a stall for a tap', () => {
    expect(repeats([10_000])).toBe(0);
  });

  it('never steps back for a release stamped before the last frame', () => {
    const due = createRepeater(PACES.aim, 0);
    frames(60, 2000).forEach(due);
    expect(due(1950)).toBe(0);
  });
});
