import { expect, it } from 'vitest';
import { findRoom, overlaps } from './room';

const FIELD = { x: 0, y: 0, width: 1600, height: 800 };
const wanted = { x: 400, y: 300, width: 100, height: 40 };

it('stays where it is wanted, or moves as little as it can', () => {
  expect(findRoom(wanted, [], FIELD)).toEqual(wanted);
  expect(findRoom(wanted, [{ ...wanted, y: 330 }], FIELD)).toEqual({ ...wanted, y: 290 });
});

it('keeps a crowd of all sizes apart, and inside the bounds', () => {
  const placed = [];
  for (let nth = 0; nth < 20; nth++)
    placed.push(
      findRoom({ x: -30, y: 10, width: 60 + nth * 7.3, height: 30 + (nth % 3) * 20 }, placed, FIELD),
    );
  expect(placed.filter((one) => placed.some((other) => other !== one && overlaps(one, other)))).toEqual([]);
  expect(placed.filter(({ x, y }) => x < 0 || y < 0)).toEqual([]);
});

it('finds nothing where there is no room', () => {
  expect(findRoom(wanted, [FIELD], FIELD)).toBeUndefined();
});
