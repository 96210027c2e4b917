import { FIELD_WIDTH } from '@shared/content/field';
import type { Strike, Shell } from './shot';

/** Any slower, and the wind could pin a shell to the wall for ever. */
const LEAST_REBOUND = 0.5;

/** The share of a step of `dx` that stays within the field. */
export function shareInField(x: number, dx: number): number {
  if (x + dx < 0) return x / -dx;
  if (x + dx > FIELD_WIDTH) return (FIELD_WIDTH - x) / dx;
  return 1;
}

/** Deals with a shell that has reached an edge. */
export function meetWall({ rules, field, shot, events }: Strike, shell: Shell): void {
  const { edge } = rules.walls[field.walls];
  shell.x = shell.x < FIELD_WIDTH / 2 ? 0 : FIELD_WIDTH;
  const at = { x: shell.x, y: shell.y };
  if (edge.kind === 'lose') {
    shell.spent = true;
    events.push({ type: 'shellLost', at });
    return;
  }
  shot.wallsTouched++;
  events.push({ type: 'wallTouched', at });
  if (edge.kind === 'wrap') shell.x = FIELD_WIDTH - shell.x;
  else shell.vx = (shell.x === 0 ? 1 : -1) * Math.max(LEAST_REBOUND, Math.abs(shell.vx) * edge.spring);
}
