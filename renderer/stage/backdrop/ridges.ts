import { FIELD_WIDTH } from '@shared/content/field';
import { lerp, type Point } from '@shared/math';
import { row } from '../breadth';
import { fade, mix } from '../paint/color';
import { hash, noise, ramp } from '../paint/curves';
import { fill, horizontal, polyline, spread, stroke, vertical, type Pen } from '../paint/pen';
import type { Palette } from './palettes';
import { CENTRE, type WideVista } from './vista';

/** From far to near. `mist` is how much of the sky's colour the air between has given it. */
const RANGES = [
  { height: 1, step: 62, mist: 0.72, faceted: false },
  { height: 0.8, step: 74, mist: 0.36, faceted: true },
  { height: 0.42, step: 56, mist: 0.05, faceted: true },
];

function crestOf(seed: number, step: number, height: number, { horizon, sun, wing }: WideVista): Point[] {
  return row(Math.ceil(FIELD_WIDTH / step) + 3, wing).map((index) => {
    const x = (index - 1 + (hash(index, seed) - 0.5) * 0.6) * step;
    // The ranges part in the middle, to frame the sun.
    const valley = lerp(0.06, 1, ramp(Math.abs(x - CENTRE), sun.radius * 0.4, 560));
    const rise =
      0.22 + noise(index / 2.6, seed + 1) * 0.5 + Math.abs(index % 2) * hash(index, seed + 2) * 0.28;
    return { x, y: horizon - height * valley * rise };
  });
}

function paintFacets(pen: Pen, crest: Point[], horizon: number, seed: number, palette: Palette): void {
  const wire = fade(palette.wire, 0.2);
  let [previous, previousKnee] = [crest[0], crest[0]];
  crest.forEach((peak, index) => {
    const knee = {
      x: peak.x + (hash(index, seed + 3) - 0.5) * 50,
      y: lerp(peak.y, horizon, 0.4 + hash(index, seed + 4) * 0.3),
    };
    if (previous && previousKnee) {
      const foot = { x: (previousKnee.x + knee.x) / 2, y: horizon };
      const facesSun = peak.y > previous.y === peak.x < CENTRE;
      const face = polyline([previous, peak, knee, previousKnee, previous]);
      fill(pen, face, facesSun ? fade(palette.horizon, 0.13) : fade(palette.zenith, 0.22));
      stroke(pen, polyline([previous, knee, foot, previousKnee, knee, peak]), wire, 1);
    }
    [previous, previousKnee] = [peak, knee];
  });
}

export function paintRidges(pen: Pen, palette: Palette, vista: WideVista, seed: number): void {
  const { horizon, ridgeHeight, wing } = vista;
  RANGES.forEach(({ height, step, mist, faceted }, index) => {
    const rangeSeed = seed * 50 + index * 10;
    const crest = crestOf(rangeSeed, step, ridgeHeight * height, vista);
    const body = polyline([
      ...crest,
      { x: FIELD_WIDTH + wing + step, y: horizon },
      { x: -wing - step, y: horizon },
    ]);
    const top = mix(palette.ridge, mix(palette.sky, palette.dusk, 0.6), mist);
    const base = mix(top, mix(palette.dusk, palette.horizon, 0.55), 0.25 + mist * 0.75);
    fill(pen, body, vertical(pen, horizon - ridgeHeight * height * 0.7, horizon, spread(top, base)));
    if (faceted) paintFacets(pen, crest, horizon, rangeSeed, palette);
    const edge = fade(palette.wire, 0.55 - mist * 0.45);
    const light = spread(edge, fade(palette.horizon, 0.9 - mist * 0.5), edge);
    stroke(pen, polyline(crest), horizontal(pen, 0, FIELD_WIDTH, light), 1.3);
  });
}
