// The strokes that signs are made of.
import { FIELD_WIDTH } from '@shared/content/field';
import { clamp, distance, type Point } from '@shared/math';
import type { BattleView } from '@shared/view';
import type { Brush } from '../../paint/brush';
import { arch, cycle, TURN } from '../../paint/curves';
import { CHEVRON, EMBER } from '../../paint/stencils';

export const groundAt = ({ terrain }: BattleView, x: number): Point => ({
  x,
  y: terrain.surface[clamp(Math.round(x), 0, FIELD_WIDTH - 1)] ?? 0,
});

/** Dashes that creep along an arch. */
export function dashes(
  brush: Brush,
  color: string,
  from: Point,
  to: Point,
  height: number,
  time: number,
  alpha = 0.7,
): void {
  const count = clamp(Math.round(distance(from, to) / 26), 3, 24);
  for (let dash = 0; dash < count; dash++) {
    const start = (dash + cycle(time)) / count;
    brush.line(
      color,
      arch(from, to, height, start),
      arch(from, to, height, Math.min(1, start + 0.45 / count)),
      2,
      alpha,
    );
  }
}

export function motes(
  brush: Brush,
  color: string,
  from: Point,
  to: Point,
  height: number,
  time: number,
): void {
  for (let mote = 0; mote < 4; mote++)
    brush.disc(EMBER, color, arch(from, to, height, cycle(time * 0.5 + mote / 4)), 9);
}

/** Arrows from one place to another, each at the height that `pointAt` gives. */
export function arrows(
  brush: Brush,
  color: string,
  from: number,
  to: number,
  pointAt: (x: number) => Point,
  time: number,
  size = 0.7,
): void {
  const count = Math.floor(Math.abs(to - from) / (size * 40));
  for (let arrow = 0; arrow < count; arrow++) {
    const x = from + ((to - from) * (arrow + cycle(time))) / count;
    brush.stamp(CHEVRON, color, pointAt(x), 0.85, (Math.sign(from - to) * TURN) / 4, size);
  }
}

/** Arrows that rise from a point, or with a negative height sink towards it. */
export function fountain(
  brush: Brush,
  color: string,
  { x, y }: Point,
  height: number,
  time: number,
  size = 1,
): void {
  for (let arrow = 0; arrow < 3; arrow++) {
    const share = cycle(time * 0.6 + arrow / 3 + 0.15);
    const at = { x, y: y - (height > 0 ? share : share - 1) * height };
    brush.stamp(CHEVRON, color, at, Math.sin(share * Math.PI) * 1.3, height > 0 ? Math.PI : 0, size);
  }
}
