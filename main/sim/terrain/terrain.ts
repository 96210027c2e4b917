import { FIELD_HEIGHT, FIELD_WIDTH, FOOTING, SKYLINE } from '@shared/content/field';
import { clamp, type Point } from '@shared/math';
import { z } from 'zod';

const depth = z.int().min(0).max(FIELD_HEIGHT);
const spanSchema = z.object({ top: depth, bottom: depth });
export type Span = z.infer<typeof spanSchema>;

/** Columns one unit wide. Between shots each is one stack on bedrock; a shot may leave slabs hanging above it. */
export const terrainSchema = z.object({
  surface: z.array(depth).length(FIELD_WIDTH),
  /** By x, top first. */
  slabs: z.record(z.string(), z.array(spanSchema)),
});
export type Terrain = z.infer<typeof terrainSchema>;

/** Settled ground may share this, so that a shell's every step need not look for slabs column by column. */
export const NO_SLABS: Terrain['slabs'] = Object.freeze({});

function hangSlab(terrain: Terrain, x: number, slab: Span): void {
  if (terrain.slabs === NO_SLABS) terrain.slabs = {};
  terrain.slabs[x] = [slab];
}

export const columnAt = (x: number): number => clamp(Math.floor(x), 0, FIELD_WIDTH - 1);

export const surfaceAt = (terrain: Pick<Terrain, 'surface'>, x: number): number =>
  terrain.surface[columnAt(x)] ?? FIELD_HEIGHT;

export function isSolid(terrain: Terrain, { x, y }: Point): boolean {
  if (y >= surfaceAt(terrain, x)) return true;
  return terrain.slabs[columnAt(x)]?.some((slab) => y >= slab.top && y < slab.bottom) ?? false;
}

/** The y at which a tank at `x` would stand. */
export function standingHeight(terrain: Pick<Terrain, 'surface'>, x: number, footing = FOOTING): number {
  let highest = FIELD_HEIGHT;
  for (let offset = -footing; offset <= footing; offset++)
    highest = Math.min(highest, surfaceAt(terrain, x + offset));
  return highest;
}

type ColumnEdit = (terrain: Terrain, x: number, top: number, bottom: number) => void;

function editCircle(terrain: Terrain, centre: Point, radius: number, edit: ColumnEdit): void {
  const last = columnAt(centre.x + radius);
  for (let x = columnAt(centre.x - radius); x <= last; x++) {
    const across = x + 0.5 - centre.x;
    const squared = radius * radius - across * across;
    if (squared <= 0) continue;
    const half = Math.sqrt(squared);
    // `Math.round` is slow enough to show in a large rupture.
    const top = Math.floor(centre.y - half + 0.5);
    const bottom = Math.min(FIELD_HEIGHT, Math.floor(centre.y + half + 0.5));
    if (top < bottom) edit(terrain, x, top, bottom);
  }
}

/** In place, since predicting shots spends much of its time here. */
function cutSlabs(slabs: Span[], top: number, bottom: number): void {
  for (let index = slabs.length - 1; index >= 0; index--) {
    const slab = slabs[index];
    if (!slab || slab.bottom <= top) return;
    if (slab.top >= bottom) continue;
    if (slab.top < top) {
      if (slab.bottom > bottom) slabs.splice(index + 1, 0, { top: bottom, bottom: slab.bottom });
      slab.bottom = top;
    } else if (slab.bottom > bottom) slab.top = bottom;
    else slabs.splice(index, 1);
  }
}

const cutColumn: ColumnEdit = (terrain, x, top, bottom) => {
  const surface = terrain.surface[x] ?? FIELD_HEIGHT;
  if (bottom > surface) terrain.surface[x] = bottom;
  const hanging = terrain.slabs[x];
  if (top > surface) {
    if (hanging) hanging.push({ top: surface, bottom: top });
    else hangSlab(terrain, x, { top: surface, bottom: top });
  } else if (hanging) {
    cutSlabs(hanging, top, bottom);
    if (hanging.length === 0) Reflect.deleteProperty(terrain.slabs, x);
  }
};

export function carve(terrain: Terrain, centre: Point, radius: number): void {
  editCircle(terrain, centre, radius, cutColumn);
}

/** Only for settled ground: no weapon adds dirt after it has cut some. */
const fillColumn: ColumnEdit = (terrain, x, wantedTop, bottom) => {
  const surface = surfaceAt(terrain, x);
  const top = Math.max(SKYLINE, wantedTop);
  if (top >= Math.min(surface, bottom)) return;
  if (bottom >= surface) terrain.surface[x] = top;
  else hangSlab(terrain, x, { top, bottom });
};

export function heapDirt(terrain: Terrain, centre: Point, radius: number): void {
  editCircle(terrain, centre, radius, fillColumn);
}

export function raiseWall(terrain: Terrain, foot: Point, halfWidth: number, height: number): void {
  for (let x = columnAt(foot.x - halfWidth); x <= columnAt(foot.x + halfWidth); x++) {
    const shoulder = Math.max(0, Math.abs(x - foot.x) - halfWidth / 2) * 4;
    fillColumn(terrain, x, Math.round(foot.y - height + shoulder), FIELD_HEIGHT);
  }
}
