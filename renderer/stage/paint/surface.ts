import type { Point } from '@shared/math';
import type { Container } from 'pixi.js';

/** A stencil in one colour. */
export interface Baked {
  canvas: HTMLCanvasElement;
  /** In units: where the canvas lies, around the point at which it is stamped. */
  left: number;
  top: number;
  width: number;
  height: number;
  isFiltered: boolean;
}

export interface Stamp extends Point {
  art: Baked;
  alpha: number;
  rotation: number;
  scaleX: number;
  scaleY: number;
}

/** A straight length of neon tube. */
export interface Line {
  color: string;
  from: Point;
  to: Point;
  width: number;
  alpha: number;
}

/** Where the brush's marks go, each frame, back to front. */
export interface Surface {
  readonly container: Container;
  stamp: (stamp: Stamp) => void;
  /** Without it, a line is a stretched stamp. */
  line?: (line: Line) => void;
  /** Ends the frame. */
  finish: () => void;
  destroy: () => void;
}
