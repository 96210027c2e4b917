// Deflectors and Point Defence, each of which stops one shell that is not its own side's.
import { GUARD_REACH } from '@shared/content/conditions';
import { bodyOf, distanceToHull, type Hull } from './battlefield';
import { setCondition } from './conditions';
import type { Shell, Strike } from './shot';
import { isAlive, sideOf } from './sides';

const GUARDS = ['defended', 'deflecting'] as const;
const DEFLECTION = { across: 4, up: 7 };

function meetGuard({ field, shot, events }: Strike, shell: Shell, body: Hull): void {
  if (shell.spent || !isAlive(body)) return;
  if (shot.owner !== null && sideOf(body, bodyOf(field, shot.owner)) !== 'foe') return;
  const by = GUARDS.find(
    (guard) => body.conditions.includes(guard) && distanceToHull(body, shell) <= GUARD_REACH[guard],
  );
  if (!by) return;
  const tank = field.bodies.indexOf(body);
  events.push({ type: 'shellStopped', tank, by, at: { x: shell.x, y: shell.y } });
  setCondition(field, tank, by, false, events);
  if (by === 'defended') shell.spent = true;
  else {
    shell.vx = shell.x < body.x ? -DEFLECTION.across : DEFLECTION.across;
    shell.vy = -DEFLECTION.up;
  }
}

export function meetGuards(strike: Strike, shell: Shell): void {
  for (const body of strike.field.bodies) if (body.conditions.length > 0) meetGuard(strike, shell, body);
}
