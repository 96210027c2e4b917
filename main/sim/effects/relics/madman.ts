// The Madman's relics make madness worth having.
import { relicFigures, type RelicOf } from '@shared/content/descent/relics';
import { maxBy } from '@shared/math';
import type { Offer } from '../../model/descent';
import type { Effect, RollWorth } from '../../model/effect';
import type { Actor } from '../../model/play';
import { reload } from '../../model/rig';
import type { Owned } from '../../model/seat';
import type { RunState } from '../../model/state';
import { addsDamage, addShield, foesOf, multiplying, valuing, wound } from './parts';
import { acted, onFiring, successesAdded, without } from './tally';

/** Up to `most` of its tentacles cost no madness. */
function waive({ tentacles, turned }: RollWorth, most: number): Partial<RollWorth> {
  const waived = Math.min(most, tentacles);
  return { tentacles: tentacles - waived, turned: turned + waived };
}

const turnAllToSuccesses = (roll: RollWorth): Partial<RollWorth> => ({
  ...waive(roll, roll.tentacles),
  successes: roll.successes + roll.tentacles,
});

function scream(actor: Actor, own: Owned): void {
  if (own.spent > 0)
    acted(actor, own, wound(actor, foesOf(actor), own.spent * relicFigures('screaming-skull').damage));
  own.spent = 0;
}

/** Counts from 1, so that a Red Ledger which has stored nothing has been used nowhere. */
const placeOnRoute = ({ descent }: RunState): number => (descent?.route.length ?? 0) + 1;

const isWare = ({ id }: Offer): boolean => id.startsWith('buy-');

const onCredit = (offer: Offer): Offer => ({
  ...offer,
  price: 0,
  boons: [...offer.boons, { kind: 'madness', amount: relicFigures('red-ledger').madness }],
});

export const MADMAN: Record<RelicOf<'madman'>, Effect> = {
  'black-candle': addsDamage(
    ({ roll }) => (roll.tentacles + roll.turned) * relicFigures('black-candle').force,
  ),
  'cracked-mirror': addsDamage(({ kit }) => kit.madness * relicFigures('cracked-mirror').force),
  straitjacket: {
    on: {
      maddened(actor, { from, to }, own) {
        acted(actor, own, addShield(actor, (to - from) * relicFigures('straitjacket').shield));
      },
    },
  },
  /** Stores whether the next shot is owed. */
  'spiral-key': multiplying(({ own }) => (own.stored > 0 ? relicFigures('spiral-key').scale : 1), {
    on: {
      maddened(actor, { stoppedAtSwirl }, own) {
        if (!stoppedAtSwirl) return;
        reload(actor);
        own.stored = 1;
        acted(actor, own);
      },
      fired(_actor, _roll, own) {
        own.stored = 0;
      },
    },
  }),
  /** Stores where it was last used. */
  'red-ledger': {
    modify: {
      offers({ scene, offers }, own, _rules, state) {
        const isOpen = scene === 'shop' && own.stored !== placeOnRoute(state);
        const wares = isOpen ? offers.filter((offer) => isWare(offer) && !offer.refusal) : [];
        const dearest = maxBy(wares, ({ price }) => price);
        return { scene, offers: offers.map((offer) => (offer === dearest ? onCredit(offer) : offer)) };
      },
    },
    onRoad: {
      chose(run, offer, own) {
        if (!isWare(offer) || offer.price > 0) return;
        own.stored = placeOnRoute(run.state);
        acted(run, own);
      },
    },
  },
  /** Spends the slots that it has still to scream. Those that a shot costs wait for it, so that it goes as aimed. */
  'screaming-skull': {
    on: {
      maddened(actor, { from, to, cause }, own) {
        own.spent += to - from;
        if (cause !== 'roll' && cause !== 'curse') scream(actor, own);
      },
      shotResolved: (actor, _, own) => scream(actor, own),
    },
  },
  'third-eye': onFiring(
    successesAdded,
    valuing(({ roll, kit }) =>
      kit.madness >= relicFigures('third-eye').slot ? turnAllToSuccesses(roll) : {},
    ),
  ),
  'fourth-die': onFiring(
    (sight) => sight.worth.turned - without(sight).worth.turned,
    valuing(({ roll }) => waive(roll, 1), {
      modify: {
        fewestBlackDice: () => relicFigures('fourth-die').dice,
        mostBlackDice: () => relicFigures('fourth-die').dice,
      },
    }),
  ),
};
