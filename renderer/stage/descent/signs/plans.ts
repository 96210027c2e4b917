// What each enemy will do next, drawn where it will happen.
import { turretPivot } from '@shared/ballistics';
import { FIELD_WIDTH, hullCentre, sizeOf } from '@shared/content/field';
import type { Deed, DeedOf } from '@shared/foeView';
import { lerp, type Point } from '@shared/math';
import type { TankView } from '@shared/view';
import { BADGES } from '../../cracks/art';
import { EYE, HEART, RUNE } from '../../effects/emblems';
import { FLAT, polar } from '../../effects/shapes';
import type { BattleFrame } from '../../frame';
import type { Brush } from '../../paint/brush';
import { DANGER, ELDRITCH, INK } from '../../paint/color';
import { pulse, TURN } from '../../paint/curves';
import { CROSSHAIR } from '../../tanks/art';
import { SHIELD_COLOR } from '../../tanks/tanks';
import type { Actor } from '../actor';
import { aura, ball, drawing, HOT, line, oncePer, seam, wire } from '../art/drawing';
import { around, oval } from '../art/paths';
import { sway } from '../art/puppet';
import { stampArt, stampPieces } from '../art/stamp';
import { arrows, dashes, fountain, groundAt, motes } from './marks';

export const HEAL_COLOR = '#7dff8f';
export const BREATH_COLOR = '#b88aff';
const GHOST = 0.3;
const WALL = { halfWidth: 18, course: 18 };

const FRACTURE = oncePer((color: string) => wire(around(3, 'M14 3L21 -3L26 4L35 0M26 4L29 12'), color));
const EGG = drawing(
  aura(0, 0, 30, HOT, 0.6),
  line(oval(0, 0, 11, 14), INK, 4),
  ball(oval(0, 0, 11, 14), '#fff6c2', '#ff9a3d', '#b81f5e'),
  seam('M-10 -2L-4 3L0 -4L5 2L10 -3', 1.6),
);

export interface Planner {
  brush: Brush;
  frame: BattleFrame;
  tank: TankView;
  actor: Actor;
}

/** Its own shape, faintly, where it is going. */
function ghost({ brush, actor }: Planner, at: Point): void {
  stampPieces(brush, actor.pieces, { ...actor.placing, x: at.x, y: at.y, tilt: 0, alpha: GHOST });
}

function emergence(planner: Planner, { to }: { to: Point }): void {
  const { brush, frame, actor } = planner;
  const exit = groundAt(frame.battle, to.x);
  ghost(planner, exit);
  brush.ring(actor.model.color, exit, 46, 2.5, 0.9, {
    ...FLAT,
    sides: 10,
    dash: 0.6,
    turn: frame.drift * 0.4,
  });
  fountain(brush, actor.model.color, { x: exit.x, y: exit.y - 36 }, 50, frame.drift, 0.8);
}

/** Calls `draw` with the middles of the two hulls. */
const atTarget =
  <Plan extends { target: number }>(draw: (planner: Planner, from: Point, to: Point, deed: Plan) => void) =>
  (planner: Planner, deed: Plan): void => {
    const target = planner.frame.battle.tanks[deed.target];
    if (target) draw(planner, hullCentre(planner.tank), hullCentre(target), deed);
  };

