import { describe, expect, it } from 'vitest';
import { nearestInDirection } from './spatial';

const box = (left, top, width = 100, height = 40) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});
const move = (boxes, from, direction) =>
  nearestInDirection(
    boxes[from],
    direction,
    Object.keys(boxes).filter((name) => name !== from),
    (name) => boxes[name],
  );

describe('moving the focus', () => {
  const grid = {
    a: box(0, 0),
    b: box(110, 0),
    c: box(220, 0),
    d: box(0, 50),
    e: box(110, 50),
    f: box(220, 50),
  };

  it.each([
    ['e', 'up', 'b'],
    ['e', 'left', 'd'],
    ['e', 'right', 'f'],
    ['c', 'down', 'f'],
    ['a', 'left', undefined],
    ['f', 'down', undefined],
  ])('in a grid goes from %s %s to %s', (from, direction, to) => {
    expect(move(grid, from, direction)).toBe(to);
  });

  it('keeps to its row rather than take a nearer control in another', () => {
    expect(move({ from: box(0, 0), far: box(900, 0), near: box(110, 50) }, 'from', 'right')).toBe('far');
  });

  it('reaches a lone button in a far corner', () => {
    expect(move({ ...grid, corner: box(1200, 700) }, 'd', 'down')).toBe('corner');
  });

  it('does not take a wider button beneath for one to the side', () => {
    expect(move({ from: box(50, 0), wide: box(0, 50, 400) }, 'from', 'right')).toBeUndefined();
  });

  it('leaves a wide button for the control under its middle', () => {
    expect(move({ ...grid, wide: box(0, -50, 320) }, 'wide', 'down')).toBe('b');
  });
});
