import type { Callsign } from '@shared/content/callsigns';
import type { Land } from '../land';
import { drawStars } from './air';
import { paletteOf } from './palettes';
import { paintRidges } from './ridges';
import { paintSky } from './sky';

/** Open country under the stars, in an enemy's colours. */
export const homeOf = (callsign: Callsign): Land => ({
  palette: paletteOf(callsign),
  paintSky,
  paintRidges,
  drawAir: drawStars,
});
