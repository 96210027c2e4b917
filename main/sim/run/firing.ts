import type { CommandOf } from '@shared/commands';
import { PLAYER_TANK } from '@shared/content/field';
import { isUnlimited, WEAPONS, type WeaponId } from '@shared/content/weapons';
import type { GameEvent } from '@shared/events';
import type { Refusal } from '@shared/view';
import { playerCharge } from '../artillery/charge';
import { fire } from '../artillery/resolve';
import { drawTint } from '../cracks/tints';
import { valueRoll, type RollWorth } from '../madness/dice';
import type { RunState } from '../state';
import { madden } from './condition';
import { armourOf, changeStock, playerTank, playOf, stockOf, twistsOf } from './context';

export const refuseUnlessAiming = ({ phase }: RunState): Refusal => {
  if (phase.kind === 'aim') return null;
  return phase.kind === 'roll' ? 'Roll the dice first.' : 'It is not your turn.';
};

/** Of the dice on the table; before the roll, of none. */
export const currentRoll = ({ phase, player, battle }: RunState): RollWorth =>
  valueRoll(phase.kind === 'aim' ? phase.dice : [], player.powers, battle?.tentaclesTurned ?? 0);

export const canChooseTint = (state: RunState): boolean =>
  currentRoll(state).elders > 0 || state.battle?.turn.tintSwitched === true;

export function refuseWeapon(state: RunState, weapon: WeaponId): Refusal {
  if (!isUnlimited(weapon) && stockOf(state.player, weapon) === 0) return `No ${WEAPONS[weapon].name} left.`;
  if (weapon !== 'tracer') return refuseUnlessAiming(state);
  // Otherwise a tracer would be a way to throw a bad roll away.
  if (state.phase.kind === 'aim') return 'A tracer is fired instead of rolling.';
  return state.phase.kind === 'roll' ? null : 'It is not your turn.';
}

export function firePlayer(
  state: RunState,
  { weapon, angle, power, tint }: CommandOf<'fire'>,
  events: GameEvent[],
): Refusal {
  const { player } = state;
  const refusal = refuseWeapon(state, weapon);
  if (refusal) return refusal;
  const queued = player.tints[0] ?? null;
  if (tint && tint !== queued && !canChooseTint(state))
    return 'Choosing a tint takes an elder sign or a Tint Switch.';

  const play = playOf(state, events);
  const { battle } = play;
  const worth = currentRoll(state);
  const isTinted = weapon !== 'tracer';
  if (!isUnlimited(weapon)) changeStock(player, weapon, -1);
  if (isTinted)
    player.tints = [
      ...player.tints.slice(1),
      drawTint(battle.crackCells, player.powers['crack-matcher'], state.streams.tints),
    ];
  battle.tentaclesTurned += worth.turned;
  madden(play, worth.tentacles, 'roll');
  madden(play, WEAPONS[weapon].curse, 'curse');

  const aim = { angle, power };
  const charge = playerCharge(
    worth,
    player.powers,
    isTinted ? (tint ?? queued) : null,
    twistsOf(state.setup).force,
  );
  playerTank(battle).aim = aim;
  state.phase = {
    kind: 'shot',
    shot: fire(battle, { owner: PLAYER_TANK, weapon, aim, charge, armour: armourOf(state) }, events),
  };
  return null;
}
