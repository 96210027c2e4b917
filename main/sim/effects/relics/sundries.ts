// The relics of no one build.
import { relicFigures, type RelicOf } from '@shared/content/descent/relics';
import { message } from '@shared/messages/message';
import { calm } from '../../model/condition';
import type { Offer } from '../../model/descent';
import type { Effect } from '../../model/effect';
import { mountOf } from '../../model/rig';
import { addsDamage, clearSpent, lend, modsLent, multipliesDamage, takeAnotherTurn, valuing } from './parts';
import { acted, onFiring, successesAdded } from './tally';

const FLAG = relicFigures('chequered-flag');
const DOLL = relicFigures('voodoo-doll');
const BANK = relicFigures('piggy-bank');

/** Its work is in what it gives as it is taken. */
const gift = (amount: number, rest?: Effect): Effect => ({
  ...rest,
  onRoad: { relicGained: (run, id, own) => acted(run, own, id === own.id ? amount : 0) },
});

const withoutRepair = (offer: Offer): Offer =>
  offer.id === 'repair' ? { ...offer, refusal: message('refusal.stolenHour') } : offer;

export const SUNDRIES: Record<RelicOf<null>, Effect> = {
  'spare-plate': gift(relicFigures('spare-plate').hull),
  loupe: gift(relicFigures('loupe').faces),
  'starting-pistol': addsDamage(({ own }) => (own.spent === 0 ? relicFigures('starting-pistol').force : 0), {
    on: {
      fired(_actor, _roll, own) {
        own.spent = 1;
      },
    },
  }),
  'chequered-flag': {
    onRoad: {
      won(run, spoils, own) {
        const { battle, descent } = run.state;
        if (!battle || !descent || battle.exchange > FLAG.turns) return;
        const repaired = Math.min(FLAG.hull, descent.maxHull - descent.hull - spoils.repaired);
        spoils.repaired += repaired;
        acted(run, own, repaired);
      },
    },
  },
  /** Spends the damage taken since the last shot. */
  'voodoo-doll': addsDamage(({ own }) => Math.min(DOLL.most, own.spent * DOLL.force), {
    on: {
      struck(_actor, { taken, byFoe }, own) {
        if (byFoe) own.spent += taken;
      },
      fired: clearSpent,
    },
  }),
  'tinfoil-hat': {
    on: {
      maddened(actor, { cause, to }, own) {
        if (cause !== 'enemy' || own.spent > 0) return;
        own.spent = 1;
        calm(actor, relicFigures('tinfoil-hat').slots, 'relic');
        acted(actor, own, to - actor.kit.madness);
      },
    },
  },
  'piggy-bank': addsDamage(({ kit }) => Math.min(BANK.most, Math.floor(kit.money / BANK.money) * BANK.force)),
  'carbon-paper': onFiring(modsLent, {
    modify: {
      mods: (held, _own, rules, { seats }, seat) =>
        lend(held, mountOf(seats[seat ?? -1]?.kit ?? null, rules.sidearm)?.mods ?? [], rules),
    },
  }),
  'glass-heart': multipliesDamage(() => relicFigures('glass-heart').scale),
  'golden-idol': gift(relicFigures('golden-idol').relics, {
    modify: { spoils: (spoils) => ({ ...spoils, pay: 0 }) },
  }),
  'elder-crown': onFiring(
    successesAdded,
    valuing(
      ({ roll }) => ({ successes: roll.successes + roll.elders * relicFigures('elder-crown').successes }),
      {
        modify: { spoils: (spoils) => ({ ...spoils, settled: 0 }) },
      },
    ),
  ),
  'stolen-hour': {
    modify: {
      offers: ({ scene, offers }) => ({
        scene,
        offers: scene === 'camp' ? offers.map(withoutRepair) : offers,
      }),
    },
    on: {
      shotResolved(actor, _, own) {
        if (own.spent === 0 && takeAnotherTurn(actor, own)) own.spent = 1;
      },
    },
  },
};
