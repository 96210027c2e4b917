import { RIVALS } from '@shared/content/descent/rivals';
import type { RivalView } from '@shared/rivalView';
import { figuresOf } from '../../artillery/figures';
import { fitted } from '../../artillery/mods';
import { symbolsOf } from '../../madness/dice';
import { advance } from '../../madness/track';
import { findOwned } from '../../model/effect';
import { seatOf, type Play } from '../../model/play';
import { diceOnTable } from '../../model/rig';
import { chargeOf, scalesOf, valueRoll } from '../../model/worth';
import { isOverloaded, isWhisperDue } from '../../run/hazards';
import { currentRoll } from '../../run/rolling';
import { forecast } from '../../view/playerView';
import { pushOf, rivalIn } from './rivals';

export function rivalView(play: Play): RivalView | null {
  const rival = rivalIn(play);
  if (!rival) return null;
  const { id, rules, state, seat, kit, tankId } = rival;
  const { weapon, mods, relics } = RIVALS[id];
  const dice = diceOnTable(state, seat);
  const worth = valueRoll(rival, seat, symbolsOf(dice));
  const charge = chargeOf(rival, worth, seat);
  const figures = figuresOf(fitted(rules.weapons[weapon], mods), charge);
  const { tentacles, turned } = currentRoll(play);
  const isDue = dice.length > 0;
  return {
    id,
    seat,
    tank: tankId,
    madness: kit.madness,
    dice: dice.map((die) => ({ ...die })),
    successes: worth.successes,
    tentacles: worth.tentacles,
    force: scalesOf(rival, worth).force,
    weapon,
    mods,
    figures,
    growsInFlight: Boolean(charge.perBounce ?? charge.perSecond),
    relics: relics.map((relic) => ({ id: relic, tally: findOwned(seatOf(state, seat), relic)?.tally ?? 0 })),
    ifHit: advance(kit.madness, pushOf(tentacles + turned)).slot,
    forecast: isDue
      ? forecast(kit.madness, worth.tentacles + figures.curse, isWhisperDue(rival), isOverloaded(rival))
      : forecast(kit.madness, 0),
  };
}
