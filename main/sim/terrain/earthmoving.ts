// Reshaping many columns at once.
import { FIELD_HEIGHT, FIELD_WIDTH, SKYLINE } from '@shared/content/field';
import { clamp, cosDegrees, lerp } from '@shared/math';
import { columnAt, surfaceAt, type Terrain } from './terrain';

interface Reshaped {
  from: number;
  to: number;
}

/** Mud is thick: it runs over a bump this high, and spreads no further than this to either side. */
const MUD = { bump: 4, widest: 260 };

/** Where mud poured at `x` comes to rest. */
function lowestNear(terrain: Terrain, x: number): number {
  let lowest = x;
  for (const direction of [-1, 1]) {
    let deepest = x;
    for (
      let next = x;
      next >= 0 && next < FIELD_WIDTH && surfaceAt(terrain, next) >= surfaceAt(terrain, deepest) - MUD.bump;
      next += direction
    )
      if (surfaceAt(terrain, next) > surfaceAt(terrain, deepest)) deepest = next;
    if (surfaceAt(terrain, deepest) > surfaceAt(terrain, lowest)) lowest = deepest;
  }
  return lowest;
}

/** Fills the hollow below `x` a layer at a time. */
export function pourMud(terrain: Terrain, x: number, volume: number): Reshaped {
  const middle = lowestNear(terrain, columnAt(x));
  const [first, last] = [columnAt(middle - MUD.widest), columnAt(middle + MUD.widest)];
  const pool = { from: middle, to: middle };
  let left = volume;
  for (let level = surfaceAt(terrain, middle) - 1; left > 0 && level >= SKYLINE; level--) {
    while (pool.from > first && surfaceAt(terrain, pool.from - 1) > level) pool.from--;
    while (pool.to < last && surfaceAt(terrain, pool.to + 1) > level) pool.to++;
    for (let column = pool.from; column <= pool.to; column++) {
      // At its widest it banks down to the ground, and does not stand as a wall.
      const top = level + Math.max(0, Math.abs(column - middle) - MUD.widest / 2);
      const added = surfaceAt(terrain, column) - top;
      if (added <= 0 || terrain.slabs[column]) continue;
      terrain.surface[column] = top;
      left -= added;
    }
  }
  return pool;
}

export function sinkShaft(terrain: Terrain, x: number, halfWidth: number): void {
  for (let column = columnAt(x - halfWidth); column <= columnAt(x + halfWidth); column++) {
    terrain.surface[column] = FIELD_HEIGHT;
    Reflect.deleteProperty(terrain.slabs, column);
  }
}

/** A pit's sides go this far across for each unit down, so that a shell can still be lobbed in or out. */
const PIT_SLOPE = 0.6;

/** Lowers the ground by `depth` within `halfWidth` of `x`, and by less and less beyond. */
export function sinkPit(terrain: Terrain, x: number, halfWidth: number, depth: number): Reshaped {
  const reach = halfWidth + depth * PIT_SLOPE;
  const [from, to] = [columnAt(x - reach), columnAt(x + reach)];
  for (let column = from; column <= to; column++) {
    const sunk = clamp((reach - Math.abs(column - x)) / PIT_SLOPE, 0, depth);
    terrain.surface[column] = Math.min(FIELD_HEIGHT, surfaceAt(terrain, column) + Math.round(sunk));
  }
  return { from, to };
}

/** A round hill, on settled ground. */
export function raiseHill(terrain: Terrain, x: number, reach: number, height: number): void {
  for (let column = columnAt(x - reach); column <= columnAt(x + reach); column++) {
    const raised = (height * (1 + cosDegrees((180 * (column - x)) / reach))) / 2;
    const top = surfaceAt(terrain, column);
    terrain.surface[column] = Math.max(Math.min(top, SKYLINE), top - Math.round(raised));
  }
}

/** Brings the ground around `x` to its mean height: wholly in the middle, and less towards the ends. */
export function levelSlope(terrain: Terrain, x: number, reach: number): Reshaped {
  const [from, to] = [columnAt(x - reach), columnAt(x + reach)];
  const mean = terrain.surface.slice(from, to + 1).reduce((total, y) => total + y) / (to - from + 1);
  for (let column = from; column <= to; column++) {
    const share = Math.max(0, Math.min(1, 2.5 * (1 - Math.abs(column - x) / reach)));
    if (!terrain.slabs[column])
      terrain.surface[column] = Math.round(lerp(surfaceAt(terrain, column), mean, share));
  }
  return { from, to };
}
