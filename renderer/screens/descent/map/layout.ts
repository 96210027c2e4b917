// Where things are on the map, in hundredths of its width and height. The road runs to the right, and downhill.
import type { MapNode } from '@shared/content/descent/route';
import { lerp, type Point } from '@shared/math';

const [FIRST_X, LAST_X] = [9, 93.5];
/** How far the last row lies below the first. */
const FALL = 6;
/** Leaves room for the words beneath each node. */
const LIFT = 4;

export const START: Point = { x: 1.5, y: (100 - FALL) / 2 - LIFT };

export function placeOf({ row, across }: MapNode, lastRow: number): Point {
  const way = row / lastRow;
  return { x: lerp(FIRST_X, LAST_X, way), y: across * (100 - FALL) + way * FALL - LIFT };
}

export function roadPath(from: Point, to: Point): string {
  const middle = (from.x + to.x) / 2;
  return `M${from.x} ${from.y}C${middle + 1} ${from.y} ${middle - 1} ${to.y} ${to.x} ${to.y}`;
}

/** The ids of these nodes, and of all that they lead to. */
export function onwardFrom(map: readonly MapNode[], ids: readonly string[]): Set<string> {
  const reached = new Set(ids);
  for (const id of reached)
    for (const next of map.find((node) => node.id === id)?.next ?? []) reached.add(next);
  return reached;
}
