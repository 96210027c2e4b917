// What the ground is made of. It stays fixed in the field, so that a crater cuts through the strata.
import { GRID } from '@shared/content/cracks';
import { FIELD_HEIGHT, FIELD_WIDTH, SKYLINE } from '@shared/content/field';
import type { Palette } from '../backdrop/palettes';
import { band, row, strewn } from '../breadth';
import { STAGE_HEIGHT } from '../frame';
import { fade, INK, mix, WHITE } from '../paint/color';
import { hash, noise, ramp } from '../paint/curves';
import { fill, fillBox, polyline, stroke, type Pen } from '../paint/pen';

/** A little above the highest ground, for the rim's glow. */
export const GROUND_TOP = SKYLINE - 20;

const STRATA = 20;
const FLECKS = 260;
const SEAM_STEP = 25;

export function paintRock(pen: Pen, { rock, wire, rim }: Palette, seed: number, wing: number): void {
  const seamOf = (stratum: number): { x: number; y: number }[] =>
    row(FIELD_WIDTH / SEAM_STEP + 1, wing).map((step) => {
      const fold = (noise(step / 17 + stratum * 0.07, seed) - 0.5) * 110;
      const ripple = (noise(step / 5, seed + stratum) - 0.5) * 22;
      return {
        x: step * SEAM_STEP,
        y: GROUND_TOP - 70 + (stratum + hash(stratum, seed) * 0.5) * 40 + fold + ripple,
      };
    });
  fillBox(pen, band(wing + 1, GROUND_TOP - 1, STAGE_HEIGHT), mix(rock, INK, 0.5));
  for (let stratum = 0; stratum < STRATA; stratum++) {
    const seam = seamOf(stratum);
    const darkness = 0.3 + ramp(stratum, 3, STRATA - 4) * 0.4 + (stratum % 2) * 0.17;
    fill(pen, polyline([...seam, ...seamOf(stratum + 1).reverse()]), mix(rock, INK, darkness));
    stroke(pen, polyline(seam), fade(stratum % 3 ? wire : rim, 0.17), 1.1);
  }

  const grid = fade(wire, 0.06);
  for (let x = 0; x < FIELD_WIDTH; x += GRID.cellSize) fillBox(pen, [x, GROUND_TOP, 1, STAGE_HEIGHT], grid);
  for (let y = 0; y < STAGE_HEIGHT; y += GRID.cellSize) fillBox(pen, [0, y, FIELD_WIDTH, 1], grid);
  for (const { index: fleck, x } of strewn(FLECKS, wing, (index) => hash(index, seed))) {
    const y = GROUND_TOP + hash(fleck, seed + 1) * (FIELD_HEIGHT - GROUND_TOP);
    fillBox(pen, [x, y, 1.5 + hash(fleck, 1) * 3, 1.4], fade(wire, 0.1 + hash(fleck, 2) * 0.2));
  }
}

export function paintBedrock(pen: Pen, { wire }: Palette, wing: number): void {
  fillBox(pen, band(wing + 1, FIELD_HEIGHT - 6, STAGE_HEIGHT), INK);
  for (let x = -wing; x < FIELD_WIDTH + wing; x += 12)
    stroke(pen, `M${x} ${FIELD_HEIGHT + 2}l8-8`, fade(wire, 0.45), 1.2);
  fillBox(pen, band(wing, FIELD_HEIGHT - 7, 1.4), fade(mix(wire, WHITE, 0.3), 0.7));
}
