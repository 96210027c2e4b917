import { CLOCK } from '@shared/content/cracks';
import { TICKS_PER_SECOND } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import { appraiseNextWeapon } from '../ai/loading';
import { think } from '../ai/thinking';
import { stepShot } from '../artillery/resolve';
import type { RunState } from '../state';
import { runClock, spreadOpeningCracks } from './clock';
import { playOf, twistsOf } from './context';
import { beginPlayerTurn, finishFinale, finishShot } from './turns';

const OPENING_TICKS = 120;
const GROWTH_TICKS = 60;

/** True while only a command can move the run on. Thinking is free: no tick passes meanwhile. */
export function isWaiting({ phase, setup }: RunState): boolean {
  switch (phase.kind) {
    case 'roll':
    case 'aim':
      return !twistsOf(setup).realTime;
    case 'shop':
    case 'enemyRoll':
    case 'levelUp':
    case 'roundComplete':
    case 'gameOver':
      return true;
    default:
      return false;
  }
}

/** Moves the run on by a sixtieth of a second. */
export function tick(state: RunState): GameEvent[] {
  const events: GameEvent[] = [];
  if (isWaiting(state)) return events;
  const play = playOf(state, events);
  const { phase } = state;
  state.tick++;

  switch (phase.kind) {
    case 'opening':
      spreadOpeningCracks(play, Math.min(1, (1.25 * ++phase.ticks) / OPENING_TICKS));
      appraiseNextWeapon(play, OPENING_TICKS - phase.ticks);
      if (phase.ticks >= OPENING_TICKS) beginPlayerTurn(play);
      break;
    case 'thinking':
      think(play, phase);
      break;
    case 'shot':
      if (stepShot({ field: play.battle, shot: phase.shot, events })) finishShot(play, phase.shot);
      break;
    case 'growth':
      runClock(play, CLOCK.exchangeMs / GROWTH_TICKS);
      appraiseNextWeapon(play, GROWTH_TICKS - ++phase.ticks);
      if (phase.ticks >= GROWTH_TICKS) beginPlayerTurn(play);
      break;
    case 'finale':
      if (--phase.ticksLeft <= 0) finishFinale(play);
      break;
    default:
      // Rolling and aiming, in the Real Time challenge.
      runClock(play, 1000 / TICKS_PER_SECOND);
  }
  return events;
}
