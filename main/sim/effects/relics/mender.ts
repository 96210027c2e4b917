// The Mender's relics make a seal worth as much as a hit.
import { relicFigures, type RelicOf } from '@shared/content/descent/relics';
import { sum } from '@shared/math';
import { nearestFoe } from '../../artillery/sides';
import type { Effect } from '../../model/effect';
import {
  adding,
  addsDamage,
  addShield,
  clearSpent,
  lend,
  modsLent,
  multipliesDamage,
  takeAnotherTurn,
  wound,
} from './parts';
import { acted, onFiring } from './tally';

const GLASS = relicFigures('stained-glass');
const SEAM = relicFigures('gold-seam');
const LENS = relicFigures('burning-glass');
const SLING = relicFigures('shard-sling');
const WINDOW = relicFigures('rose-window');

export const MENDER: Record<RelicOf<'mender'>, Effect> = {
  'stained-glass': {
    on: {
      sealed: (actor, sizes, own) =>
        acted(actor, own, addShield(actor, Math.min(GLASS.most, sum(sizes) * GLASS.shield))),
    },
  },
  /** Spends the cells sealed since the last shot was fired. */
  'gold-seam': addsDamage(({ own }) => Math.min(SEAM.most, own.spent * SEAM.force), {
    on: {
      sealed(_actor, sizes, own) {
        own.spent += sum(sizes);
      },
      fired: clearSpent,
    },
  }),
  'paint-box': onFiring(modsLent, {
    modify: { mods: (held, { spent }, rules) => (spent > 0 ? held : lend(held, ['prism'], rules)) },
    on: {
      sealed(_actor, _sizes, own) {
        own.spent = 1;
      },
    },
  }),
  'quick-resin': {
    on: {
      shotResolved(actor, { cracksSealed }, own) {
        if (cracksSealed > 0 && own.spent === 0 && takeAnotherTurn(actor, own)) own.spent = 1;
      },
    },
  },
  'burning-glass': addsDamage(({ tank }) => (tank?.shield ?? 0) * LENS.force, {
    on: { roundStarted: (actor) => void addShield(actor, LENS.shield) },
  }),
  'shard-sling': {
    on: {
      shotResolved(actor, { cellsSealed }, own) {
        const foe = nearestFoe(actor.battle.bodies, actor.tank);
        if (foe && cellsSealed > 0)
          acted(actor, own, wound(actor, [foe], Math.min(SLING.most, cellsSealed * SLING.damage)));
      },
    },
  },
  /** Stores its panes. */
  'rose-window': adding(({ own }) => own.stored * WINDOW.force, {
    on: {
      sealed(actor, _sizes, own) {
        if (actor.battle.exchange > WINDOW.turns) return;
        own.stored++;
        acted(actor, own);
      },
    },
  }),
  'white-flame': multipliesDamage(() => relicFigures('white-flame').scale, {
    modify: { charge: (charge) => ({ ...charge, ruptureForce: 0, sealsAnyTint: true }) },
  }),
};
