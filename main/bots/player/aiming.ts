// The true aim, which the bot's hand then spoils.
import { turretPivot, type Aim } from '@shared/ballistics';
import { MAX_POWER } from '@shared/content/field';
import type { WeaponId } from '@shared/content/weapons';
import { cosDegrees, distance, minBy, sinDegrees, type Point } from '@shared/math';
import type { Armour, BattleView, Charge } from '@shared/view';
import { nudge } from '../../sim/ai/gunner';
import { angleTowards, solveAim } from '../../sim/ai/solver';
import { figuresOf } from '../../sim/artillery/figures';
import { predictShot, type Prediction } from '../../sim/artillery/predict';
import { isStraight } from './hand';
import type { Picture } from './outlook';
import { conclude, type Thought } from './thought';

const ON_TARGET = 40;
const BISECTIONS = 12;

/** Each tank's armour, less its parachute, which is not to be spent on purpose. */
export const armourToPlanBy = ({ tanks }: BattleView): Armour[] =>
  tanks.map(({ armour }) => ({ ...armour, hasParachute: false }));

export const foresee = (
  { rules, view, field }: Picture,
  weapon: WeaponId,
  aim: Aim,
  charge: Charge,
  armour: readonly Armour[] = [],
): Prediction => predictShot(rules, field, { owner: view.player.tank, weapon, aim, charge, armour });

function pointAt({ view, me }: Picture, target: Point): Aim {
  const pivot = turretPivot(me);
  let [low, high] = [view.tuning.angles.min, 90];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    const isBelow =
      sinDegrees(middle) * Math.abs(target.x - pivot.x) < cosDegrees(middle) * (pivot.y - target.y);
    [low, high] = isBelow ? [middle, high] : [low, middle];
  }
  return { angle: angleTowards(me, target, low), power: MAX_POWER };
}

export function aimAlong(picture: Picture, elevation: number, target: Point, weapon: WeaponId): Aim {
  if (isStraight(picture, weapon)) return pointAt(picture, target);
  const { rules, view, me, field } = picture;
  const sky = {
    wind: field.wind,
    gravity: field.gravity,
    walls: rules.walls[field.walls],
    objects: field.objects,
  };
  return solveAim(me, target, elevation, figuresOf(rules.weapons[weapon], view.player.charge), sky);
}

/** The first arc that clears the ground in between, with room for a shot that falls a little short. */
export function* findElevation(
  picture: Picture,
  target: Point,
  elevations: readonly number[],
): Thought<number> {
  const { rules, view, field } = picture;
  const bare = { ...picture, field: { ...field, crackCells: [] } };
  const misses: { elevation: number; miss: number }[] = [];
  for (const elevation of elevations) {
    const aim = nudge(aimAlong(picture, elevation, target, rules.sidearm), 0, -0.5);
    yield;
    const { impact } = foresee(bare, rules.sidearm, aim, view.player.charge).shot;
    const miss = impact ? distance(impact, target) : Infinity;
    if (miss <= ON_TARGET) return elevation;
    misses.push({ elevation, miss });
  }
  return minBy(misses, ({ miss }) => miss)?.elevation ?? 45;
}

export const clearElevation = (...question: Parameters<typeof findElevation>): number =>
  conclude(findElevation(...question));
