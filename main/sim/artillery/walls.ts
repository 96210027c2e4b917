import { meetEdge } from '@shared/ballistics';
import { FIELD_WIDTH } from '@shared/content/field';
import { detonate } from './payloads';
import type { Shell, Strike } from './shot';
import { countBounce } from './twists';

export function announceWall({ shot, events }: Strike, x: number, y: number): void {
  shot.wallsTouched++;
  countBounce(shot);
  events.push({ type: 'wallTouched', at: { x, y } });
}

/** Deals with a shell that has reached an edge. */
export function meetWall(strike: Strike, shell: Shell): void {
  const { walls } = strike;
  const x = shell.x < FIELD_WIDTH / 2 ? 0 : FIELD_WIDTH;
  if (meetEdge(shell, walls)) announceWall(strike, x, shell.y);
  else if (walls.edge.kind === 'burst') detonate(strike, shell);
  else {
    shell.spent = true;
    strike.events.push({ type: 'shellLost', at: { x, y: shell.y } });
  }
}
