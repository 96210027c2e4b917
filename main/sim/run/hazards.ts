// What the ground does to a seat at the end of its turn.
import { maxBy } from '@shared/math';
import { plainCharge } from '../artillery/charge';
import { ruptureCracks } from '../artillery/crackEffects';
import { createShot, strikeOf } from '../artillery/shot';
import { findCracks } from '../cracks/graph';
import { whisperingCellIds } from '../cracks/whisper';
import { armourOf } from '../model/armour';
import { madden } from '../model/condition';
import { pressureOf, type Actor, type Play } from '../model/play';

export const cellsWhisperingTo = ({ rules, battle, tank }: Actor): string[] =>
  whisperingCellIds(battle.crackCells, tank, rules.tuning.whisperReach);

/** Whether a crack that was in reach when the turn began still is. */
export function isWhisperDue(actor: Actor): boolean {
  const { whisperingIds } = actor.bout.turn;
  return whisperingIds.length > 0 && cellsWhisperingTo(actor).some((id) => whisperingIds.includes(id));
}

export function whisper(actor: Actor): void {
  if (isWhisperDue(actor)) madden(actor, 1, 'whisper');
}

export const isOverloaded = (play: Play): boolean => pressureOf(play) >= 1;

/** Returns true if it has set a crack off. */
export function overload(actor: Actor): boolean {
  const { rules, state, battle, events } = actor;
  if (!isOverloaded(actor)) return false;
  events.push({ type: 'overloaded' });
  madden(actor, 1, 'overload');
  const largest = maxBy(findCracks(battle.crackCells), (crack) => crack.length);
  if (!largest) return false;
  const shot = createShot(battle, {
    owner: null,
    weapon: rules.sidearm,
    charge: plainCharge(rules.tuning),
    armour: armourOf(actor),
  });
  ruptureCracks(strikeOf(rules, battle, shot, events), (cell) => cell === largest[0]);
  state.phase = { kind: 'shot', shot };
  return true;
}
