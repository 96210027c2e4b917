// Once the shells and fuses are spent: dirt and tanks fall, and the falls are paid for.
import { FALL } from '@shared/content/field';
import { planLandslide } from '../terrain/settling';
import { standingHeight } from '../terrain/terrain';
import { ruptureExposedCracks } from './crackEffects';
import { hurt } from './damage';
import { exposureOf, type Scene, type Shot } from './shot';

type Settling = Extract<Shot['stage'], { kind: 'settling' }>;

const FALL_ACCELERATION = 0.4;
const PARACHUTE_SPEED = 2;
/** A beat in which to see what the shot did. */
const REST_TICKS = 30;

const fallenAfter = (ticks: number): number => (FALL_ACCELERATION * ticks * ticks) / 2;

export const dirtFallen = ({ stage }: Shot): number =>
  stage.kind === 'settling' ? fallenAfter(stage.ticks) : 0;

const isSpared = (shot: Shot, id: number): boolean => id === shot.owner && shot.sparesOwner;

export function beginSettling({ field, shot, events }: Scene): void {
  const { volume, longestDrop, surface } = planLandslide(field.terrain);
  if (volume > 0) events.push({ type: 'dirtFell', volume });
  const restingYs = field.tanks.map((tank, id) => {
    // A buried tank stays where it is.
    const restingY = Math.max(tank.y, standingHeight({ surface }, tank.x));
    const exposure = exposureOf(shot, id);
    const wouldHurt = restingY - exposure.startY > FALL.safeDrop && !isSpared(shot, id);
    exposure.parachuteOpen ||= exposure.hasParachute && wouldHurt;
    return restingY;
  });
  shot.stage = { kind: 'settling', ticks: 0, volume, longestDrop, surface, restingYs };
}

function payForFalls(scene: Scene): void {
  scene.field.tanks.forEach((tank, id) => {
    const { startY, parachuteOpen } = exposureOf(scene.shot, id);
    const drop = tank.y - startY;
    if (drop <= 0) return;
    scene.events.push({ type: 'tankLanded', tank: id, drop, parachute: parachuteOpen });
    if (drop > FALL.safeDrop && !parachuteOpen)
      hurt(scene, id, Math.max(1, (drop - FALL.safeDrop) * FALL.damagePerUnit), 'fall');
  });
}

export function continueSettling(scene: Scene, stage: Settling): void {
  const { field, shot, events } = scene;
  const freeFall = fallenAfter(stage.ticks + 1) - fallenAfter(stage.ticks);
  stage.ticks++;
  field.tanks.forEach((tank, id) => {
    const step = exposureOf(shot, id).parachuteOpen ? Math.min(freeFall, PARACHUTE_SPEED) : freeFall;
    tank.y = Math.min(stage.restingYs[id] ?? tank.y, tank.y + step);
  });
  if (dirtFallen(shot) < stage.longestDrop || field.tanks.some((tank, id) => tank.y !== stage.restingYs[id]))
    return;

  field.terrain = { surface: stage.surface, slabs: {} };
  if (stage.volume > 0) events.push({ type: 'dirtLanded', volume: stage.volume });
  ruptureExposedCracks(scene);
  if (shot.fuses.length > 0) {
    shot.stage = { kind: 'flight' };
    return;
  }
  payForFalls(scene);
  shot.stage = { kind: 'resting', ticksLeft: REST_TICKS };
}
