// Payloads that work on cracks in their own way.
import { cellCentre } from '@shared/content/cracks';
import { minBy } from '@shared/math';
import { dyeCracks, growTowards } from '../../cracks/grafting';
import { findCracks } from '../../cracks/graph';
import { carve, surfaceAt } from '../../terrain/terrain';
import { bodyOf } from '../battlefield';
import { announceBlast, blastRadius, explode, hitAround, isSoaked, isTouched } from '../blast';
import { ruptureCracks, sealCracks } from '../crackEffects';
import { addChild } from '../shot';
import { nearestFoe } from '../sides';
import { LEAVES_CRACKS_ALONE, type Mechanisms } from './mechanism';
import { announceSplit, clearOfBodies } from './swarms';

/** Each jet rises a little higher than the last, and leans this share of its way to the blast in a tick. */
const JET = { lift: 5, stagger: 0.35, lean: 0.009 };

export const ON_CRACKS: Mechanisms<'seed' | 'sealant' | 'quake' | 'dye' | 'taproot' | 'geyser'> = {
  // The crack is planted once the dust has settled, since that draws on chance and a shot holds none.
  seed: { detonate: explode },
  sealant: {
    seals: 'any',
    reach: () => 0,
    detonate(strike, at) {
      announceBlast(strike, at);
      sealCracks(strike, at, (cell) => isSoaked(strike, cell, at));
    },
  },
  quake: {
    seals: 'none',
    reach: ({ reach }) => reach,
    detonate(strike, at, part) {
      const reach = part.reach * strike.shot.charge.radiusScale;
      announceBlast(strike, at, reach);
      hitAround(strike, at);
      ruptureCracks(strike, (cell) => isTouched(cell, at, reach));
      carve(strike.field.terrain, at, blastRadius(strike));
    },
  },
  dye: {
    ...LEAVES_CRACKS_ALONE,
    detonate(strike, at, { reach }) {
      const { field, shot, events } = strike;
      const { tint, radiusScale } = shot.charge;
      announceBlast(strike, at);
      hitAround(strike, at);
      if (!tint) return;
      const cellIds = dyeCracks(field, tint, (cell) => isTouched(cell, at, reach * radiusScale));
      if (cellIds.length > 0) events.push({ type: 'dyed', color: tint, cellIds, at });
    },
  },
  taproot: {
    ...LEAVES_CRACKS_ALONE,
    detonate(strike, at, { cells }) {
      const { field, shot, events } = strike;
      announceBlast(strike, at);
      hitAround(strike, at);
      const foe = shot.owner !== null && nearestFoe(field.bodies, bodyOf(field, shot.owner), at);
      if (!foe || !shot.charge.tint) return;
      const [first, ...rest] = growTowards(field, at, foe, shot.charge.tint, cells);
      if (first?.isRoot) events.push({ type: 'crackRooted', color: first.color, at: cellCentre(first) });
      if (first) events.push({ type: 'cracksGrew', cells: rest.length + 1 });
    },
  },
  geyser: {
    seals: 'any',
    detonate(strike, at, { most }, shell) {
      const { field, shot } = strike;
      const cracks =
        shell.depth === 0 ? findCracks(field.crackCells, (cell) => isSoaked(strike, cell, at)) : [];
      const cells = cracks.flat();
      sealCracks(strike, at, (cell) => cells.includes(cell));
      explode(strike, at);
      if (cells.length > 0) announceSplit(strike, at);
      for (let jet = 0; jet < most; jet++) {
        const cell = minBy(cells, (each) => Math.abs(cellCentre(each).x - at.x));
        if (!cell) break;
        cells.splice(cells.indexOf(cell), 1);
        const { x } = cellCentre(cell);
        const top = field.terrain.slabs[Math.floor(x)]?.[0]?.top ?? surfaceAt(field.terrain, x);
        const start = clearOfBodies(strike, { x, y: top });
        addChild(shot, shell, { ...start, vx: (at.x - x) * JET.lean, vy: -JET.lift - jet * JET.stagger });
      }
    },
  },
};
