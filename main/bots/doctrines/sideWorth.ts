// What a shot is worth besides its damage and its seals, by each kind of thing that it can leave behind.
import { turretPivot } from '@shared/ballistics';
import { JAMMED_FORCE, type Condition } from '@shared/content/conditions';
import { cellCentre } from '@shared/content/cracks';
import { TANK } from '@shared/content/field';
import { OBJECT_RADIUS, type FieldObject } from '@shared/content/objects';
import { distance, sum, type Point } from '@shared/math';
import type { Charge } from '@shared/view';
import { bodyOf, distanceToHull } from '../../sim/artillery/battlefield';
import type { Prediction } from '../../sim/artillery/predict';
import type { CrackCell } from '../../sim/cracks/graph';
import { plantCrack } from '../../sim/cracks/roots';
import { createStream } from '../../sim/random';
import { isSolid } from '../../sim/terrain/terrain';
import type { Picture } from '../player/outlook';
import { madnessCost } from '../player/worth';
import { dreadOf, HULL, threatOf } from './stakes';

/** Damage that is only prepared may come too late, or not at all. */
const LATER = { mine: 0.8, crack: 0.6, burial: 0.6 };
/** The share of a shot that a well over the enemy saves from missing. */
const WELL_HELP = 0.3;
const CRATE = 12;

const CONDITION_WORTH: Partial<Record<Condition, (picture: Picture) => number>> = {
  jammed: (picture) => threatOf(picture) * (1 - JAMMED_FORCE) * HULL,
  lulled: (picture) => dreadOf(picture) * madnessCost(picture.view),
};

function objectWorth({ rules }: Picture, object: FieldObject, foe: Point, { blastForce }: Charge): number {
  if (object.kind === 'mine') {
    const { damage, radius } = rules.weapons[object.weapon];
    const away = distanceToHull(foe, object);
    return away > object.reach ? 0 : LATER.mine * damage * object.force * (1 - away / radius);
  }
  if (object.kind !== 'well') return 0;
  const closeness = Math.max(0, 1 - distance(object, foe) / OBJECT_RADIUS.well);
  return object.exchangesLeft * closeness * WELL_HELP * rules.weapons[rules.sidearm].damage * blastForce;
}

/** What these cells would do to a tank if they were ruptured. */
export function rupturePromise(
  { view }: Pick<Picture, 'view'>,
  cells: readonly CrackCell[],
  tank: Point,
  charge: Charge,
): number {
  const near = cells.filter((cell) => distanceToHull(tank, cellCentre(cell)) <= charge.ruptureReach);
  return Math.min(
    charge.mostRuptureDamage,
    near.length * view.tuning.rupture.cellDamage * charge.ruptureForce,
  );
}

/** A seeded crack is planted by chance once the shot is over, so the bot imagines one. */
function cellsLeftBy({ rules }: Picture, { shot, after }: Prediction): CrackCell[] {
  const { payload } = rules.weapons[shot.weapon];
  if (payload.kind !== 'seed' || !shot.impact || !shot.charge.tint) return after.crackCells;
  const bed = { ...after, crackCells: [] };
  plantCrack(bed, shot.impact.x, shot.charge.tint, payload.cells, createStream('imagined'));
  return [...after.crackCells, ...bed.crackCells];
}

function crackWorth(picture: Picture, prediction: Prediction, foe: Point): number {
  if (picture.persona.crackSense !== 'all') return 0;
  const { shot, after } = prediction;
  const left = cellsLeftBy(picture, prediction);
  const old = shot.ruptured.length > 0 ? after.crackCells : picture.field.crackCells;
  if (left.length <= old.length) return 0;
  return (
    LATER.crack *
    (rupturePromise(picture, left, foe, shot.charge) - rupturePromise(picture, old, foe, shot.charge))
  );
}

const overTurret = (tank: Point): Point => ({ x: tank.x, y: turretPivot(tank).y - TANK.barrelLength });

export function sideWorth(picture: Picture, prediction: Prediction): number {
  const { view, field, me, foe, foeId } = picture;
  const { report, shot, after } = prediction;
  const spoils = CRATE * shot.claimed.length;
  if (report.killed) return spoils;
  const [mine, theirs] = [bodyOf(after, view.player.tank), bodyOf(after, foeId)];
  const isBuried = isSolid(after.terrain, overTurret(theirs)) && !isSolid(field.terrain, overTurret(foe));
  const inflicted = theirs.conditions.filter((condition) => !foe.conditions.includes(condition));
  const placed = after.objects.slice(field.objects.length);
  return (
    spoils +
    HULL * Math.max(0, mine.health + mine.shield - me.health - me.shield) +
    (isBuried ? LATER.burial * threatOf(picture) * HULL : 0) +
    sum(inflicted.map((condition) => CONDITION_WORTH[condition]?.(picture) ?? 0)) +
    sum(placed.map((object) => objectWorth(picture, object, theirs, shot.charge))) +
    crackWorth(picture, prediction, theirs)
  );
}
