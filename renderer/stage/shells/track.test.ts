import type { FieldObject } from '@shared/content/objects';
import { expect, test } from 'vitest';
import { isThroughPortal } from './track';

const [near, far] = [
  { x: 400, y: 300 },
  { x: 600, y: 300 },
];
const PORTALS: FieldObject[] = [
  { kind: 'portal', ...near, to: far },
  { kind: 'portal', ...far, to: near },
];

test('a step into one portal and out of its twin is a break in the path', () => {
  expect(isThroughPortal({ x: 350, y: 300 }, { x: 650, y: 300 }, PORTALS)).toBe(true);
  expect(isThroughPortal({ x: 640, y: 290 }, { x: 365, y: 310 }, PORTALS)).toBe(true);
});

test('a step that only passes near a portal is not', () => {
  expect(isThroughPortal({ x: 380, y: 260 }, { x: 430, y: 260 }, PORTALS)).toBe(false);
});
