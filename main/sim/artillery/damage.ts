import { hullCentre } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import type { DamageCause, EndCause } from '@shared/run';
import { isAlive, tankOf, type Battlefield } from './battlefield';
import { exposureOf, type Exposure, type Scene } from './shot';

export function destroyTank(field: Battlefield, id: number, cause: EndCause, events: GameEvent[]): void {
  const tank = tankOf(field, id);
  tank.lostTo = cause;
  events.push({ type: 'tankDestroyed', tank: id, cause, at: hullCentre(tank) });
}

export function hurt(
  { field, shot, events }: Scene,
  id: number,
  damage: number,
  source: keyof Exposure['taken'],
): void {
  const tank = tankOf(field, id);
  const isOwner = id === shot.owner;
  if (!isAlive(tank) || (isOwner && shot.sparesOwner)) return;

  const exposure = exposureOf(shot, id);
  const guard = source === 'rupture' ? exposure.ruptureBlocked : 0;
  const blow = Math.round(damage * (1 - exposure.blocked) * (1 - guard));
  if (blow <= 0) return;

  const absorbed = Math.min(tank.shield, blow);
  const amount = Math.min(tank.health, blow - absorbed);
  tank.shield -= absorbed;
  tank.health -= amount;
  exposure.taken[source] += absorbed + amount;

  const blastCause = isOwner ? 'own-weapon' : 'shell';
  const cause: DamageCause = source === 'blast' ? blastCause : source;
  events.push({ type: 'damaged', tank: id, amount, absorbed, cause, at: hullCentre(tank) });
  if (tank.health === 0) destroyTank(field, id, cause, events);
}
