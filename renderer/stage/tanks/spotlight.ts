// In a match, a shaft of light stands on the tank whose turn it is.
import { actingSeat } from '@renderer/game/match';
import type { Point } from '@shared/math';
import type { BattleFrame } from '../frame';
import type { Brush } from '../paint/brush';
import { fade, mix, WHITE } from '../paint/color';
import { pulse } from '../paint/curves';
import { fill, spread, vertical } from '../paint/pen';
import { CHEVRON, type Stencil } from '../paint/stencils';
import { LIVERIES } from './art';
import { seatLivery } from './seats';

/** Clear of the tank's name. */
const MARKER_RISE = 128;

const SHAFT: Stencil = {
  box: [-56, -330, 112, 336],
  soft: true,
  paint: (pen, color) => {
    const light = (alpha: number): CanvasGradient =>
      vertical(pen, -330, 6, spread(...[0, 0.3, 0.7, 1].map((share) => fade(mix(color, WHITE, 0.2), alpha * share))));
    for (const half of [54, 44, 32]) fill(pen, `M${-half * 0.3}-330H${half * 0.3}L${half} 0Q0 10 ${-half} 0Z`, light(0.17));
  },
};

export function drawSpotlight(brush: Brush, { view, look, drift }: BattleFrame, tank: Point): void {
  const seat = actingSeat(view);
  if (!seat?.standing || view.phase.kind === 'shot') return;
  const { trim } = LIVERIES[seatLivery(seat.color, look.palette)];
  brush.stamp(SHAFT, trim, tank, 0.85 + pulse(drift, 2) * 0.15);
  brush.stamp(CHEVRON, trim, { x: tank.x, y: tank.y - MARKER_RISE - pulse(drift, 1) * 8 }, 1, 0, 1.7);
}
