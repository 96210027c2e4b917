import { FIELD_HEIGHT, FOOTING } from '@shared/content/field';
import type { Slab } from '@shared/view';
import { columnAt, surfaceAt, type Span, type Terrain } from './terrain';

const thickness = (spans: readonly Span[]): number =>
  spans.reduce((total, span) => total + span.bottom - span.top, 0);

/** Where one column ends up when all that hangs above it falls straight down. */
const landedSurfaceAt = (terrain: Terrain, x: number): number =>
  surfaceAt(terrain, x) - thickness(terrain.slabs[columnAt(x)] ?? []);

/** The y at which a tank at `x` would stand once all that hangs has fallen. */
export function landedHeight(terrain: Terrain, x: number): number {
  let highest = FIELD_HEIGHT;
  for (let offset = -FOOTING; offset <= FOOTING; offset++)
    highest = Math.min(highest, landedSurfaceAt(terrain, x + offset));
  return highest;
}

export function slabsWithDrops(terrain: Terrain, x: number): Slab[] {
  let restingTop = landedSurfaceAt(terrain, x);
  return (terrain.slabs[x] ?? []).map(({ top, bottom }) => {
    const drop = restingTop - top;
    restingTop += bottom - top;
    return { top, bottom, drop };
  });
}

/** Loose dirt spreads this far to each side as it lands. */
const SPREAD = 12;

export interface Landslide {
  volume: number;
  longestDrop: number;
  /** Once all has landed. */
  surface: number[];
}

/** Fallen dirt levels out among its own kind; ground that stood keeps its edge. */
export function planLandslide(terrain: Terrain): Landslide {
  const slide = { volume: 0, longestDrop: 0, surface: terrain.surface.slice() };
  const loose = Object.keys(terrain.slabs).map(Number);
  const runningTotals = [0];
  let total = 0;
  for (const x of loose) {
    const slabs = terrain.slabs[x] ?? [];
    const volume = thickness(slabs);
    const landed = surfaceAt(terrain, x) - volume;
    slide.volume += volume;
    slide.longestDrop = Math.max(slide.longestDrop, landed - (slabs[0]?.top ?? landed));
    runningTotals.push((total += landed));
  }
  loose.forEach((x, index) => {
    let reach = Math.min(SPREAD, index, loose.length - 1 - index);
    while (loose[index - reach] !== x - reach || loose[index + reach] !== x + reach) reach--;
    const around = (runningTotals[index + reach + 1] ?? 0) - (runningTotals[index - reach] ?? 0);
    slide.surface[x] = Math.round(around / (2 * reach + 1));
  });
  return slide;
}
