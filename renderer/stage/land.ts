import type { Palette } from './backdrop/palettes';
import type { Vista } from './backdrop/vista';
import type { Frame } from './frame';
import type { Brush } from './paint/brush';
import type { Pen } from './paint/pen';

/** A place to fight in: its colours, and how its backdrop and its ground are painted. */
export interface Land {
  palette: Palette;
  /** All that lies behind the sun. */
  paintSky: (pen: Pen, palette: Palette, vista: Vista) => void;
  /** All that stands in front of it, within the vista's `ridgeHeight`. */
  paintRidges: (pen: Pen, palette: Palette, vista: Vista, seed: number) => void;
  /** Whatever moves over those two, the wind aside. */
  drawAir: (brush: Brush, vista: Vista, madness: number, frame: Frame) => void;
  /** What is buried in the strata. */
  paintRemains?: (pen: Pen, palette: Palette, seed: number) => void;
  /** In place of the ceiling's girder: all that is above `y`. */
  paintRoof?: (pen: Pen, palette: Palette, y: number) => void;
}
