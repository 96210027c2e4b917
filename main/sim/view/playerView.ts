import { ITEM_IDS } from '@shared/content/items';
import { EFFECTS } from '@shared/content/powers';
import { isUnlimited, WEAPON_IDS, WEAPONS } from '@shared/content/weapons';
import type { Forecast, PlayerView, WeaponSlot } from '@shared/view';
import { isWhisperDue } from '../cracks/whisper';
import { advance, greenDiceFor, isMad } from '../madness/track';
import { playerTank, pressureOf, stockOf } from '../run/context';
import { currentRoll, refuseWeapon } from '../run/firing';
import { refuseItem } from '../run/items';
import { refuseCrackDown } from '../run/manoeuvres';
import type { RunState } from '../state';

/** All of a turn's madness is one action, so it adds up before the track's stop is applied. */
export function forecast(slot: number, sure: number, whisper = false, overload = false): Forecast {
  const certain = advance(slot, sure).slot;
  const atWorst = advance(slot, sure + Number(whisper) + Number(overload)).slot;
  return { certain, atWorst, whisper, overload, fatal: isMad(certain) };
}

function weaponSlots(state: RunState): WeaponSlot[] {
  const { player, phase } = state;
  const battle = phase.kind === 'roll' || phase.kind === 'aim' ? state.battle : null;
  const { tentacles } = currentRoll(state);
  const whisper =
    battle !== null && isWhisperDue(battle.crackCells, playerTank(battle), battle.turn.whisperingIds);
  return WEAPON_IDS.filter((weapon) => isUnlimited(weapon) || stockOf(player, weapon) > 0).map((weapon) => ({
    weapon,
    ammo: isUnlimited(weapon) ? null : stockOf(player, weapon),
    refusal: refuseWeapon(state, weapon),
    forecast:
      battle && forecast(player.madness, tentacles + WEAPONS[weapon].curse, whisper, pressureOf(battle) >= 1),
  }));
}

export function playerView(state: RunState): PlayerView {
  const { player } = state;
  const { money, madness, swirlsPaid, nerve, powers } = player;
  return {
    money,
    madness,
    swirlsPaid,
    greenDice: greenDiceFor(swirlsPaid),
    nerve,
    powers: { ...powers },
    weapons: weaponSlots(state),
    items: ITEM_IDS.filter((item) => stockOf(player, item) > 0).map((item) => ({
      item,
      count: stockOf(player, item),
      refusal: refuseItem(state, item),
    })),
    crackDown:
      powers['crack-down'] > 0 ? { refusal: refuseCrackDown(state), pending: player.cracksForcedDown } : null,
    arcTicks: EFFECTS.arcTicks(powers['long-sight']),
  };
}
