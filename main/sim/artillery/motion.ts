// One tick of one shell.
import { accelerate, meetRoof, pullIntoWells, shareInField } from '@shared/ballistics';
import { TICKS_PER_SECOND } from '@shared/content/field';
import { sweepGround, sweepHull } from './collision';
import { flightOf } from './flights';
import { stopsShells } from './frames';
import { groundOf } from './grounds';
import { meetGuards } from './guards';
import { meetObjects } from './objects';
import { detonate } from './payloads';
import type { Shell, Strike } from './shot';
import { announceWall, meetWall } from './walls';

/** A shell that orbits a well, or falls through two portals for ever, bursts where it is. */
const LONGEST_FLIGHT = 12 * TICKS_PER_SECOND;

/** Between one copy of a shot and the next. */
const ECHO_TICKS = 14;

const groundPartOf = ({ weapon }: Strike, shell: Shell) =>
  shell.depth === 0 ? (weapon.legs[shell.leg] ?? weapon.ground) : weapon.childGround;

const isPiloted = ({ piloting }: Strike, shell: Shell): boolean => piloting.length > 0 && shell.depth === 0;

function steer(strike: Strike, shell: Shell): void {
  for (const part of strike.piloting) if (!shell.spent) flightOf(part).steer?.(strike, shell, part);
}

function cruise(strike: Strike, shell: Shell): void {
  for (const part of strike.piloting) if (!shell.spent) flightOf(part).cruise?.(strike, shell, part);
}

/** After a step that has met neither hull, ground nor edge. */
function passOn(strike: Strike, shell: Shell): void {
  const { field, walls } = strike;
  if (meetRoof(shell, walls)) announceWall(strike, shell.x, shell.y);
  else if ((field.objects.length > 0 && meetObjects(strike, shell)) || shell.age > LONGEST_FLIGHT)
    detonate(strike, shell);
  meetGuards(strike, shell);
  if (isPiloted(strike, shell)) cruise(strike, shell);
}

function fly(strike: Strike, shell: Shell): void {
  const { field, weapon } = strike;
  // What a payload throws is too brief or too heavy to drift or steer.
  accelerate(shell, shell.depth === 0 ? field.wind * weapon.windage : 0, field.gravity);
  if (field.objects.length > 0) pullIntoWells(shell, field.objects);
  if (isPiloted(strike, shell)) steer(strike, shell);

  const inField = shareInField(shell.x, shell.vx);
  const dx = shell.vx * inField;
  const dy = shell.vy * inField;
  const toGround = sweepGround(field.terrain, shell, dx, dy);
  let toHull = Infinity;
  for (const body of field.bodies) {
    const toBody = sweepHull(body, shell, dx, dy);
    if (toBody < toHull && stopsShells(strike, body)) toHull = toBody;
  }

  const travelled = Math.min(1, toGround, toHull);
  shell.x += dx * travelled;
  shell.y += dy * travelled;

  if (toHull <= travelled) detonate(strike, shell);
  else if (toGround <= travelled) {
    const part = groundPartOf(strike, shell);
    groundOf(part).meet(strike, shell, part);
  } else if (inField < 1) meetWall(strike, shell);
  else passOn(strike, shell);
}

export function moveShell(strike: Strike, shell: Shell): void {
  if (strike.shot.age <= shell.echo * ECHO_TICKS) return;
  const isFlying = shell.motion === 'flying';
  shell.age++;
  if (isFlying) fly(strike, shell);
  if (shell.spent || (isFlying && shell.groundTicks === 0)) return;
  const part = groundPartOf(strike, shell);
  const { aloft, travel } = groundOf(part);
  (isFlying ? aloft : travel)?.(strike, shell, part);
}
