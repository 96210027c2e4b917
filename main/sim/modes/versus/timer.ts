// The turn timer, which only people are held to.
import { TICKS_PER_SECOND } from '@shared/content/field';
import type { Mode } from '../../model/mode';
import { actorOf, type Play } from '../../model/play';
import type { RunState } from '../../model/state';
import { fireWeapon, heldWeapons, refuseWeapon } from '../../run/firing';
import { fewestBlackDice, roll } from '../../run/rolling';
import { plantRoot } from './fallen';
import { isPerson, matchOf, optionsOf } from './match';

export const turnTicks = (state: RunState): number => optionsOf(state).timer * TICKS_PER_SECOND;

export function isTimed(state: RunState): boolean {
  const { kind } = state.phase;
  const isDeciding = kind === 'roll' || kind === 'aim' || kind === 'plant';
  return isDeciding && turnTicks(state) > 0 && isPerson(state, state.focus);
}

export function windTimer(state: RunState): void {
  matchOf(state).ticksLeft = turnTicks(state);
}

/** A turn is never simply lost, or waiting would be a way to throw a bad roll away. */
function timeOut(play: Play): void {
  const { state, events } = play;
  const seat = state.focus;
  events.push({ type: 'turnTimedOut', seat });
  if (state.phase.kind === 'plant') {
    plantRoot(play, null);
    return;
  }
  if (state.phase.kind === 'roll') roll(play, fewestBlackDice(play, seat));
  const weapon = heldWeapons(play, seat).find((id) => !refuseWeapon(play, id));
  if (!weapon) throw new Error('A seat with nothing to fire has been given a turn.');
  fireWeapon(play, { type: 'fire', weapon, ...actorOf(play, seat).tank.aim });
}

export const COUNTDOWN: Mode['countdown'] = {
  runs: isTimed,
  tick(play) {
    const match = matchOf(play.state);
    match.ticksLeft = Math.max(0, match.ticksLeft - 1);
    if (match.ticksLeft === 0) timeOut(play);
  },
};
