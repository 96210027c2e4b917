import type { Palette } from './backdrop/palettes';
import type { WideVista } from './backdrop/vista';
import type { Frame } from './frame';
import type { Brush } from './paint/brush';
import type { Pen } from './paint/pen';

/** A place to fight in: its colours, and how its backdrop and its ground are painted. */
export interface Land {
  palette: Palette;
  /** All that lies behind the sun. */
  paintSky: (pen: Pen, palette: Palette, vista: WideVista) => void;
  /** All that stands in front of it, within the vista's `ridgeHeight`. */
  paintRidges: (pen: Pen, palette: Palette, vista: WideVista, seed: number) => void;
  /** Whatever moves over those two, the wind aside. */
  drawAir: (brush: Brush, vista: WideVista, madness: number, frame: Frame) => void;
  /** What is buried in the strata. */
  paintRemains?: (pen: Pen, palette: Palette, seed: number, wing: number) => void;
  /** In place of the ceiling's girder: all that is above `y`. */
  paintRoof?: (pen: Pen, palette: Palette, y: number, wing: number) => void;
}