const PLANS: { [Kind in Deed['kind']]: (planner: Planner, deed: DeedOf<Kind>) => void } = {
  fire: atTarget<DeedOf<'fire'>>(({ brush, frame, tank }, _, to, { ring, target }) => {
    if (ring && !tank.intent?.ring)
      brush.ring(DANGER, ring, ring.radius, 3, 0.6 + pulse(frame.drift, 1) * 0.4, { sides: 16, dash: 0.6 });
    if (!ring && target !== frame.view.player.tank)
      brush.stamp(CROSSHAIR, DANGER, to, 0.9, frame.drift * 0.5, 1.8);
  }),
  move: (planner, { to }) => {
    const { brush, frame, tank, actor } = planner;
    const flies = tank.frame?.stance === 'hovering';
    const pointAt = (x: number): Point => ({
      x,
      y: (flies ? lerp(tank.y, to.y, (x - tank.x) / (to.x - tank.x)) : groundAt(frame.battle, x).y) - 14,
    });
    const clear =
      Math.sign(to.x - tank.x) * Math.min(sizeOf(tank).halfWidth + 8, Math.abs(to.x - tank.x) / 2);
    arrows(brush, actor.model.color, tank.x + clear, to.x - clear, pointAt, frame.drift, 0.55);
    ghost(planner, to);
  },
  ram: ({ brush, frame, tank }, { to }) => {
    const bow = Math.sign(to.x - tank.x) * sizeOf(tank).halfWidth;
    const stop = groundAt(frame.battle, to.x + bow);
    arrows(
      brush,
      DANGER,
      tank.x + bow * 1.2,
      stop.x,
      (x) => ({ x, y: groundAt(frame.battle, x).y - 30 }),
      frame.drift * 2,
      1.3,
    );
    brush.line(DANGER, stop, { x: stop.x, y: stop.y - 70 }, 4);
  },
  plant: ({ brush, frame: { look, drift, battle } }, { at, tint }) => {
    const color = look.tints[tint];
    dashes(brush, color, groundAt(battle, at.x), at, 0, drift);
    stampArt(brush, FRACTURE(color), { ...at, alpha: 0.5 + pulse(drift, 1.2) * 0.4 });
    brush.ring(color, at, 44, 2, 0.8, { sides: 12, dash: 0.5, turn: drift * 0.3 });
    brush.stamp(BADGES[tint], color, at);
  },
  wall: ({ brush, frame, actor }, { at, height }) => {
    const { color } = actor.model;
    const [left, right] = [at.x - WALL.halfWidth, at.x + WALL.halfWidth];
    const courses = Math.max(1, Math.round(height / WALL.course));
    const alpha = 0.45 + pulse(frame.drift, 1.6) * 0.3;
    brush.box(color, [left, at.y - height, right - left, height], 0.14);
    for (const x of [left, right])
      dashes(brush, color, { x, y: at.y }, { x, y: at.y - height }, 0, frame.drift, 0.9);
    for (let course = 1; course <= courses; course++) {
      const [y, joint] = [at.y - (height * course) / courses, at.x + (course % 2 ? -7 : 7)];
      brush.line(color, { x: left, y }, { x: right, y }, 1.5, alpha);
      brush.line(color, { x: joint, y }, { x: joint, y: y + height / courses }, 1.5, alpha);
    }
  },
  guard: atTarget(({ brush, frame }, from, to) => {
    dashes(brush, SHIELD_COLOR, from, to, 90, frame.drift);
  }),
  spot: atTarget(({ brush, frame, tank }, _, to) => {
    brush.line(DANGER, turretPivot(tank), to, 1.4, 0.45 + pulse(frame.drift, 1.4) * 0.25);
    brush.ring(DANGER, to, 50, 2.2, 0.9, { sides: 4, dash: 0.4, turn: frame.drift * 0.6 });
  }),
  madden: atTarget(({ brush, frame: { drift } }, from, to) => {
    const wave = (share: number): Point => ({
      x: lerp(from.x, to.x, share),
      y: lerp(from.y, to.y, share) + Math.sin(share * 22 - drift * 4) * 14 * Math.sin(share * Math.PI),
    });
    brush.curve(ELDRITCH, wave, 30, 1.6, 0.5);
    brush.disc(
      EYE,
      ELDRITCH,
      { x: to.x + Math.sign(from.x - to.x) * 52, y: to.y - 26 },
      15 + pulse(drift, 1) * 3,
    );
  }),
  heal: atTarget(({ brush, frame, tank }, from, to) => {
    const isOwn = from.x === to.x && from.y === to.y;
    if (isOwn)
      for (const side of [-1, 1])
        motes(brush, HEAL_COLOR, { x: to.x + side * 60, y: to.y + 80 }, to, 0, frame.drift + side);
    else motes(brush, HEAL_COLOR, from, to, 30, frame.drift);
    brush.disc(
      HEART,
      HEAL_COLOR,
      { x: from.x + sizeOf(tank).halfWidth + 12, y: from.y - 26 },
      9 + pulse(frame.drift, 0.9) * 2,
    );
  }),
  burrow: emergence,
  surface: emergence,
  tunnel: ({ brush, frame: { look, drift, battle }, tank }, { to, tint, turns }) => {
    const [color, exit] = [look.tints[tint], groundAt(battle, to.x)];
    dashes(brush, color, tank, exit, -150, drift);
    brush.ring(color, exit, 64, 3, 1, { ...FLAT, sides: 12, dash: 0.6, turn: drift * 0.4 });
    fountain(brush, color, exit, 76, drift * (turns ? 0.6 : 2), turns ? 1 : 1.5);
    brush.stamp(BADGES[tint], color, { x: exit.x, y: exit.y - 100 }, 1, 0, 1.3);
  },
  hatch: ({ brush, frame: { drift }, tank, actor }, { at }) => {
    dashes(brush, actor.model.color, tank, at, -60, drift, 0.5);
    stampArt(brush, EGG, { x: at.x, y: at.y - 12, tilt: sway(drift, 0.7) * 0.2 });
  },
  breathe: ({ brush, frame }, { rise }) => {
    for (let x = 100; x < FIELD_WIDTH; x += 200) {
      const { y } = groundAt(frame.battle, x);
      fountain(brush, BREATH_COLOR, { x, y: y + 56 }, Math.sign(rise) * 44, frame.drift * 0.5, 0.6);
    }
  },
  wait: ({ brush, frame, tank }, { why }) => {
    if (why !== 'chanting') return;
    const { halfWidth } = sizeOf(tank);
    for (let rune = 0; rune < 5; rune++)
      brush.disc(
        RUNE,
        ELDRITCH,
        polar(hullCentre(tank), frame.drift * 0.8 + (rune / 5) * TURN, halfWidth + 24),
        7,
        0.8,
      );
  },
};

export function drawPlans(planner: Planner): void {
  const { brush, frame, tank } = planner;
  const { deeds = [], ward } = tank.foe ?? {};
  for (const deed of deeds) (PLANS[deed.kind] as (planner: Planner, deed: Deed) => void)(planner, deed);
  const bearer = ward && 'by' in ward ? frame.battle.tanks[ward.by] : undefined;
  if (bearer) motes(brush, SHIELD_COLOR, hullCentre(bearer), hullCentre(tank), 90, frame.drift);
}
