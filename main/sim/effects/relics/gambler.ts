// The Gambler's relics go by what the dice show, and by throwing them again.
import { relicFigures, type RelicOf } from '@shared/content/descent/relics';
import { DIE_FACES, FACES, type Die } from '@shared/content/madness';
import { sum } from '@shared/math';
import { repeated } from '../../artillery/twists';
import { symbolsOf } from '../../madness/dice';
import { gainNerve } from '../../model/condition';
import type { Effect } from '../../model/effect';
import { diceOnTable } from '../../model/rig';
import { earn } from '../../run/rewards';
import { adding, addsDamage, clearSpent, multipliesDamage, valuing } from './parts';
import { acted, onFiring, successesAdded } from './tally';

/** How many show each face. */
const likeness = (dice: readonly Die[]): number[] =>
  DIE_FACES.map((face) => dice.filter((die) => die.face === face).length);

const blanksOf = (dice: readonly Die[]): number => dice.filter(({ face }) => face === 'blank').length;
const isJackpot = (dice: readonly Die[]): boolean =>
  Math.max(...likeness(dice)) >= relicFigures('jackpot').alike;

export const GAMBLER: Record<RelicOf<'gambler'>, Effect> = {
  'blank-cheque': adding(({ dice }) => blanksOf(dice) * relicFigures('blank-cheque').force, {
    on: {
      aimed(actor, _, own) {
        const blanks = blanksOf(diceOnTable(actor.state, actor.seat));
        acted(actor, own, blanks);
        if (blanks > 0 && actor.bout.summary.shots === 0)
          earn(actor, blanks * relicFigures('blank-cheque').money, 'relic');
      },
    },
  }),
  /** Spends this shot's rerolls. */
  'hot-hand': addsDamage(({ own }) => own.spent * relicFigures('hot-hand').force, {
    on: {
      rerolled(_actor, _die, own) {
        own.spent++;
      },
      fired: clearSpent,
    },
  }),
  cufflinks: addsDamage(
    ({ dice }) => sum(likeness(dice).map((alike) => alike >> 1)) * relicFigures('cufflinks').force,
  ),
  /** Spends the elder signs of the last roll. */
  'sleeved-ace': onFiring(
    successesAdded,
    valuing(({ roll, own }) => ({ successes: roll.successes + own.spent }), {
      on: {
        fired(_actor, { elders }, own) {
          own.spent = elders;
        },
      },
    }),
  ),
  'rabbits-foot': {
    on: {
      turnStarted: clearSpent,
      rerolled(actor, { face }, own) {
        if (FACES[face].successes === 0 || own.spent >= relicFigures('rabbits-foot').most) return;
        const { rerollCost } = actor.rules.tuning.nerve;
        own.spent++;
        gainNerve(actor, rerollCost);
        acted(actor, own, rerollCost);
      },
    },
  },
  'full-spread': multipliesDamage(({ dice }) =>
    Object.values(symbolsOf(dice)).includes(0) ? 1 : relicFigures('full-spread').scale,
  ),
  jackpot: onFiring(({ actor }) => Number(isJackpot(diceOnTable(actor.state, actor.seat))), {
    modify: {
      charge: (charge, _own, _rules, state, seat) =>
        isJackpot(diceOnTable(state, seat)) ? repeated(charge) : charge,
    },
  }),
  'high-stakes': multipliesDamage(({ dice }) => {
    const { scale, losing } = relicFigures('high-stakes');
    if (dice.length === 0) return 1;
    return 2 * symbolsOf(dice).successes >= dice.length ? scale : losing;
  }),
};
