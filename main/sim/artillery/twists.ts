// What a charge can do besides scale a weapon. Only relics give one any of these, and a shot without them is unchanged.
import { sizeOf, TICKS_PER_SECOND } from '@shared/content/field';
import type { Charge } from '@shared/view';
import type { CrackCell } from '../cracks/graph';
import { sinkPit } from '../terrain/earthmoving';
import { bodyOf, type Hull } from './battlefield';
import { exposureOf, type Shot, type Strike } from './shot';
import { isAlive, sideOf } from './sides';

export const repeated = (charge: Charge): Charge => ({ ...charge, repeats: 2 * (charge.repeats ?? 1) });

export const sealsTintOf = ({ tint, sealsAnyTint }: Charge, { color }: CrackCell): boolean =>
  color === tint || (sealsAnyTint === true && tint !== null);

export function countBounce(shot: Shot): void {
  if (shot.charge.perBounce) shot.bounces = (shot.bounces ?? 0) + 1;
}

/** What its flight so far multiplies a blast by. */
export function flightScale({ charge: { perBounce, perSecond = 0 }, bounces = 0, age }: Shot): number {
  const banked = perBounce ? 1 + perBounce.more * Math.min(perBounce.most, bounces) : 1;
  return banked * (1 + (perSecond * age) / TICKS_PER_SECOND);
}

const isFoe = ({ field, shot }: Strike, body: Hull): boolean =>
  shot.owner !== null && sideOf(body, bodyOf(field, shot.owner)) === 'foe';

/** For each unit that this body falls, however short the fall. */
export const dropDamageTo = (strike: Strike, body: Hull, id: number): number =>
  (exposureOf(strike.shot, id).dropDamage ?? 0) +
  (isFoe(strike, body) ? (strike.shot.charge.dropDamage ?? 0) : 0);

/** Anything else is too big, or too high, for the ground under it to matter. */
export const isOnTracks = ({ frame }: Hull): boolean => (frame?.stance ?? 'standing') === 'standing';

/** Once in a shot, as the dirt begins to fall. */
export function openTrapdoors(strike: Strike): void {
  const { field, shot, events } = strike;
  const { sink } = shot.charge;
  if (!sink) return;
  shot.charge = { ...shot.charge, sink: 0 };
  field.bodies.forEach((body, id) => {
    if (exposureOf(shot, id).taken.blast > 0 && isAlive(body) && isFoe(strike, body) && isOnTracks(body))
      events.push({ type: 'groundMoved', ...sinkPit(field.terrain, body.x, sizeOf(body).halfWidth, sink) });
  });
}
