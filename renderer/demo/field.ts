// What stands in a frame: ground, cracks, tanks and objects.
import { turretPivot } from '@shared/ballistics';
import { FIELD_HEIGHT, hullCentre, TANK } from '@shared/content/field';
import type { FieldObject } from '@shared/content/objects';
import { GROUND_STRIDE, SET, type DemoFrame, type DemoTank } from '@shared/demonstration';
import { cosDegrees, sinDegrees, type Point } from '@shared/math';
import { INK, type Pen } from './pen';

type Outline = [number, number][];

// prettier-ignore
const HULL: Outline = [[-22, 0], [-29, -9], [-24, -16], [-13, -16], [-9, -27], [9, -27], [13, -16], [24, -16], [29, -9], [22, 0], [-22, 0]];
// prettier-ignore
const CANOPY: Outline = [[0, -27], [-36, -66], [-24, -84], [0, -92], [24, -84], [36, -66], [0, -27], [0, -66], [-36, -66], [36, -66]];
const HEALTH_BAR = { width: 56, height: 7, below: 9 };

const placed = (outline: Outline, { x, y }: Point): Point[] =>
  outline.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));

const skylineOf = (surface: number[]): Point[] =>
  surface.map((y, column) => ({ x: column * GROUND_STRIDE, y }));

function paintCracks(pen: Pen, cracks: DemoFrame['cracks']): void {
  for (const { from, to, tint } of cracks) {
    if (from.x === to.x && from.y === to.y) pen.disc(to, 6, pen.tints[tint]);
    else pen.line([from, to], pen.tints[tint], 5);
  }
}

/** A ghost of the `first` frame stays, to show what has changed. */
export function paintGround(pen: Pen, { surface, slabs, cracks }: DemoFrame, first: DemoFrame): void {
  const skyline = skylineOf(surface);
  pen.shape([...skyline, { x: SET.width, y: FIELD_HEIGHT }, { x: 0, y: FIELD_HEIGHT }], INK.ground);
  pen.faded(0.22, () => {
    if (surface !== first.surface) pen.line(skylineOf(first.surface), INK.text, 2);
    if (cracks !== first.cracks) paintCracks(pen, first.cracks);
  });
  pen.line(skyline, INK.skyline, 4);
  for (const [x, top, bottom] of slabs) {
    pen.box({ x: x - GROUND_STRIDE, y: top }, 2 * GROUND_STRIDE, bottom - top, INK.ground);
    pen.box({ x: x - GROUND_STRIDE, y: top - 2 }, 2 * GROUND_STRIDE, 4, INK.skyline);
  }
  paintCracks(pen, cracks);
}

export function paintTank(pen: Pen, tank: DemoTank): void {
  const { x, y, angle, health, shield, conditions } = tank;
  const color = tank.isFoe ? INK.foe : INK.own;
  if (health === 0) return pen.line(placed(HULL, tank), INK.faint, 3);

  const pivot = turretPivot(tank);
  const muzzle = {
    x: pivot.x + cosDegrees(angle) * TANK.barrelLength,
    y: pivot.y - sinDegrees(angle) * TANK.barrelLength,
  };
  pen.line([pivot, muzzle], color, 6);
  if (tank.isDecoy) return pen.line(placed(HULL, tank), color, 4);
  pen.shape(placed(HULL, tank), color);
  pen.line(
    placed(
      [
        [-18, -7],
        [18, -7],
      ],
      tank,
    ),
    INK.night,
    4,
  );

  const bar = { x: x - HEALTH_BAR.width / 2, y: y + HEALTH_BAR.below };
  pen.box(bar, HEALTH_BAR.width, HEALTH_BAR.height, INK.dusk);
  pen.box(bar, HEALTH_BAR.width * health, HEALTH_BAR.height, INK.good);
  if (shield > 0) pen.ring(hullCentre(tank), TANK.shieldRadius, INK.own, 2 + shield / 8);
  if (conditions.length > 0) pen.ring(hullCentre(tank), TANK.shieldRadius, INK.occult, 4);
  if (tank.parachuting) pen.line(placed(CANOPY, tank), INK.text, 4);
}

export function paintObject(pen: Pen, object: FieldObject, frame: number): void {
  if (object.kind === 'mine') {
    pen.faded(0.5, () => pen.ring(object, object.reach, INK.bad, 3));
    pen.disc(object, 11, INK.bad);
  } else if (object.kind === 'well') {
    for (const ring of [0, 1, 2]) {
      const nearness = (frame / 40 + ring / 3) % 1;
      pen.faded(nearness, () => pen.ring(object, 100 - 88 * nearness, INK.occult, 4));
    }
    pen.disc(object, 12, INK.text);
  }
}
