// Puts drawings on the stage. Each is baked once for each finish.
import type { Point } from '@shared/math';
import type { Brush } from '../../paint/brush';
import { mix, WHITE } from '../../paint/color';
import { fill, haze, horizontal, spread, stroke, vertical, type Pen } from '../../paint/pen';
import type { Stencil } from '../../paint/stencils';
import { oncePer, type Drawing, type Mark } from './drawing';
import { boxAround, mirrored, traced } from './paths';
import type { Piece } from './puppet';

export type Finish = 'whole' | 'struck' | 'wreck';

export interface Placing extends Point {
  /** 1 is to the right, as drawn, and -1 to the left. */
  facing?: number;
  tilt?: number;
  scale?: number;
  alpha?: number;
  finish?: Finish;
}

/** In square units. Anything larger is copied pixel for pixel whenever it is upright. */
const SMALL = 6000;

const brightnessOf = (color: string): number =>
  [1, 3, 5].reduce((total, start) => total + parseInt(color.slice(start, start + 2), 16), 0) / 765;

const FINISHES: Record<Finish, (color: string) => string> = {
  whole: (color) => color.slice(0, 7),
  struck: (color) => mix(color, WHITE, 0.8),
  wreck: (color) => mix('#0d0714', '#a37d9e', brightnessOf(color) ** 1.5),
};

function paintMark(pen: Pen, { path, colors, light, width }: Mark, finish: Finish): void {
  const inks = colors.map((color) => FINISHES[finish](color) + color.slice(7));
  let ink: string | CanvasGradient = inks.join();
  if (inks.length > 1) {
    const [left, top, across, up] = boxAround(traced(path));
    const stops = spread(...inks);
    if (light === 'round') {
      pen.save();
      pen.clip(new Path2D(path));
      haze(pen, { x: left + across / 2, y: top + up / 2 }, across / 2, up / 2, stops);
      pen.restore();
      return;
    }
    ink = light ? horizontal(pen, left, left + across, stops) : vertical(pen, top, top + up, stops);
  }
  if (width === undefined) fill(pen, path, ink);
  else stroke(pen, path, ink, width);
}

const stencilOf = oncePer((art: Drawing): Stencil<Finish> => {
  const corners = art.flatMap(({ path, width = 0 }) => {
    const [x, y, across, up] = boxAround(traced(path), width / 2 + 1);
    return [
      { x, y },
      { x: x + across, y: y + up },
    ];
  });
  return {
    box: boxAround(corners),
    paint: (pen, finish) => {
      for (const mark of art) paintMark(pen, mark, finish);
    },
  };
});

const mirrorOf = oncePer((art: Drawing): Drawing =>
  art.map((mark) => ({
    ...mark,
    path: mirrored(mark.path),
    colors: mark.light === 'across' ? mark.colors.toReversed() : mark.colors,
  })),
);

export function isSmall({ art }: Piece): boolean {
  const [, , width, height] = stencilOf(art).box;
  return width * height < SMALL;
}

export function stampPieces(brush: Brush, pieces: readonly Piece[], placing: Placing): void {
  const { facing = 1, tilt = 0, scale: size = 1, alpha: opacity = 1, finish = 'whole' } = placing;
  const [cos, sin] = [Math.cos(tilt) * size, Math.sin(tilt) * size];
  for (const piece of pieces) {
    const { art, x = 0, y = 0, turn = 0, scale = 1, squash = 1, alpha = 1 } = piece;
    const at = { x: placing.x + x * facing * cos - y * sin, y: placing.y + x * facing * sin + y * cos };
    const [rotation, across] = [tilt + turn * facing, scale * size];
    if (rotation === 0 && across === 1 && squash === 1 && !isSmall(piece))
      brush.copy(stencilOf(facing < 0 ? mirrorOf(art) : art), finish, at, alpha * opacity);
    else brush.stamp(stencilOf(art), finish, at, alpha * opacity, rotation, across * facing, across * squash);
  }
}

export const stampArt = (brush: Brush, art: Drawing, placing: Placing): void => {
  stampPieces(brush, [{ art }], placing);
};
