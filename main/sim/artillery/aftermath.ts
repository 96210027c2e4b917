// Once the shells and fuses are spent: dirt and tanks fall, and the falls are paid for.
import { planLandslide } from '../terrain/settling';
import { bodyOf } from './battlefield';
import { ruptureExposedCracks } from './crackEffects';
import { hurt, isSpared } from './damage';
import { restingHeight } from './frames';
import { isAnchored } from './knocks';
import { settleObjects } from './objects';
import { exposureOf, type Strike, type Shot } from './shot';
import { isAliveOrLingers } from './sides';
import { dropDamageTo, openTrapdoors } from './twists';

type Settling = Extract<Shot['stage'], { kind: 'settling' }>;

const FALL_ACCELERATION = 0.4;
const PARACHUTE_SPEED = 2;
/** A beat in which to see what the shot did. */
const REST_TICKS = 30;

const fallenAfter = (ticks: number): number => (FALL_ACCELERATION * ticks * ticks) / 2;

export const dirtFallen = ({ stage }: Shot): number =>
  stage.kind === 'settling' ? fallenAfter(stage.ticks) : 0;

export function beginSettling(strike: Strike): void {
  const { rules, field, shot, events } = strike;
  openTrapdoors(strike);
  const { volume, longestDrop, surface } = planLandslide(field.terrain);
  if (volume > 0) events.push({ type: 'dirtFell', volume });
  const restingYs = field.bodies.map((body, id) => {
    const restingY = restingHeight({ surface }, field.bodies, body);
    const exposure = exposureOf(shot, id);
    const wouldHurt =
      restingY - exposure.startY > rules.tuning.fall.safeDrop && !isSpared(strike, id) && !isAnchored(body);
    exposure.parachuteOpen ||= exposure.hasParachute && wouldHurt && isAliveOrLingers(rules, body);
    return restingY;
  });
  shot.stage = { kind: 'settling', ticks: 0, volume, longestDrop, surface, restingYs };
}

export function payForFall(strike: Strike, id: number): void {
  const { safeDrop, damagePerUnit } = strike.rules.tuning.fall;
  const body = bodyOf(strike.field, id);
  const { startY, parachuteOpen } = exposureOf(strike.shot, id);
  const drop = body.y - startY;
  if (drop <= 0 || body.frame?.stance === 'mounted') return;
  strike.events.push({ type: 'tankLanded', tank: id, drop, parachute: parachuteOpen });
  if (parachuteOpen || isAnchored(body)) return;
  const usual = drop > safeDrop ? Math.max(1, (drop - safeDrop) * damagePerUnit) : 0;
  hurt(strike, id, usual + drop * dropDamageTo(strike, body, id), 'fall');
}

/** One tick of the fall. Says whether all has landed. */
export function dropDirt(strike: Strike, stage: Settling): boolean {
  const { field, shot, events } = strike;
  const freeFall = fallenAfter(stage.ticks + 1) - fallenAfter(stage.ticks);
  stage.ticks++;
  field.bodies.forEach((body, id) => {
    const step = exposureOf(shot, id).parachuteOpen ? Math.min(freeFall, PARACHUTE_SPEED) : freeFall;
    body.y = Math.min(stage.restingYs[id] ?? body.y, body.y + step);
  });
  if (dirtFallen(shot) < stage.longestDrop || field.bodies.some((body, id) => body.y !== stage.restingYs[id]))
    return false;

  field.terrain = { surface: stage.surface, slabs: {} };
  settleObjects(field);
  if (stage.volume > 0) events.push({ type: 'dirtLanded', volume: stage.volume });
  return true;
}

export function beginResting(shot: Shot): void {
  shot.stage = { kind: 'resting', ticksLeft: REST_TICKS };
}

export function continueSettling(strike: Strike, stage: Settling): void {
  const { field, shot } = strike;
  if (!dropDirt(strike, stage)) return;
  ruptureExposedCracks(strike);
  if (shot.fuses.length > 0) {
    shot.stage = { kind: 'flight' };
    return;
  }
  field.bodies.forEach((_, id) => payForFall(strike, id));
  beginResting(shot);
}
