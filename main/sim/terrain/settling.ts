import type { Slab } from '@shared/view';
import { columnAt, surfaceAt, type Span, type Terrain } from './terrain';

const thickness = (spans: readonly Span[]): number =>
  spans.reduce((total, span) => total + span.bottom - span.top, 0);

/** Where the surface will be once all that hangs above it has landed. */
export const settledSurfaceAt = (terrain: Terrain, x: number): number =>
  surfaceAt(terrain, x) - thickness(terrain.slabs[columnAt(x)] ?? []);

export function slabsWithDrops(terrain: Terrain, x: number): Slab[] {
  let restingTop = settledSurfaceAt(terrain, x);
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

export function settle(terrain: Terrain): void {
  for (const x of Object.keys(terrain.slabs).map(Number)) terrain.surface[x] = settledSurfaceAt(terrain, x);
  terrain.slabs = {};
}
