import { useGame } from '@renderer/game/store';
import { INK } from '@renderer/stage/paint/color';
import { falloff, fill, haze, penOf, stroke, type Pen } from '@renderer/stage/paint/pen';
import { BARREL, HULL, treadsAt } from '@renderer/stage/tanks/art';
import { seatLivery } from '@renderer/stage/tanks/seats';
import { hueOf, SEAT_BADGES, SEAT_COLORS, shapeOf } from '@renderer/theme/seats';
import type { Settings } from '@shared/settings';
import { useEffect, useRef } from 'react';
import type { Look } from './SeatName';

const [WIDTH, HEIGHT] = [80, 58];
const PIVOT = { x: 40, y: 34 };
const DENSITY = 6;
const ELEVATION = 0.72;

function paintTank(pen: Pen, { color, badge }: Look, palette: Settings['palette'], facing: 1 | -1): void {
  const livery = seatLivery(color, palette);
  const ink = SEAT_COLORS[palette][hueOf(color)];
  pen.reset();
  pen.scale(DENSITY, DENSITY);
  pen.translate(PIVOT.x, PIVOT.y);
  haze(pen, { x: 0, y: 4 }, 40, 26, falloff(ink, 0.5));

  pen.save();
  pen.scale(facing, 1);
  stroke(pen, 'M-18 4-21-16', ink, 1);
  pen.rotate(-ELEVATION);
  BARREL.paint(pen, livery);
  pen.restore();
  treadsAt(0).paint(pen, livery);
  HULL.paint(pen, livery);

  // The badge flies from the aerial.
  pen.translate(-21.5 * facing - 8.4, -31);
  pen.scale(0.7, 0.7);
  stroke(pen, SEAT_BADGES[shapeOf(badge)], INK, 4);
  fill(pen, SEAT_BADGES[shapeOf(badge)], ink);
}

interface SeatTankProps {
  seat: Look;
  facing?: 1 | -1;
  className?: string;
}

/** A seat's tank as the stage draws it, under its badge. */
export function SeatTank({ seat: { color, badge }, facing = 1, className }: SeatTankProps) {
  const palette = useGame(({ settings }) => settings.palette);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) paintTank(penOf(canvas.current), { color, badge }, palette, facing);
  }, [color, badge, palette, facing]);
  return (
    <canvas
      ref={canvas}
      aria-hidden
      width={WIDTH * DENSITY}
      height={HEIGHT * DENSITY}
      className={className}
    />
  );
}
