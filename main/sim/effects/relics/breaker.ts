// The Breaker's relics make more cracks, and more of setting them off.
import { GRID, TINTS } from '@shared/content/cracks';
import { relicFigures, type RelicOf } from '@shared/content/descent/relics';
import type { Charge } from '@shared/view';
import { nearestFoe } from '../../artillery/sides';
import type { Body } from '../../model/battle';
import type { Effect } from '../../model/effect';
import type { Actor } from '../../model/play';
import { pick } from '../../random';
import { plant } from '../../run/planting';
import { foesOf, wound } from './parts';
import { acted, onLanding, outcomeOf, playOut, shareOfOutcome, without, type Sight } from './tally';

/** More than any hull, and unlike Infinity it can be saved. */
const NO_LIMIT = 9999;
const BELL = relicFigures('tremor-bell');

const stronger = (charge: Charge, more: number): Charge => ({
  ...charge,
  ruptureForce: charge.ruptureForce * (1 + more),
  mostRuptureDamage: charge.mostRuptureDamage * (1 + more),
});

const further = (charge: Charge, more: number): Charge => ({
  ...charge,
  ruptureReach: charge.ruptureReach * (1 + more),
  mostRuptureDamage: charge.mostRuptureDamage * (1 + more),
});

const rupturesAdded = (sight: Sight): number =>
  outcomeOf(sight).report.ruptureDamage > 0 ? shareOfOutcome(sight) : 0;

/** Never in the tint of the next shell, which would seal it. */
function undermine(actor: Actor, { x }: Body, cells: number): boolean {
  const tints = TINTS.filter((tint) => tint !== actor.kit.tints[0]);
  return plant(actor, x, pick(actor.state.streams.growth, tints), cells);
}

export const BREAKER: Record<RelicOf<'breaker'>, Effect> = {
  /** Stores the ruptures that it has recorded. */
  seismograph: {
    modify: { charge: (charge, { stored }) => stronger(charge, stored * relicFigures('seismograph').more) },
    on: {
      shotResolved(actor, { ruptureDamage }, own) {
        if (ruptureDamage === 0 || actor.battle.exchange > relicFigures('seismograph').turns) return;
        own.stored++;
        acted(actor, own);
      },
    },
  },
  'long-fuse': onLanding(rupturesAdded, {
    modify: { charge: (charge) => further(charge, charge.successes * relicFigures('long-fuse').further) },
  }),
  'elder-chisel': onLanding(rupturesAdded, {
    modify: { charge: (charge) => stronger(charge, charge.elders * relicFigures('elder-chisel').more) },
  }),
  'dowsing-rod': {
    on: {
      roundStarted(actor, _, own) {
        const { cells } = relicFigures('dowsing-rod');
        acted(actor, own, foesOf(actor).filter((foe) => foe.vital && undermine(actor, foe, cells)).length);
      },
    },
  },
  'jumper-cables': onLanding(
    (sight) => {
      const { cracksRuptured } = outcomeOf(sight).report;
      return cracksRuptured > 1
        ? cracksRuptured - playOut(sight, without(sight).charge).report.cracksRuptured
        : 0;
    },
    {
      modify: {
        charge: (charge) => ({ ...charge, ruptureJump: relicFigures('jumper-cables').cells * GRID.cellSize }),
      },
    },
  ),
  aftershock: {
    on: {
      shotResolved(actor, { cracksRuptured }, own) {
        const foe = cracksRuptured > 0 && nearestFoe(actor.battle.bodies, actor.tank);
        if (foe && undermine(actor, foe, relicFigures('aftershock').cells)) acted(actor, own);
      },
    },
  },
  'tremor-bell': {
    on: {
      shotResolved(actor, { cellsRuptured }, own) {
        if (cellsRuptured > 0)
          acted(actor, own, wound(actor, foesOf(actor), Math.min(BELL.most, cellsRuptured * BELL.damage)));
      },
    },
  },
  'broken-seal': onLanding(rupturesAdded, {
    modify: {
      charge: (charge) => ({
        ...further(charge, relicFigures('broken-seal').further),
        mostRuptureDamage: NO_LIMIT,
      }),
      armour: (armour) => ({ ...armour, hasNoRuptureCap: true }),
    },
  }),
};
