// An enemy with a kit rolls as the exchange begins, so that the player sees what is coming before they act.
import { throwDie, worstDie } from '../madness/dice';
import { freshTurn } from '../model/battle';
import { raise } from '../model/effect';
import type { Actor } from '../model/play';
import { heldAs } from '../model/rig';
import type { EnemyPilot } from '../model/seat';
import { canReroll } from './dread';
import { cellsWhisperingTo } from './hazards';
import { handOf } from './rolling';

/** So that its Nerve lasts the duel. */
const MOST_REROLLS = 2;

export function rollAhead(actor: Actor, pilot: EnemyPilot): void {
  const { rules, state, seat, kit, bout, events } = actor;
  bout.turn = freshTurn(cellsWhisperingTo(actor));
  // It takes a swirl's green die, and no power.
  kit.swirlsPaid = kit.swirlsReached;
  const dice = handOf(actor, seat, kit.lastBlack).map((die) => throwDie(die, state.streams.ai));
  let rerolls = 0;
  for (; rerolls < MOST_REROLLS && canReroll(actor); rerolls++) {
    const worst = worstDie(dice, 'player');
    if (worst === null) break;
    kit.nerve -= rules.tuning.nerve.rerollCost;
    raise(actor, 'rerolled', (dice[worst] = throwDie(heldAs(kit, dice, worst), state.streams.ai)));
  }
  pilot.dice = dice;
  events.push({ type: 'rivalRolled', seat, dice: structuredClone(dice), rerolls });
}
