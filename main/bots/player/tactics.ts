// What a bot does before it fires: items, Crack Down and driving.
import type { Command } from '@shared/commands';
import { distance, minBy, type Point } from '@shared/math';
import type { PhaseViewOf } from '@shared/view';
import { nextStep } from '../../sim/artillery/driving';
import type { Doctrine } from './doctrine';
import { isWhisperDue, whispersTo, type Outlook } from './outlook';

const DIRECTIONS = [-1, 1] as const;

/** Every place that the fuel can reach in one direction, nearest first. */
function roadAhead({ view, field, battle }: Outlook, direction: number): Point[] {
  const bodies = field.bodies.map((body) => ({ ...body }));
  const road: Point[] = [];
  while ((road.length + 1) * view.tuning.drive.step <= battle.fuel) {
    const step = nextStep(view.tuning, { ...field, bodies }, view.player.tank, direction);
    if ('id' in step) break;
    road.push(step);
    Object.assign(bodies[view.player.tank] ?? {}, step);
  }
  return road;
}

function chooseDrive(outlook: Outlook): Command | null {
  const { field, me, foe } = outlook;
  const ring = foe.intent?.ring;
  if (ring && distance(ring, me) < ring.radius + 30) {
    const direction = me.x < ring.x ? -1 : 1;
    return roadAhead(outlook, direction).length > 0 ? { type: 'drive', direction } : null;
  }
  if (ring || !isWhisperDue(outlook)) return null;
  const escapes = DIRECTIONS.map((direction) => ({
    direction,
    steps: roadAhead(outlook, direction).findIndex(
      (spot) => !field.crackCells.some((cell) => whispersTo(outlook, cell, spot)),
    ),
  }));
  const nearest = minBy(
    escapes.filter(({ steps }) => steps >= 0),
    ({ steps }) => steps,
  );
  return nearest ? { type: 'drive', direction: nearest.direction } : null;
}

export function chooseTactic(
  outlook: Outlook,
  phase: PhaseViewOf<'aim'>,
  doctrine: Pick<Doctrine, 'chooseItem'>,
): Command | null {
  const { view, battle, persona } = outlook;
  const { crackDown } = view.player;
  if (crackDown && !crackDown.refusal && (isWhisperDue(outlook) || battle.turn >= 2))
    return { type: 'crackDown' };
  const item = doctrine.chooseItem(outlook, phase);
  if (item) return { type: 'useItem', item };
  return persona.isTactical ? chooseDrive(outlook) : null;
}
