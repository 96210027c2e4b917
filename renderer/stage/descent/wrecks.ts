// How a body shows its wounds, comes apart, and lies afterwards.
import { hullCentre, sizeOf } from '@shared/content/field';
import type { Point } from '@shared/math';
import type { TankView } from '@shared/view';
import { TONGUE } from '../effects/art';
import type { Effects } from '../effects/effects';
import { droplets, embers, smoke } from '../effects/shapes';
import type { BattleFrame } from '../frame';
import type { Brush } from '../paint/brush';
import { DANGER, ELDRITCH } from '../paint/color';
import { between, happens, hash, linger, pulse, ramp } from '../paint/curves';
import type { Actor } from './actor';
import { AT_REST, type Piece } from './art/puppet';
import { isSmall, stampPieces } from './art/stamp';

/** Shares of full health below which the damage shows. */
const WEAR = { dented: 0.66, torn: 0.33 };
const SLUMP = 0.7;
const MOST_FRAGMENTS = 16;
const FALL = 900;

/** At places spread over the hull. */
function drawFires(brush: Brush, { drift }: BattleFrame, tank: TankView, at: Point, count: number): void {
  const { halfWidth, height } = sizeOf(tank);
  for (let fire = 0; fire < count; fire++) {
    const size = (0.4 + Math.min(0.4, halfWidth / 250)) * (0.6 + hash(fire, 5) * 0.7);
    const place = {
      x: at.x + (((fire + 0.3) * 0.618) % 1) * halfWidth * 1.6 - halfWidth * 0.8,
      y: at.y - height * (0.3 + hash(fire, 3) * 0.3),
    };
    brush.stamp(TONGUE, 'fire', place, 0.9, 0, size, size * (0.8 + pulse(drift + fire * 0.37, 0.3) * 0.4));
  }
}

export function drawWounds(
  brush: Brush,
  frame: BattleFrame,
  actor: Actor,
  tank: TankView,
  effects: Effects,
): void {
  const health = tank.health / tank.maxHealth;
  if (health >= WEAR.dented) return;
  const { halfWidth } = sizeOf(tank);
  const { x, y } = hullCentre({ ...tank, ...actor.placing });
  const isTorn = health < WEAR.torn;
  if (isTorn && !actor.model.isFlesh) drawFires(brush, frame, tank, actor.placing, Math.ceil(halfWidth / 36));
  if (frame.look.calm || !happens(isTorn ? 7 : 3, frame.dt)) return;
  const wound = { x: x + between(-0.7, 0.7) * halfWidth, y };
  if (actor.model.isFlesh) droplets(effects, wound, 90, ELDRITCH, 1);
  else smoke(effects, wound, 6 + halfWidth / 30, 1);
}

const slumped = (piece: Piece, index: number): Piece => ({
  ...piece,
  y: (piece.y ?? 0) * SLUMP + 3,
  turn: (piece.turn ?? 0) + (isSmall(piece) ? hash(index, 8) - 0.5 : 0.1) * 0.6,
  squash: (piece.squash ?? 1) * SLUMP,
});

export function drawWreck(
  brush: Brush,
  frame: BattleFrame,
  actor: Actor,
  tank: TankView,
  effects: Effects,
): void {
  const { model, mood, placing, goneFor } = actor;
  const master = frame.battle.tanks[tank.foe?.master ?? -1];
  // What rode on a wreck has nothing left to lie on.
  if (tank.frame?.stance === 'mounted' && master?.health === 0) return;
  const alpha = model.withers ? 1 - ramp(goneFor, 0.4, 1.4) : 1;
  if (alpha === 0) return;
  const { halfWidth } = sizeOf(tank);
  const pieces = model.puppet({
    ...AT_REST,
    aim: 0.35,
    openness: 0,
    pivot: mood.pivot,
    stage: mood.stage,
    tint: mood.tint,
  });
  brush.glow(model.isFlesh ? ELDRITCH : DANGER, placing, halfWidth + 30, 0.4 * alpha, 0.6);
  stampPieces(brush, pieces.map(slumped), { ...placing, alpha, finish: 'wreck' });
  if (model.withers) return;
  if (!model.isFlesh) drawFires(brush, frame, tank, placing, Math.ceil(halfWidth / 24));
  if (frame.look.calm || !happens(4, frame.dt)) return;
  const at = { x: placing.x, y: placing.y - 24 };
  if (model.isFlesh) embers(effects, at, halfWidth, ELDRITCH, 1);
  else smoke(effects, at, 10, 1);
}

/** Throws its smaller pieces about. */
export function scatter(effects: Effects, { pieces, placing }: Actor, force: number): void {
  if (effects.look.calm) return;
  const fragments = pieces
    .filter(isSmall)
    .slice(-MOST_FRAGMENTS)
    .map((piece) => ({
      piece,
      vx: ((piece.x ?? 0) / 150 + between(-0.7, 0.7)) * force,
      vy: between(-1.3, -0.5) * force,
      spin: between(-8, 8),
    }));
  const seconds = 1.3;
  effects.play(seconds, (brush, share) => {
    const age = share * seconds;
    const flown = fragments.map(({ piece, vx, vy, spin }) => ({
      ...piece,
      x: (piece.x ?? 0) + vx * age,
      y: (piece.y ?? 0) + vy * age + (FALL / 2) * age * age,
      turn: (piece.turn ?? 0) + spin * age,
    }));
    stampPieces(brush, flown, { ...placing, alpha: linger(share) });
  });
}
