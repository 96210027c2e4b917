// What a tank wears for as long as it is under each condition. Each has a place of its own, so that all can show at once.
import { GUARD_REACH, type Condition } from '@shared/content/conditions';
import { TANK } from '@shared/content/field';
import type { Point } from '@shared/math';
import { ANCHOR, BOLT, DRONE, RUNE, SNORE } from '../effects/emblems';
import { FLAT, polar } from '../effects/shapes';
import type { Brush } from '../paint/brush';
import { cycle, pulse, swell, TURN } from '../paint/curves';

interface ConditionLook {
  color: string;
  /** `hull` is the hull's centre. */
  draw: (brush: Brush, hull: Point, color: string, time: number) => void;
}

export const CONDITION_LOOKS: Record<Condition, ConditionLook> = {
  jammed: {
    color: '#ffe14d',
    draw: (brush, { x, y }, color, time) => {
      for (const side of [-1, 1])
        brush.disc(
          BOLT,
          color,
          { x: x + side * 21, y: y - 25 },
          11 + pulse(time + side / 8, 0.5) * 4,
          1,
          side * 0.4,
        );
    },
  },
  lulled: {
    color: '#b9c4ff',
    draw: (brush, { x, y }, color, time) => {
      for (let snore = 0; snore < 3; snore++) {
        const risen = cycle(time * 0.35 + snore / 3 + 0.15);
        brush.disc(
          SNORE,
          color,
          { x: x + 34 + risen * 28, y: y - 22 - risen * 56 },
          6 + risen * 9,
          swell(risen),
        );
      }
    },
  },
  deflecting: {
    color: '#7df9ff',
    draw: (brush, hull, color, time) => {
      const reach = GUARD_REACH.deflecting + TANK.halfWidth - 6;
      for (const plate of [-1, 0, 1]) {
        const bearing = -TURN / 4 + plate * 1.05 + Math.sin(time * 1.4) * 0.12;
        const centre = polar(hull, bearing, plate ? reach : reach - 14);
        brush.line(color, polar(centre, bearing + TURN / 4, 17), polar(centre, bearing - TURN / 4, 17), 5);
      }
    },
  },
  defended: {
    color: '#ffb02e',
    draw: (brush, hull, color, time) => {
      const reach = GUARD_REACH.defended + TANK.height / 2;
      brush.ring(color, hull, reach, 1.5, 0.5, { sides: 24, dash: 0.35, turn: time * 0.2 });
      brush.disc(DRONE, color, { x: hull.x - 62, y: hull.y - 72 - pulse(time, 1.6) * 7 }, 19);
    },
  },
  anchored: {
    color: '#8fb8ff',
    draw: (brush, { x, y }, color) => {
      brush.line(color, { x, y: y + 12 }, { x, y: y + 26 }, 2.5);
      brush.disc(ANCHOR, color, { x, y: y + 44 }, 20);
    },
  },
  warded: {
    color: '#d9a8ff',
    draw: (brush, { x, y }, color, time) => {
      brush.ring(color, { x, y: y + 12 }, 54, 2, 0.8, { ...FLAT, sides: 14 });
      for (let rune = 0; rune < 5; rune++) {
        const angle = time * 0.7 + (rune / 5) * TURN;
        const at = { x: x + Math.cos(angle) * 54, y: y + 8 + Math.sin(angle) * 13 };
        brush.disc(RUNE, color, at, 10, 0.75 + Math.sin(angle) * 0.25);
      }
    },
  },
};
