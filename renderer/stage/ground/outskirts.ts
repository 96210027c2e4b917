// The ground past the field's edges. It is scenery: no rule knows of it.
import { FIELD_HEIGHT, FIELD_WIDTH, SKYLINE } from '@shared/content/field';
import { clamp, lerp } from '@shared/math';
import type { TerrainView } from '@shared/view';
import { fade, INK } from '../paint/color';
import { noise, ramp } from '../paint/curves';
import { fillBox, horizontal, spread, type Pen } from '../paint/pen';
import { STAGE_HEIGHT } from '../frame';

/** A crater or a mound at the edge reaches this far past it. */
export const SPILL = 70;
const HILLS = { from: 320, length: 330, height: 240, ripple: 16 };
/** The edge's slope is measured over this, and dies away over `carry`. */
const SLOPE = { run: 12, carry: 60, steepest: 1 };
const SHADE = { alpha: 0.5, reach: 36 };

const eased = (share: number): number => share * share * (3 - 2 * share);

/** The y of the ground at `x` outside the field: hills that go on from `first`, and meet the edge as it is `now`. */
export function outskirtsAt(first: TerrainView, now: TerrainView, seed: number, x: number): number {
  const [edge, inwards] = x < 0 ? [0, 1] : [FIELD_WIDTH - 1, -1];
  const out = Math.abs(x - edge);
  const start = first.surface[edge] ?? FIELD_HEIGHT;
  const rise = start - (first.surface[edge + inwards * SLOPE.run] ?? start);
  const slope = clamp(rise / SLOPE.run, -SLOPE.steepest, SLOPE.steepest);
  const middle = Math.max(start, SKYLINE + HILLS.height / 2);
  const hills =
    middle +
    (noise(x / HILLS.length, seed) - 0.5) * HILLS.height +
    (noise(x / 70, seed + 1) - 0.5) * HILLS.ripple;
  const shaped = lerp(
    start + slope * out * Math.exp(-out / SLOPE.carry),
    hills,
    eased(ramp(out, 0, HILLS.from)),
  );
  const lowest = Math.max(start, FIELD_HEIGHT - 20);
  const dug = (now.surface[edge] ?? start) - start;
  return Math.max(SKYLINE - 8, Math.min(shaped, lowest) + dug * eased(ramp(out, SPILL, 0)));
}

/** Dims the ground that is painted there, so that it is not taken for the field. */
export function shadeOutskirts(pen: Pen, wing: number): void {
  const stops = spread(fade(INK, SHADE.alpha / 2), fade(INK, SHADE.alpha));
  pen.globalCompositeOperation = 'source-atop';
  fillBox(pen, [-wing, 0, wing, STAGE_HEIGHT], horizontal(pen, 0, -SHADE.reach, stops));
  const right = horizontal(pen, FIELD_WIDTH, FIELD_WIDTH + SHADE.reach, stops);
  fillBox(pen, [FIELD_WIDTH, 0, wing, STAGE_HEIGHT], right);
}
