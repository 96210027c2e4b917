// Turn order. The agenda is drained until a step begins a phase, and goes on when that phase is over.
import { gunnerOf, gunnersOf } from '../ai/gunner';
import { loadWeapon } from '../ai/loading';
import { beginThinking } from '../ai/thinking';
import { freshTurn, type Step } from '../model/battle';
import { ask, raise } from '../model/effect';
import { actorOf, isStanding, modeOf, seatOf, waitFor, type Actor, type Play } from '../model/play';
import { rollDread } from './dread';
import { judge } from './ending';
import { ageWells, cellsWhisperingTo, overload, tripMine, whisper } from './hazards';
import { offerLevelUp } from './levelUp';
import { rollAhead } from './rollAhead';
import { moveOn } from './stops';
import { releaseVolley } from './volley';
import { forecastWeather, strikeWeather } from './weather';
import { shiftWind } from './wind';

const usualExchange = ({ battle }: Play): Step[] => [
  ...battle.terms.order.map((seat): Step => ({ do: 'turn', seat })),
  { do: 'mines' },
  { do: 'weather' },
  { do: 'growth' },
];

function beginExchange(play: Play): void {
  const { battle } = play;
  if (battle.exchange > 0 && ask(play, null, 'windShifts', true)) shiftWind(play);
  battle.exchange++;
  ageWells(play);
  forecastWeather(play);
  for (const gunner of gunnersOf(play)) {
    loadWeapon(gunner);
    if (gunner.kit) rollAhead(actorOf(play, gunner.tank.seat), gunner.pilot);
  }
  battle.agenda.push(...(modeOf(play).exchange ?? usualExchange)(play));
}

function beginCommandedTurn(actor: Actor): void {
  const { state, seat, bout, tankId, events } = actor;
  bout.turn = freshTurn(cellsWhisperingTo(actor));
  waitFor(
    state,
    ask(actor, seat, 'rollsDice', true) ? { kind: 'roll', seat } : { kind: 'aim', seat, dice: [] },
  );
  events.push({ type: 'turnStarted', seat, tank: tankId });
  raise(actor, 'turnStarted', null);
}

function beginTurn(play: Play, seat: number): boolean {
  if (seatOf(play.state, seat).pilot.kind === 'commands') {
    beginCommandedTurn(actorOf(play, seat));
    return true;
  }
  const gunner = gunnerOf(play, seat);
  if (gunner) beginThinking(gunner);
  return gunner !== null;
}

/** Returns whether the step has begun a phase. */
function take(play: Play, step: Step): boolean {
  if ('seat' in step && !isStanding(play.battle, step.seat)) return false;
  switch (step.do) {
    case 'exchange':
      beginExchange(play);
      return false;
    case 'turn':
      return beginTurn(play, step.seat);
    case 'whisper':
      whisper(actorOf(play, step.seat));
      return false;
    case 'overload':
      return overload(actorOf(play, step.seat));
    case 'dread':
      return rollDread(actorOf(play, step.seat), step.dice);
    case 'levelUp':
      return offerLevelUp(actorOf(play, step.seat));
    case 'hold':
      play.battle.held = [];
      return false;
    case 'volley':
      return releaseVolley(play);
    case 'own':
      return modeOf(play).takeStep?.(play, step) ?? false;
    case 'mines':
      return tripMine(play);
    case 'weather':
      return strikeWeather(play);
    case 'growth':
      play.state.phase = { kind: 'growth', ticks: 0 };
      return true;
    case 'verdict':
      moveOn(play, { kind: 'battle' });
      return true;
  }
}

/** Call when a phase of a battle is over. */
export function proceed(play: Play): void {
  while (!judge(play)) if (take(play, play.battle.agenda.shift() ?? { do: 'exchange' })) return;
}
