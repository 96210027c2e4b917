import { describe, expect, it } from 'vitest';
import { SEAT_COLORS } from './seats';

// prettier-ignore
/** What each kind of eye makes of linear RGB, by Machado, Oliveira and Fernandes (2009). */
const EYES = {
  usual: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protan: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deutan: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritan: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
};
// prettier-ignore
const OKLAB = {
  cones: [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.63]],
  axes: [[0.21, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]],
};
/** Some seven times the least difference that can be seen. */
const APART = 0.14;

const times = (rows: number[][], vector: number[]): number[] =>
  rows.map((row) => row.reduce((total, weight, index) => total + weight * (vector[index] ?? 0), 0));

function seen(color: string, eye: keyof typeof EYES): number[] {
  const linear = [1, 3, 5].map(
    (at) => ((parseInt(color.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  );
  const light = times(EYES[eye], linear).map((channel) => Math.min(1, Math.max(0, channel)));
  return times(OKLAB.axes, times(OKLAB.cones, light).map(Math.cbrt));
}

function leastGap(palette: keyof typeof SEAT_COLORS, eye: keyof typeof EYES): number {
  const colors = Object.values(SEAT_COLORS[palette]).map((color) => seen(color, eye));
  const gap = (a: number[], b: number[]): number =>
    Math.hypot(...a.map((value, axis) => value - (b[axis] ?? 0)));
  return Math.min(
    ...colors.flatMap((color, index) => colors.slice(0, index).map((other) => gap(color, other))),
  );
}

describe('the colours of the seats', () => {
  it.each([
    ['standard', 'usual'],
    ['red-green', 'usual'],
    ['red-green', 'protan'],
    ['red-green', 'deutan'],
    ['blue-yellow', 'usual'],
    ['blue-yellow', 'tritan'],
  ] as const)('stay apart in the %s palette, to %s eyes', (palette, eye) => {
    expect(leastGap(palette, eye)).toBeGreaterThan(APART);
  });

  it('need those palettes', () => {
    expect(leastGap('standard', 'deutan')).toBeLessThan(APART);
    expect(leastGap('standard', 'tritan')).toBeLessThan(APART);
  });
});
