import { accelerate } from '@shared/ballistics';
import { GRAVITY, hullCentre } from '@shared/content/field';
import { WEAPONS, type Behaviour } from '@shared/content/weapons';
import { clamp, distance } from '@shared/math';
import { isAlive } from './battlefield';
import { sweepGround, sweepHull } from './collision';
import { glanceOff, isAgainstCliff } from './groundTravel';
import { detonate, fan } from './payloads';
import { addShell, type Scene, type Shell } from './shot';
import { meetWall, shareInField } from './walls';

/** A flat shot is at its top as it leaves the muzzle; this lets it clear the tank first. */
const ARMING_TICKS = 8;
const FLAME_MOMENTUM = 0.8;

function steer(
  { field, shot }: Scene,
  shell: Shell,
  { steering, range }: Extract<Behaviour, { kind: 'seeker' }>,
): void {
  const quarry = field.tanks.find((tank, id) => id !== shot.owner && isAlive(tank));
  if (!quarry) return;
  const target = hullCentre(quarry);
  if (shell.vy <= 0 || shell.y >= target.y || distance(shell, target) > range) return;
  const ticksToFall =
    (Math.sqrt(shell.vy * shell.vy + 2 * GRAVITY * (target.y - shell.y)) - shell.vy) / GRAVITY;
  shell.vx += clamp((target.x - shell.x) / Math.max(1, ticksToFall) - shell.vx, -steering, steering);
}

function split({ shot, events }: Scene, shell: Shell, spread: number): void {
  shell.spent = true;
  events.push({ type: 'split', weapon: shot.weapon, at: { x: shell.x, y: shell.y } });
  for (const offset of fan(WEAPONS[shot.weapon].blasts))
    addShell(shot, { ...shell, vx: shell.vx + offset * spread }, 1);
}

function meetGround(scene: Scene, shell: Shell, behaviour: Behaviour): void {
  const rolls = behaviour.kind === 'roller' || (behaviour.kind === 'napalm' && shell.generation > 0);
  if (rolls && isAgainstCliff(scene, shell)) {
    glanceOff(scene, shell);
    return;
  }
  if (behaviour.kind === 'roller') {
    shell.motion = 'rolling';
    if (shell.groundTicks === 0) shell.vx *= behaviour.momentum;
  } else if (behaviour.kind === 'digger') {
    shell.motion = 'digging';
  } else if (rolls) {
    shell.motion = 'flowing';
    shell.vx *= FLAME_MOMENTUM;
    return;
  } else {
    detonate(scene, shell);
    return;
  }
  if (shell.groundTicks === 0)
    scene.events.push({ type: 'touchedDown', weapon: scene.shot.weapon, at: { x: shell.x, y: shell.y } });
}

export function fly(scene: Scene, shell: Shell): void {
  const { field, shot } = scene;
  const { behaviour, windage } = WEAPONS[shot.weapon];
  // Warheads carry on the flight of their shell; other children are too brief or too heavy to drift.
  const feelsWind = shell.generation === 0 || behaviour.kind === 'splitter';
  accelerate(shell, feelsWind ? field.wind * windage : 0);
  if (behaviour.kind === 'seeker') steer(scene, shell, behaviour);

  const inField = shareInField(shell.x, shell.vx);
  const dx = shell.vx * inField;
  const dy = shell.vy * inField;
  const toGround = sweepGround(field.terrain, shell, dx, dy);
  let toHull = Infinity;
  for (const tank of field.tanks)
    if (isAlive(tank)) toHull = Math.min(toHull, sweepHull(tank, shell, dx, dy));

  const travelled = Math.min(1, toGround, toHull);
  shell.x += dx * travelled;
  shell.y += dy * travelled;

  if (toHull <= travelled) detonate(scene, shell);
  else if (toGround <= travelled) meetGround(scene, shell, behaviour);
  else if (inField < 1) meetWall(scene, shell);
  else if (
    behaviour.kind === 'splitter' &&
    shell.generation === 0 &&
    shell.vy >= 0 &&
    shell.age >= ARMING_TICKS
  )
    split(scene, shell, behaviour.spread);
}
