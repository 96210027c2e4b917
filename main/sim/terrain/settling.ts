import type { Slab } from '@shared/view';
import { columnAt, surfaceAt, type Span, type Terrain } from './terrain';

const thickness = (spans: readonly Span[]): number =>
  spans.reduce((total, span) => total + span.bottom - span.top, 0);

/** Where one column ends up when all that hangs above it falls straight down. */
const landedSurfaceAt = (terrain: Terrain, x: number): number =>
  surfaceAt(terrain, x) - thickness(terrain.slabs[columnAt(x)] ?? []);

export function slabsWithDrops(terrain: Terrain, x: number): Slab[] {
  let restingTop = landedSurfaceAt(terrain, x);
  return (terrain.slabs[x] ?? []).map(({ top, bottom }) => {
    const drop = restingTop - top;
    restingTop += bottom - top;
    return { top, bottom, drop };
  });
}

export function measureHangingDirt(terrain: Terrain): { volume: number; longestDrop: number } {
  let volume = 0;
  let longestDrop = 0;
  for (const [key, spans] of Object.entries(terrain.slabs)) {
    const hanging = thickness(spans);
    volume += hanging;
    longestDrop = Math.max(longestDrop, surfaceAt(terrain, Number(key)) - hanging - (spans[0]?.top ?? 0));
  }
  return { volume, longestDrop };
}

/** Loose dirt spreads this far to each side as it lands. */
const SPREAD = 12;

/** The surface once all has landed. Fallen dirt levels out among its own kind; ground that stood keeps its edge. */
export function settledSurface(terrain: Terrain): number[] {
  const surface = terrain.surface.slice();
  const loose = Object.keys(terrain.slabs).map(Number);
  const runningTotals = [0];
  loose.forEach((x, index) => runningTotals.push((runningTotals[index] ?? 0) + landedSurfaceAt(terrain, x)));
  loose.forEach((x, index) => {
    let reach = SPREAD;
    while (loose[index - reach] !== x - reach || loose[index + reach] !== x + reach) reach--;
    const total = (runningTotals[index + reach + 1] ?? 0) - (runningTotals[index - reach] ?? 0);
    surface[x] = Math.round(total / (2 * reach + 1));
  });
  return surface;
}
