// A shot from the muzzle to the last grain of dirt, a tick at a time.
import { launch, type Aim } from '@shared/ballistics';
import { FIELD_WIDTH } from '@shared/content/field';
import { WEAPONS } from '@shared/content/weapons';
import type { GameEvent, ShotReport } from '@shared/events';
import { clamp, sum } from '@shared/math';
import { isSolid } from '../terrain/terrain';
import { beginSettling, continueSettling } from './aftermath';
import { isAlive, tankOf, type Battlefield } from './battlefield';
import { fireBeam } from './beam';
import { burnFuses, ruptureExposedCracks } from './crackEffects';
import { fly } from './flight';
import { dig, roll } from './groundTravel';
import {
  addShell,
  createShot,
  exposureOf,
  totalTaken,
  type Firing,
  type Scene,
  type Shell,
  type Shot,
} from './shot';

export interface AimedFiring extends Firing {
  owner: number;
  aim: Aim;
}

const TRAIL_EVERY = 3;

export function fire(field: Battlefield, firing: AimedFiring, events: GameEvent[]): Shot {
  const { owner, weapon, charge, aim } = firing;
  const shot = createShot(field, firing);
  const muzzle = launch(tankOf(field, owner), aim);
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

  const { behaviour } = WEAPONS[weapon];
  if (behaviour.kind === 'beam') {
    fireBeam({ field, shot, events }, owner, aim, behaviour.range);
  } else {
    // A buried tank must always have a way out that does not kill it.
    shot.sparesOwner = weapon === 'basic' && isSolid(field.terrain, muzzle);
    addShell(shot, muzzle, 0);
    shot.trail.push(Math.round(muzzle.x), Math.round(muzzle.y));
  }
  return shot;
}

function moveShell(scene: Scene, shell: Shell): void {
  const { behaviour } = WEAPONS[scene.shot.weapon];
  shell.age++;
  if (shell.motion === 'flying') fly(scene, shell);
  else if (behaviour.kind === 'digger') dig(scene, shell, behaviour);
  else if (behaviour.kind === 'roller') roll(scene, shell, behaviour.mostTicks);
  // Flames go out one after another.
  else if (behaviour.kind === 'napalm') roll(scene, shell, behaviour.flowTicks + 3 * shell.id);
}

function moveShells(scene: Scene): void {
  const { shot } = scene;
  // Shells made in this tick first move in the next.
  const moving = shot.shells.length;
  let anySpent = false;
  for (let index = 0; index < moving; index++) {
    const shell = shot.shells[index];
    if (!shell) break;
    moveShell(scene, shell);
    anySpent ||= shell.spent;
    // The middle warhead of a splitter carries on its shell's path.
    const isLeading = shell.generation === 0 || (shot.impact === null && index === moving >> 1);
    if (isLeading && (shell.spent || shot.age % TRAIL_EVERY === 0))
      shot.trail.push(Math.round(shell.x), Math.round(shell.y));
  }
  if (anySpent) shot.shells = shot.shells.filter((shell) => !shell.spent);
}

/** Returns true once the shot is over. */
export function stepShot(scene: Scene): boolean {
  const { shot } = scene;
  shot.age++;
  switch (shot.stage.kind) {
    case 'flight':
      moveShells(scene);
      burnFuses(scene);
      if (shot.shells.length > 0 || shot.fuses.length > 0) return false;
      ruptureExposedCracks(scene);
      if (shot.fuses.length === 0) beginSettling(scene);
      return false;
    case 'settling':
      continueSettling(scene, shot.stage);
      return false;
    case 'resting':
      return --shot.stage.ticksLeft <= 0;
  }
}

export function reportShot(field: Battlefield, shot: Shot, owner: number): ShotReport {
  const others = shot.exposures.filter((_, id) => id !== owner);
  return {
    owner,
    weapon: shot.weapon,
    successes: shot.charge.successes,
    damage: sum(others.map(totalTaken)),
    selfDamage: totalTaken(exposureOf(shot, owner)),
    ruptureDamage: sum(others.map(({ taken }) => taken.rupture)),
    fallDamage: sum(others.map(({ taken }) => taken.fall)),
    cracksSealed: shot.sealed.length,
    cellsSealed: sum(shot.sealed),
    cracksRuptured: shot.ruptured.length,
    cellsRuptured: sum(shot.ruptured),
    wallsTouched: shot.wallsTouched,
    killed: field.tanks.some((tank, id) => id !== owner && !isAlive(tank)),
  };
}
