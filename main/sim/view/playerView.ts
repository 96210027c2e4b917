import type { ItemId } from '@shared/content/items';
import { SWIRLS } from '@shared/content/madness';
import { isUnlimited } from '@shared/content/weapons';
import type { Objection } from '@shared/messages/message';
import type { Charge, Forecast, PlayerView, WeaponSlot, WhyNot } from '@shared/view';
import { figuresOf } from '../artillery/figures';
import { fitted } from '../artillery/mods';
import { advance, greenDiceFor, isMad } from '../madness/track';
import { ask } from '../model/effect';
import { actorOf, kitOf, seatOf, tankIdOf, type Run } from '../model/play';
import { modsOf } from '../model/rig';
import { stockOf } from '../model/seat';
import { chargeOf } from '../model/worth';
import { powerLevels } from '../run/ending';
import { heldWeapons, refuseWeapon } from '../run/firing';
import { isOverloaded, isWhisperDue } from '../run/hazards';
import { amountOf, refuseItem } from '../run/items';
import { crackDownOf, refuseCrackDown, refuseDrive } from '../run/manoeuvres';
import { currentRoll } from '../run/rolling';
import { isInWeather } from '../run/weather';

const WHOLE_ARC_TICKS = 600;

export type Word = (objection: Objection) => WhyNot;

/** All of a turn's madness is one action, so it adds up before the track's stop is applied. */
export function forecast(slot: number, sure: number, whisper = false, overload = false): Forecast {
  const certain = advance(slot, sure).slot;
  const atWorst = advance(slot, sure + Number(whisper) + Number(overload)).slot;
  return { certain, atWorst, whisper, overload, fatal: isMad(certain), mayBeFatal: isMad(atWorst) };
}

export function nextLevel({
  madness,
  swirlsPaid,
}: Pick<PlayerView, 'madness' | 'swirlsPaid'>): PlayerView['nextLevel'] {
  const swirl = SWIRLS[swirlsPaid];
  return swirl ? { slots: Math.max(0, swirl.slot - madness), greenDie: swirl.greenDie } : null;
}

function weaponSlots(run: Run, charge: Charge, tentacles: number, word: Word): WeaponSlot[] {
  const { rules, state } = run;
  const kit = kitOf(state, state.focus);
  const actor = state.phase.kind === 'roll' || state.phase.kind === 'aim' ? actorOf(run, state.focus) : null;
  const whisper = actor !== null && isWhisperDue(actor);
  const held = kit.rig?.rack.map(({ weapon }) => weapon) ?? heldWeapons(run, state.focus);
  return held.map((id) => {
    const mods = modsOf(run, state.focus, id).slice();
    const weapon = fitted(rules.weapons[id], mods);
    return {
      weapon: id,
      mods,
      choosesTint: weapon.choosesTint,
      figures: figuresOf(weapon, charge),
      ammo: isUnlimited(weapon) ? null : stockOf(kit, id),
      refusal: word(refuseWeapon(run, id)),
      forecast: actor && forecast(kit.madness, tentacles + weapon.curse, whisper, isOverloaded(actor)),
    };
  });
}

export function playerView(run: Run, word: Word): PlayerView {
  const { rules, state } = run;
  const seat = state.focus;
  const kit = kitOf(state, seat);
  const { money, madness, swirlsPaid, nerve } = kit;
  const roll = currentRoll(run);
  const charge = chargeOf(run, roll);
  const crackDown = crackDownOf(run);
  return {
    seat,
    team: seatOf(state, seat).team,
    tank: state.battle ? tankIdOf(state.battle, seat) : seat,
    money,
    madness,
    swirlsPaid,
    nextLevel: nextLevel(kit),
    greenDice: greenDiceFor(swirlsPaid),
    nerve,
    powers: powerLevels(run, seat),
    weapons: weaponSlots(run, charge, roll.tentacles, word),
    items: (Object.keys(rules.items) as ItemId[])
      .filter((item) => stockOf(kit, item) > 0)
      .map((item) => ({
        item,
        count: stockOf(kit, item),
        amount: amountOf(run, item),
        refusal: word(refuseItem(run, item)),
      })),
    drive: { left: word(refuseDrive(run, -1)), right: word(refuseDrive(run, 1)) },
    charge,
    crackDown: crackDown ? { refusal: word(refuseCrackDown(run)), pending: crackDown.stored } : null,
    inWeather: state.battle !== null && isInWeather(actorOf(run, seat)),
    arcTicks:
      state.phase.kind === 'aim' && state.battle?.bouts[seat]?.turn.ranged
        ? WHOLE_ARC_TICKS
        : ask(run, seat, 'arcTicks', rules.tuning.arcTicks),
  };
}
