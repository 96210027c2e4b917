// What a body wears to show its health, its armour and its shielding.
import { hullCentre, sizeOf, TANK } from '@shared/content/field';
import { clamp, type Point } from '@shared/math';
import type { TankView } from '@shared/view';
import { BADGES } from '../cracks/art';
import type { BattleFrame } from '../frame';
import type { Brush } from '../paint/brush';
import { DANGER, INK, WHITE } from '../paint/color';
import { pulse } from '../paint/curves';
import { SHIELD } from '../tanks/art';
import { SHIELD_COLOR, type Figure } from '../tanks/tanks';
import { drawing, flat, plate, STEEL } from './art/drawing';
import { both, placed } from './art/paths';
import { stampArt } from './art/stamp';

const BAR = { narrowest: 36, widest: 170, height: 5, rise: 40, drop: 30, highest: 205 };
/** A body this wide has its bar beneath it, clear of whatever it carries. */
const BROAD = 80;

const HALF_SHIELD = 'M0 -8L7 -6L7 1Q6 6 0 9';
const ARMOURED = drawing(plate(both(HALF_SHIELD), STEEL), flat(HALF_SHIELD, STEEL.trim));
const EXPOSED = plate(both(placed('M0 -8L7 -6L7 1Q6 6 0 9L2 3L-1 -1L2 -4Z', 2.4, 0, 0.22)), {
  trim: WHITE,
  light: DANGER,
  shade: DANGER,
});

/** Returns the middle of the bar. */
export function drawGauge(
  brush: Brush,
  { look }: BattleFrame,
  tank: TankView,
  figure: Figure,
  at: Point,
  color: string,
): Point {
  const { halfWidth, height } = sizeOf(tank);
  const isBroad = halfWidth >= BROAD;
  const width = clamp(halfWidth * 2, BAR.narrowest, BAR.widest);
  const thickness = BAR.height + (isBroad ? 3 : 0);
  const [left, top] = [
    at.x - width / 2,
    isBroad ? at.y + BAR.drop : Math.max(BAR.highest, at.y - height - BAR.rise),
  ];
  const widthOf = (points: number): number => clamp(points / tank.maxHealth, 0, 1) * width;
  brush.box(INK, [left - 1.5, top - 1.5, width + 3, thickness + 3], 0.85);
  brush.box(color, [left, top, width, thickness], 0.2);
  brush.box(WHITE, [left, top, widthOf(figure.lagHealth), thickness]);
  brush.box(color, [left, top, widthOf(tank.health), thickness]);
  brush.box(SHIELD_COLOR, [left, top - 5.5, widthOf(tank.shield), 3]);

  const y = top + thickness / 2;
  const { blocked, topBlocked = 0 } = tank.armour;
  if (blocked !== 0 || topBlocked > 0) stampArt(brush, blocked < 0 ? EXPOSED : ARMOURED, { x: left - 13, y });
  const tint = tank.foe?.tint;
  if (tint) brush.stamp(BADGES[tint], look.tints[tint], { x: left + width + 15, y });
  return { x: at.x, y };
}

/** A bubble round the whole hull: in a crack's tint, if that is what holds it up. */
export function drawWard(
  brush: Brush,
  { look, drift }: BattleFrame,
  tank: TankView,
  figure: Figure,
  at: Point,
): void {
  const ward = tank.foe?.ward;
  const strength = ward ? 1 : figure.shield;
  const { halfWidth, height } = sizeOf(tank);
  const color = ward && 'tint' in ward ? look.tints[ward.tint] : SHIELD_COLOR;
  const [across, up] = [halfWidth * 1.25 + 16, height * 0.56 + 26].map((reach) => reach / TANK.shieldRadius);
  brush.stamp(
    SHIELD,
    color,
    hullCentre({ ...tank, ...at }),
    strength * (0.65 + pulse(drift, 2) * 0.25),
    0,
    across,
    up,
  );
}
