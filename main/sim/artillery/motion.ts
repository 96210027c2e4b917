// One tick of one shell.
import { accelerate } from '@shared/ballistics';
import { sweepGround, sweepHull } from './collision';
import { flightOf } from './flights';
import { groundOf } from './grounds';
import { detonate } from './payloads';
import type { Shell, Strike } from './shot';
import { isAlive } from './sides';
import { meetWall, shareInField } from './walls';

const groundPartOf = ({ weapon }: Strike, shell: Shell) =>
  shell.depth === 0 ? weapon.ground : weapon.childGround;

function fly(strike: Strike, shell: Shell): void {
  const { field, weapon } = strike;
  // What a payload throws is too brief or too heavy to drift or steer.
  const flight = shell.depth === 0 ? flightOf(weapon.flight) : null;
  accelerate(shell, flight ? field.wind * weapon.windage : 0);
  flight?.steer?.(strike, shell, weapon.flight);

  const inField = shareInField(shell.x, shell.vx);
  const dx = shell.vx * inField;
  const dy = shell.vy * inField;
  const toGround = sweepGround(field.terrain, shell, dx, dy);
  let toHull = Infinity;
  for (const body of field.bodies)
    if (isAlive(body)) toHull = Math.min(toHull, sweepHull(body, shell, dx, dy));

  const travelled = Math.min(1, toGround, toHull);
  shell.x += dx * travelled;
  shell.y += dy * travelled;

  if (toHull <= travelled) detonate(strike, shell);
  else if (toGround <= travelled) {
    const part = groundPartOf(strike, shell);
    groundOf(part).meet(strike, shell, part);
  } else if (inField < 1) meetWall(strike, shell);
  else flight?.cruise?.(strike, shell, weapon.flight);
}

export function moveShell(strike: Strike, shell: Shell): void {
  shell.age++;
  if (shell.motion === 'flying') {
    fly(strike, shell);
    return;
  }
  const part = groundPartOf(strike, shell);
  groundOf(part).travel?.(strike, shell, part);
}
