// Deflectors and Point Defence, each of which stops one shell that is not its own side's.
import { GUARD_REACH } from '@shared/content/conditions';
import { bodyOf, distanceToHull } from './battlefield';
import { setCondition } from './conditions';
import type { Shell, Strike } from './shot';
import { isAlive, sideOf } from './sides';

const GUARDS = ['defended', 'deflecting'] as const;
const DEFLECTION = { across: 4, up: 7 };

export function meetGuards({ field, shot, events }: Strike, shell: Shell): void {
  field.bodies.forEach((body, id) => {
    if (body.conditions.length === 0 || shell.spent || !isAlive(body)) return;
    if (shot.owner !== null && sideOf(body, bodyOf(field, shot.owner)) !== 'foe') return;
    const by = GUARDS.find(
      (guard) => body.conditions.includes(guard) && distanceToHull(body, shell) <= GUARD_REACH[guard],
    );
    if (!by) return;
    events.push({ type: 'shellStopped', tank: id, by, at: { x: shell.x, y: shell.y } });
    setCondition(field, id, by, false, events);
    if (by === 'defended') shell.spent = true;
    else
      Object.assign(shell, {
        vx: shell.x < body.x ? -DEFLECTION.across : DEFLECTION.across,
        vy: -DEFLECTION.up,
      });
  });
}
