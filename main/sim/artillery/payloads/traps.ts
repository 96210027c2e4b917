// Payloads that leave something on the field.
import { WELL } from '@shared/content/objects';
import { explode } from '../blast';
import { placeObject } from '../objects';
import { LEAVES_CRACKS_ALONE, type Mechanisms } from './mechanism';

/** A mine goes off for a tank within this share of its blast's radius. */
const TRIP_SHARE = 0.75;

export const TRAPS: Mechanisms<'mine' | 'well'> = {
  mine: {
    ...LEAVES_CRACKS_ALONE,
    detonate(strike, at) {
      const { shot, weapon } = strike;
      shot.impact ??= at;
      const force = shot.charge.blastForce;
      placeObject(strike, {
        kind: 'mine',
        ...at,
        weapon: shot.weapon,
        owner: shot.owner ?? 0,
        force,
        reach: weapon.radius * TRIP_SHARE,
      });
    },
  },
  well: {
    detonate(strike, at, { exchanges }) {
      explode(strike, at);
      placeObject(strike, { kind: 'well', x: at.x, y: at.y - WELL.height, exchangesLeft: exchanges });
    },
  },
};
