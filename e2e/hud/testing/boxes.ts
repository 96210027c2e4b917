export const SMALLEST = { width: 1024, height: 576 };
export const LARGEST_TEXT = { textSize: 'largest' } as const;

const SLACK = 2;
export const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 * SLACK;
