// Shells that find their own way underground, and leave no tunnel.
import { cellCentre } from '@shared/content/cracks';
import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import { clamp, distance, minBy, type Point } from '@shared/math';
import { gridOf, walkLinks, type CrackCell } from '../cracks/graph';
import { surfaceAt } from '../terrain/terrain';
import { bodyOf } from './battlefield';
import { isAloft, stopsShells } from './frames';
import { endLeg, touchesBody } from './groundTravel';
import type { Shell, Strike } from './shot';
import { nearestFoe } from './sides';

const SPEED = 7;
const BURROW = { depth: 46, stride: 24 };

/** Straight on under the ground, and up beneath the first tank within `reach`, or else at its end. */
export function burrowRoute(strike: Strike, shell: Shell, reach: number): Point[] {
  const { field, shot } = strike;
  const heading = shell.vx < 0 ? -1 : 1;
  const ahead = (x: number): number => (x - shell.x) * heading;
  const prey = minBy(
    field.bodies.filter(
      (body, id) =>
        id !== shot.owner &&
        stopsShells(strike, body) &&
        !isAloft(body) &&
        ahead(body.x) >= 0 &&
        ahead(body.x) <= reach,
    ),
    (body) => ahead(body.x),
  );
  const endX = prey?.x ?? clamp(shell.x + heading * reach, 0, FIELD_WIDTH);
  const end = { x: endX, y: prey?.y ?? surfaceAt(field.terrain, endX) };
  const route: Point[] = [];
  let y = Math.max(shell.y, end.y);
  for (let x = shell.x + heading * BURROW.stride; ahead(x) < ahead(end.x); x += heading * BURROW.stride) {
    y = Math.max(y, surfaceAt(field.terrain, x));
    route.push({ x, y: Math.min(FIELD_HEIGHT, y + BURROW.depth) });
  }
  return [...route, { x: end.x, y: Math.min(FIELD_HEIGHT, y + BURROW.depth) }, end];
}

/** Along the nearest crack to its cell nearest a foe, and up. Empty with no crack in reach. */
export function crackRoute({ field, shot }: Strike, shell: Shell, reach: number): Point[] {
  const entry = minBy(field.crackCells, (cell) => distance(cellCentre(cell), shell));
  if (!entry || distance(cellCentre(entry), shell) > reach || shot.owner === null) return [];
  const foe = nearestFoe(field.bodies, bodyOf(field, shot.owner), shell) ?? shell;
  const grid = gridOf(field.crackCells);
  const links = walkLinks(grid, [entry]);
  const route: Point[] = [];
  let cell: CrackCell | undefined = minBy(links.keys(), (each) => Math.abs(cellCentre(each).x - foe.x));
  while (cell) {
    route.unshift(cellCentre(cell));
    const nearer: number = (links.get(cell) ?? 0) - 1;
    cell = [...cell.parentIds, ...cell.childIds]
      .map((id) => grid[Number(id)])
      .find((next) => next && links.get(next) === nearer);
  }
  const { x } = route.at(-1) ?? shell;
  return [...route, { x, y: surfaceAt(field.terrain, x) }];
}

export function followRoute(strike: Strike, shell: Shell): void {
  const [next] = shell.route;
  shell.groundTicks++;
  if (!next || touchesBody(strike, shell)) {
    endLeg(strike, shell);
    return;
  }
  const share = SPEED / Math.max(SPEED, distance(shell, next));
  shell.x += (next.x - shell.x) * share;
  shell.y += (next.y - shell.y) * share;
  if (share === 1) shell.route.shift();
}
