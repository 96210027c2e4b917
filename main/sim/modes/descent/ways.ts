// How a Descent's fights differ from Survival's. It is the player's own effect.
import { DESCENT } from '@shared/content/descent/tuning';
import type { Effect } from '../../model/effect';
import { kitOf, seededStream } from '../../model/play';
import { reload } from '../../model/rig';
import { drawWeighted } from '../../random';
import { mostBlackDice } from '../../run/rolling';
import { PLAYER } from '../duel';
import { pushRival } from './rivals';
import { featsOf } from './style';
import { travellerOf } from './traveller';

/** Spends the tentacles that were rolled for the last shot. */
export const WAYS: Effect = {
  modify: {
    // Otherwise the green dice would end the gamble long before the last fight.
    hand: ({ black, green }) => ({ black, green: Math.min(green, black + 1) }),
    dreadDice: (dice) => Math.min(dice, DESCENT.dreadDice),
    powers(powers, _own, _rules, state) {
      const stream = seededStream(state.setup, 'powers', kitOf(state, PLAYER).swirlsPaid);
      const offered = drawWeighted(stream, powers, DESCENT.powersOffered);
      return powers.filter((power) => offered.includes(power));
    },
  },
  on: {
    roundStarted(actor) {
      const { descent } = travellerOf(actor);
      Object.assign(actor.tank, {
        health: descent.hull,
        maxHealth: descent.maxHull,
        healing: DESCENT.healing,
      });
      reload(actor);
    },
    fired(actor, { tentacles, turned }, own) {
      own.spent = tentacles + turned;
      const { fight } = travellerOf(actor).descent;
      if (!fight) return;
      fight.rolls++;
      fight.blackRolls += Number(actor.kit.lastBlack > 0);
      fight.fullRolls += Number(actor.kit.lastBlack >= mostBlackDice(actor, actor.seat));
      fight.tentacles += tentacles + turned;
    },
    shotResolved(actor, report, { spent }) {
      if (report.damage > 0) pushRival(actor, spent);
      const { fight } = travellerOf(actor).descent;
      if (!fight) return;
      fight.ruptureKills += report.destroyed.filter((id) => {
        const wreck = actor.battle.bodies[id];
        return wreck?.lostTo === 'rupture' && wreck.team !== actor.tank.team;
      }).length;
      for (const feat of featsOf(actor, report).filter((id) => !fight.feats.includes(id))) {
        fight.feats.push(feat);
        actor.events.push({ type: 'featDone', feat, pay: DESCENT.pay.feat });
      }
    },
  },
};
