// A shot from the muzzle to the last grain of dirt, a tick at a time.
import { launch, type Aim } from '@shared/ballistics';
import { FIELD_WIDTH } from '@shared/content/field';
import { isUnlimited } from '@shared/content/weapons';
import type { GameEvent } from '@shared/events';
import { clamp, type Point } from '@shared/math';
import { isSolid } from '../terrain/terrain';
import { beginSettling, continueSettling } from './aftermath';
import { bodyOf, type Battlefield, type Physics } from './battlefield';
import { burstPrimed } from './blast';
import { setCondition } from './conditions';
import { burnFuses, ruptureExposedCracks } from './crackEffects';
import { flightOf } from './flights';
import { isAnyoneSliding, slideBodies } from './knocks';
import { moveShell } from './motion';
import { addShell, createShot, strikeOf, type Firing, type Shot, type Strike } from './shot';

export interface AimedFiring extends Firing {
  owner: number;
  aim: Aim;
}

const TRAIL_EVERY = 3;

/** Adding 0 turns -0, which JSON would not keep, into 0. */
function extendTrail({ trail }: Shot, { x, y }: Point): void {
  trail.push(Math.round(x) + 0, Math.round(y) + 0);
}

export function fire(rules: Physics, field: Battlefield, firing: AimedFiring, events: GameEvent[]): Shot {
  const { owner, weapon, charge, aim } = firing;
  const shot = createShot(field, firing);
  shot.fired = true;
  if (rules.weapons[weapon].use !== 'range') setCondition(field, owner, 'jammed', false, events);
  const muzzle = launch(bodyOf(field, owner), aim);
  muzzle.x = clamp(muzzle.x, 0, FIELD_WIDTH);
  const { tint, successes } = charge;
  events.push({
    type: 'fired',
    tank: owner,
    weapon,
    angle: aim.angle,
    power: aim.power,
    tint,
    successes,
    at: { x: muzzle.x, y: muzzle.y },
  });

  const strike = strikeOf(rules, field, shot, events);
  const { flight } = strike.weapon;
  const mechanism = flightOf(flight);
  // A buried tank must always have a way out that does not kill it.
  shot.sparesOwner = isUnlimited(strike.weapon) && isSolid(field.terrain, muzzle);
  extendTrail(shot, muzzle);
  for (let echo = 0; echo < strike.weapon.copies * (charge.repeats ?? 1); echo++) {
    const earlier = shot.shells.length;
    if (mechanism.launch) mechanism.launch(strike, { owner, aim, motion: muzzle }, flight);
    else addShell(shot, muzzle, 0, 0);
    for (const shell of shot.shells.slice(earlier)) shell.echo = echo;
  }
  return shot;
}

function moveShells(strike: Strike): void {
  const { shot } = strike;
  // Shells made in this tick first move in the next.
  const moving = shot.shells.length;
  let anySpent = false;
  for (let index = 0; index < moving; index++) {
    const shell = shot.shells[index];
    if (!shell) break;
    moveShell(strike, shell);
    anySpent ||= shell.spent;
    // The middle warhead of a splitter carries on its shell's path.
    const isLeading =
      shell.echo === 0 && (shell.generation === 0 || (shot.impact === null && index === moving >> 1));
    if (isLeading && (shell.spent || shot.age % TRAIL_EVERY === 0)) extendTrail(shot, shell);
  }
  if (anySpent) shot.shells = shot.shells.filter((shell) => !shell.spent);
}

/** Says whether anything is still moving or burning. */
export function flyShot(strike: Strike): boolean {
  const { shot } = strike;
  moveShells(strike);
  if (shot.fuses.length > 0) burnFuses(strike);
  if (shot.primed.length > 0) burstPrimed(strike);
  if (isAnyoneSliding(shot)) slideBodies(strike);
  return shot.shells.length + shot.fuses.length + shot.primed.length > 0 || isAnyoneSliding(shot);
}

/** Returns true once the shot is over. */
export function stepShot(strike: Strike): boolean {
  const { shot } = strike;
  shot.age++;
  switch (shot.stage.kind) {
    case 'flight':
      if (flyShot(strike)) return false;
      ruptureExposedCracks(strike);
      if (shot.fuses.length === 0) beginSettling(strike);
      return false;
    case 'settling':
      continueSettling(strike, shot.stage);
      return false;
    case 'resting':
      return --shot.stage.ticksLeft <= 0;
  }
}
