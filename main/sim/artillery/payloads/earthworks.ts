// Payloads that move the ground. They rupture no crack, but one that they lay bare goes off by itself.
import { TANK } from '@shared/content/field';
import { levelSlope, pourMud, sinkShaft } from '../../terrain/earthmoving';
import { heapDirt, raiseWall, surfaceAt } from '../../terrain/terrain';
import { announceBlast, blastDamage, blastRadius } from '../blast';
import { hurt } from '../damage';
import { LEAVES_CRACKS_ALONE, type Mechanisms } from './mechanism';

/** A landslide does all its damage to a tank that it covers this deep. */
const CRUSHING_DEPTH = TANK.height;

export const EARTHWORKS: Mechanisms<'dirt' | 'wall' | 'mud' | 'shaft' | 'landslide'> = {
  dirt: {
    ...LEAVES_CRACKS_ALONE,
    detonate(strike, at) {
      announceBlast(strike, at);
      heapDirt(strike.field.terrain, at, blastRadius(strike));
    },
  },
  wall: {
    ...LEAVES_CRACKS_ALONE,
    detonate(strike, at, { height }) {
      announceBlast(strike, at);
      raiseWall(strike.field.terrain, at, blastRadius(strike), height);
    },
  },
  mud: {
    ...LEAVES_CRACKS_ALONE,
    detonate(strike, at, { volume }) {
      announceBlast(strike, at);
      const span = pourMud(strike.field.terrain, at.x, volume * strike.shot.charge.radiusScale);
      strike.events.push({ type: 'groundMoved', ...span });
    },
  },
  shaft: {
    ...LEAVES_CRACKS_ALONE,
    detonate(strike, at) {
      announceBlast(strike, at);
      sinkShaft(strike.field.terrain, at.x, blastRadius(strike));
    },
  },
  landslide: {
    ...LEAVES_CRACKS_ALONE,
    detonate(strike, at) {
      const { field, events } = strike;
      const before = field.bodies.map(({ x, y }) => Math.min(y, surfaceAt(field.terrain, x)));
      announceBlast(strike, at);
      events.push({ type: 'groundMoved', ...levelSlope(field.terrain, at.x, blastRadius(strike)) });
      field.bodies.forEach(({ x }, id) => {
        const depth = (before[id] ?? 0) - surfaceAt(field.terrain, x);
        if (depth > 0) hurt(strike, id, blastDamage(strike) * Math.min(1, depth / CRUSHING_DEPTH), 'blast');
      });
    },
  },
};
