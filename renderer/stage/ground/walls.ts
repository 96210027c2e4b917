import { FIELD_HEIGHT, FIELD_WIDTH, type WallMode } from '@shared/content/field';
import type { Frame } from '../frame';
import type { Brush } from '../paint/brush';
import { cycle, pulse } from '../paint/curves';
import { CHEVRON } from '../paint/stencils';

export const WALL_COLORS: Record<WallMode, string> = { open: '#ffffff', bounce: '#ffd166', wrap: '#7df9ff' };
const MARK_SPACING = 80;

/** A bouncing wall is a solid bar with arrows that point back in. A wrapping one is dashed, and its arrows lead out. */
export function drawWalls(brush: Brush, mode: WallMode, { drift }: Frame): void {
  if (mode === 'open') return;
  const color = WALL_COLORS[mode];
  for (const inward of [1, -1]) {
    const x = inward > 0 ? 2 : FIELD_WIDTH - 2;
    brush.glow(color, { x, y: FIELD_HEIGHT / 2 }, 34, 0.4, 16);
    if (mode === 'bounce')
      brush.line(color, { x, y: 0 }, { x, y: FIELD_HEIGHT }, 5, 0.7 + pulse(drift, 2) * 0.3);
    for (let y = 0; y < FIELD_HEIGHT; y += MARK_SPACING) {
      const travel = cycle(drift * 0.6 + y / 400);
      const heading = mode === 'bounce' ? inward : -inward;
      const at = { x: x + inward * 19 + heading * (travel - 0.5) * 16, y: y + MARK_SPACING / 2 };
      brush.stamp(CHEVRON, color, at, 0.2 + Math.sin(travel * Math.PI) * 0.5, (-heading * Math.PI) / 2, 0.7);
      if (mode === 'wrap') brush.line(color, { x, y: y + 16 }, { x, y: y + MARK_SPACING - 16 }, 4, 0.85);
    }
  }
}
