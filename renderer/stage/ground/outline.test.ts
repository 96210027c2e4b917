import { FIELD_WIDTH } from '@shared/content/field';
import { distance } from '@shared/math';
import { expect, test } from 'vitest';
import { boundariesAt, markChanges, traceOutlines } from './outline';

const flat = (y = 500) => ({ surface: new Array(FIELD_WIDTH).fill(y), slabs: {}, fallen: 0 });
const CAVE = { x: 400, y: 620, radius: 60 };

function withCave() {
  const terrain = flat();
  for (let x = CAVE.x - CAVE.radius; x < CAVE.x + CAVE.radius; x++) {
    const half = Math.round(Math.sqrt(CAVE.radius ** 2 - (x + 0.5 - CAVE.x) ** 2));
    terrain.surface[x] = CAVE.y + half;
    terrain.slabs[x] = [{ top: 500, bottom: CAVE.y - half, drop: half * 2 }];
  }
  return terrain;
}

function changes(before, after) {
  const columns = new Set();
  markChanges(before, after, (x) => columns.add(x));
  return [...columns].sort((a, b) => a - b);
}

test('a buried blast is a round hole, with no edge through the rock above it', () => {
  const loops = traceOutlines(withCave(), 200, 600);
  expect(loops).toHaveLength(2);
  const [ground, hole] = loops;
  for (const { x, y } of ground) if (x > 210 && x < 590 && y < 900) expect(y).toBe(500);
  expect(hole.length).toBeGreaterThan(16);
  for (const point of hole) expect(Math.abs(distance(point, CAVE) - CAVE.radius)).toBeLessThan(1.5);
});

test('a slab sinks until it lands, and is then one with the ground', () => {
  const terrain = { ...flat(), slabs: { 7: [{ top: 400, bottom: 450, drop: 50 }] } };
  expect(boundariesAt({ ...terrain, fallen: 20 }, 7).slice(0, 3)).toEqual([420, 470, 500]);
  expect(boundariesAt({ ...terrain, fallen: 80 }, 7)).toEqual([450, expect.any(Number)]);
});

test('a ridge two columns wide keeps its height', () => {
  const terrain = flat();
  terrain.surface[300] = terrain.surface[301] = 350;
  expect(Math.min(...traceOutlines(terrain, 250, 350)[0].map(({ y }) => y))).toBe(350);
});

test('only columns that were cut, or whose dirt is still falling, need repainting', () => {
  const before = {
    ...flat(),
    slabs: { 7: [{ top: 400, bottom: 450, drop: 50 }], 8: [{ top: 400, bottom: 495, drop: 5 }] },
    fallen: 10,
  };
  expect(changes(before, { ...before })).toEqual([]);
  expect(changes(before, { ...before, fallen: 12, surface: before.surface.with(90, 510) })).toEqual([7, 90]);
  expect(changes(before, { ...before, slabs: {} })).toEqual([7, 8]);
});
