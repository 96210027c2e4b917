// The Depths, and Gentle. All are the player's own effects.
import { DEPTH_FIGURES, GENTLE, type DepthId } from '@shared/content/descent/depths';
import { message } from '@shared/messages/message';
import { scaleForce } from '../artillery/charge';
import type { Offer } from '../model/descent';
import type { Effect } from '../model/effect';
import type { Actor } from '../model/play';

const foesOf = ({ battle, tank }: Actor) => battle.bodies.filter(({ team }) => team !== tank.team);

const haunt = (offer: Offer): Offer =>
  offer.id === 'leave' || offer.id === 'calm'
    ? offer
    : { ...offer, boons: [...offer.boons, { kind: 'madness', amount: DEPTH_FIGURES.campMadness }] };

function bargainHard(offer: Offer): Offer {
  if (offer.id === 'refuse') return { ...offer, boons: [] };
  return offer.id === 'reroll' || offer.id.startsWith('sell-')
    ? { ...offer, refusal: message('refusal.hardBargains') }
    : offer;
}

export const DEPTH_EFFECTS: Record<DepthId | 'gentle', Effect> = {
  'restless-ground': {
    modify: { startingPressure: (pressure) => Math.max(pressure, DEPTH_FIGURES.startingPressure) },
  },
  'thin-pickings': { modify: { prizeCount: (count) => (count > 2 ? count - 1 : count) } },
  // Its scar is cut as the run sets out.
  'scarred-die': {},
  veterans: {
    on: {
      roundStarted(actor) {
        for (const foe of foesOf(actor)) {
          const more = Math.round(foe.maxHealth * DEPTH_FIGURES.veteranHull);
          Object.assign(foe, { health: foe.health + more, maxHealth: foe.maxHealth + more });
        }
      },
    },
  },
  'falling-sky': {
    modify: {
      setting: (setting, _own, _rules, { descent }) =>
        descent?.fight?.kind === 'rival' && descent.act > 1 ? { ...setting, weather: 'meteors' } : setting,
    },
  },
  'haunted-camps': {
    modify: {
      offers: ({ scene, offers }) => ({ scene, offers: scene === 'camp' ? offers.map(haunt) : offers }),
    },
  },
  entrenched: {
    on: {
      roundStarted(actor) {
        for (const foe of foesOf(actor)) foe.shield += DEPTH_FIGURES.entrenchedShield;
      },
    },
  },
  'hard-bargains': {
    modify: { offers: ({ scene, offers }) => ({ scene, offers: offers.map(bargainHard) }) },
  },
  'deeper-dread': { modify: { dreadDice: (dice) => dice + DEPTH_FIGURES.dreadDice } },
  'no-respite': {
    modify: { spoils: (spoils) => ({ ...spoils, repaired: Math.round(spoils.repaired / 2) }) },
  },
  gentle: {
    modify: {
      armour: (armour) => ({ ...armour, blocked: 1 - (1 - armour.blocked) * GENTLE.damageTaken }),
      arcTicks: (ticks) => ticks + GENTLE.extraArcTicks,
      charge: (charge) => scaleForce(charge, GENTLE.force),
      spoils: (spoils) => ({ ...spoils, settled: spoils.settled * GENTLE.settling }),
    },
  },
};
