// Payloads that leave something on the field.
import { WELL } from '@shared/content/objects';
import type { Weapon } from '@shared/content/weapons';
import { explode } from '../blast';
import { placeObject } from '../objects';
import { LEAVES_CRACKS_ALONE, type Mechanisms } from './mechanism';

/** A mine goes off for a tank within this share of its blast's radius. */
const TRIP_SHARE = 0.75;

export const tripReach = ({ radius }: Weapon): number => radius * TRIP_SHARE;

export const TRAPS: Mechanisms<'mine' | 'well'> = {
  mine: {
    ...LEAVES_CRACKS_ALONE,
    detonate(strike, at) {
      const { shot, weapon } = strike;
      shot.impact ??= at;
      const laid = { weapon: shot.weapon, owner: shot.owner ?? 0, force: shot.charge.blastForce };
      placeObject(strike, { kind: 'mine', ...at, ...laid, reach: tripReach(weapon) });
    },
  },
  well: {
    detonate(strike, at, { exchanges }) {
      explode(strike, at);
      placeObject(strike, { kind: 'well', x: at.x, y: at.y - WELL.height, exchangesLeft: exchanges });
    },
  },
};
