// The dice that an enemy's hit rolls at a seat.
import type { Die } from '@shared/content/madness';
import { countSymbols, rollDice } from '../madness/dice';
import { madden } from '../model/condition';
import { ask } from '../model/effect';
import { waitFor, type Actor } from '../model/play';

export const canReroll = ({ rules, kit }: Pick<Actor, 'rules' | 'kit'>): boolean =>
  kit.nerve >= rules.tuning.nerve.rerollCost;

export function acceptDread(actor: Actor, dice: readonly Die[]): void {
  // The enemy's roll is an action of its own, so a swirl met on the seat's turn does not hold it.
  actor.bout.turn.stoppedAtSwirl = false;
  madden(actor, countSymbols(dice, 'tentacles'), 'enemy');
}

/** Waits for the seat only while it has a choice to make, and says whether it does. */
export function offerDread(actor: Actor, dice: Die[]): boolean {
  const canAnswer = countSymbols(dice, 'tentacles') > 0 && canReroll(actor);
  if (canAnswer) waitFor(actor.state, { kind: 'enemyRoll', seat: actor.seat, dice });
  else acceptDread(actor, dice);
  return canAnswer;
}

export function rollDread(actor: Actor, count: number): boolean {
  const { state, seat, events } = actor;
  const thrown = rollDice('black', ask(actor, seat, 'dreadDice', count), state.streams.dice);
  const dice = ask(actor, seat, 'dread', thrown);
  events.push({ type: 'diceRolled', seat, roller: 'enemy', dice: structuredClone(dice), rerolled: null });
  return offerDread(actor, dice);
}
