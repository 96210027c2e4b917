import { FIELD_HEIGHT, FIELD_WIDTH, SKYLINE } from '@shared/content/field';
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

/** Half the width of ground that bears a tank. */
const FOOTING = 8;

export const columnAt = (x: number): number => clamp(Math.floor(x), 0, FIELD_WIDTH - 1);

export const surfaceAt = (terrain: Pick<Terrain, 'surface'>, x: number): number =>
  terrain.surface[columnAt(x)] ?? FIELD_HEIGHT;

export function isSolid(terrain: Terrain, { x, y }: Point): boolean {
  if (y >= surfaceAt(terrain, x)) return true;
  return terrain.slabs[columnAt(x)]?.some((slab) => y >= slab.top && y < slab.bottom) ?? false;
}

/** The y at which a tank at `x` would stand. */
export function standingHeight(terrain: Pick<Terrain, 'surface'>, x: number): number {
  let highest = FIELD_HEIGHT;
  for (let offset = -FOOTING; offset <= FOOTING; offset++)
    highest = Math.min(highest, surfaceAt(terrain, x + offset));
  return highest;
}

function forEachChord(centre: Point, radius: number, visit: (x: number, chord: Span) => void): void {
  for (let x = columnAt(centre.x - radius); x <= columnAt(centre.x + radius); x++) {
    const across = x + 0.5 - centre.x;
    const squared = radius * radius - across * across;
    if (squared <= 0) continue;
    const half = Math.sqrt(squared);
    const top = Math.round(centre.y - half);
    const bottom = Math.min(FIELD_HEIGHT, Math.round(centre.y + half));
    if (top < bottom) visit(x, { top, bottom });
  }
}

function cutColumn(terrain: Terrain, x: number, cut: Span): void {
  const surface = surfaceAt(terrain, x);
  const hanging = terrain.slabs[x];
  if (cut.bottom > surface) terrain.surface[x] = cut.bottom;
  if (!hanging && cut.top <= surface) return;

  const left: Span[] = [];
  for (const { top, bottom } of hanging ?? []) {
    if (top < cut.top) left.push({ top, bottom: Math.min(bottom, cut.top) });
    if (bottom > cut.bottom) left.push({ top: Math.max(top, cut.bottom), bottom });
  }
  if (cut.top > surface) left.push({ top: surface, bottom: cut.top });
  if (left.length > 0) terrain.slabs[x] = left;
  else Reflect.deleteProperty(terrain.slabs, x);
}

export function carve(terrain: Terrain, centre: Point, radius: number): void {
  forEachChord(centre, radius, (x, chord) => {
    cutColumn(terrain, x, chord);
  });
}

/** Only for settled ground: no weapon adds dirt after it has cut some. */
function fillColumn(terrain: Terrain, x: number, fill: Span): void {
  const surface = surfaceAt(terrain, x);
  const top = Math.max(SKYLINE, fill.top);
  if (top >= Math.min(surface, fill.bottom)) return;
  if (fill.bottom >= surface) terrain.surface[x] = top;
  else terrain.slabs[x] = [{ top, bottom: fill.bottom }];
}

export function heapDirt(terrain: Terrain, centre: Point, radius: number): void {
  forEachChord(centre, radius, (x, chord) => {
    fillColumn(terrain, x, chord);
  });
}

export function raiseWall(terrain: Terrain, foot: Point, halfWidth: number, height: number): void {
  for (let x = columnAt(foot.x - halfWidth); x <= columnAt(foot.x + halfWidth); x++) {
    const shoulder = Math.max(0, Math.abs(x - foot.x) - halfWidth / 2) * 4;
    fillColumn(terrain, x, { top: Math.round(foot.y - height + shoulder), bottom: FIELD_HEIGHT });
  }
}
