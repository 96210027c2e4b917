// What a tank can do besides firing: drive, and for the player, Crack Down.
import { cellCentre } from '@shared/content/cracks';
import { PLAYER_TANK } from '@shared/content/field';
import { EFFECTS } from '@shared/content/powers';
import type { GameEvent } from '@shared/events';
import { distance, minBy } from '@shared/math';
import type { Refusal } from '@shared/view';
import { sealCrack } from '../artillery/crackEffects';
import { driveTank } from '../artillery/driving';
import { connectedComponent, gridOf } from '../cracks/graph';
import type { RunState } from '../state';
import { playerTank, playOf } from './context';
import { refuseUnlessAiming } from './firing';
import { rewardSeals } from './rewards';

export const drivePlayer = (state: RunState, direction: number, events: GameEvent[]): Refusal =>
  refuseUnlessAiming(state) ?? driveTank(playOf(state, events).battle, PLAYER_TANK, direction, events);

export function refuseCrackDown(state: RunState): Refusal {
  if (state.player.powers['crack-down'] === 0) return 'You do not have Crack Down.';
  return state.battle?.crackDownUsed ? 'Crack Down is used once a round.' : refuseUnlessAiming(state);
}

export function crackDown(state: RunState, events: GameEvent[]): Refusal {
  const refusal = refuseCrackDown(state);
  if (refusal) return refusal;
  const play = playOf(state, events);
  const { battle } = play;
  const { player } = state;
  battle.crackDownUsed = true;
  player.cracksForcedDown = EFFECTS.cracksForcedDown(player.powers['crack-down']);
  events.push({ type: 'crackDownUsed' });

  const nearest = minBy(battle.crackCells, (cell) => distance(cellCentre(cell), playerTank(battle)));
  if (nearest) {
    const crack = connectedComponent(gridOf(battle.crackCells), nearest);
    sealCrack(battle, crack, cellCentre(nearest), events);
    rewardSeals(play, [crack.length]);
  }
  return null;
}
