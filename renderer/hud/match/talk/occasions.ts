// When a tank has something to say, and what about.
import { hasCracks, hasDice, hasHealth } from '@renderer/game/match';
import { WEAPONS } from '@shared/content/weapons';
import type { EventOf, GameEvent } from '@shared/events';
import type { RunView } from '@shared/view';
import type { Occasion } from './lines';

export interface Remark {
  tank: number;
  /** How likely it is to be made. */
  chance: number;
  /** All that it could be about. */
  occasions: Occasion[];
}

const RAVING_SLOT = 15;
const LUCKY_SUCCESSES = 3;
const DESPERATE_HEALTH = 0.25;
const STRONG_WIND = 6;
/** As many lines in an exchange of eight as in a duel would be a din. */
const REMARKS_IN_AN_EXCHANGE = 0.8;

function onFiring({ tank, weapon, successes }: EventOf<'fired'>, view: RunView): Remark | null {
  const { battle, match } = view;
  const own = battle?.tanks[tank];
  if (!own || !match || WEAPONS[weapon].use !== 'attack') return null;
  if (WEAPONS[weapon].family === 'nuclear') return { tank, chance: 0.8, occasions: ['nuclear'] };
  const fitting: Partial<Record<Occasion, boolean>> = {
    firing: true,
    eerie: hasDice(view) && hasCracks(view),
    lucky: successes >= LUCKY_SUCCESSES,
    unlucky: hasDice(view) && successes === 0,
    raving: hasDice(view) && (match.seats[own.seat]?.madness ?? 0) >= RAVING_SLOT,
    desperate: hasHealth(view) && own.health <= own.maxHealth * DESPERATE_HEALTH,
    windy: Math.abs(battle.wind) >= STRONG_WIND,
  };
  const standing = match.seats.filter((seat) => seat.standing).length;
  return {
    tank,
    chance: Math.max(0.2, REMARKS_IN_AN_EXCHANGE / Math.max(2, standing)),
    occasions: (Object.keys(fitting) as Occasion[]).filter((occasion) => fitting[occasion]),
  };
}

const LAST_WORDS: Partial<Record<EventOf<'tankDestroyed'>['cause'], Occasion>> = {
  'own-weapon': 'diedByOwnHand',
  fall: 'diedFalling',
  madness: 'diedMad',
  rupture: 'diedRuptured',
  weather: 'diedOfWeather',
};

function onLanding(
  { owner, selfDamage, allyDamage }: EventOf<'shotResolved'>['report'],
  view: RunView,
): Remark | null {
  if (!view.battle?.tanks[owner]?.health || selfDamage + allyDamage === 0) return null;
  return { tank: owner, chance: 0.7, occasions: [selfDamage >= allyDamage ? 'ownGoal' : 'friendlyFire'] };
}

/** `lastBlast` is the latest to have gone off. */
export function remarkOn(event: GameEvent, view: RunView, lastBlast: EventOf<'blast'> | null): Remark | null {
  if (event.type === 'fired') return onFiring(event, view);
  if (event.type === 'shotResolved') return onLanding(event.report, view);
  if (event.type !== 'tankDestroyed' || !view.battle?.tanks[event.tank]?.vital) return null;
  const isNuked = event.cause === 'shell' && lastBlast && WEAPONS[lastBlast.weapon].family === 'nuclear';
  return {
    tank: event.tank,
    chance: 1,
    occasions: [isNuked ? 'diedNuked' : (LAST_WORDS[event.cause] ?? 'dying')],
  };
}
