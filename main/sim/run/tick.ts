import { TICKS_PER_SECOND } from '@shared/content/field';
import { gunnerOf, gunnersOf } from '../ai/gunner';
import { appraiseNextWeapon } from '../ai/loading';
import { think } from '../ai/thinking';
import { bodyOf } from '../artillery/battlefield';
import { continueDeeds } from '../foes/turn';
import { ask } from '../model/effect';
import { modeOf, type Play, type Ruled } from '../model/play';
import { proceed } from './agenda';
import { runClock, spreadOpeningCracks } from './clock';
import { finishShots, stepShots } from './landing';

const OPENING_TICKS = 120;
const GROWTH_TICKS = 60;

/** True while only a command can move the run on. Thinking is free: no tick passes meanwhile. */
export function waits(run: Ruled): boolean {
  const { phase } = run.state;
  if (!('seat' in phase)) return phase.kind === 'gameOver';
  if (modeOf(run).countdown?.runs(run.state)) return false;
  return !((phase.kind === 'roll' || phase.kind === 'aim') && ask(run, phase.seat, 'clockRuns', false));
}

function runTimeLapse(play: Play, ticksLeft: number): void {
  for (const gunner of gunnersOf(play)) appraiseNextWeapon(gunner, ticksLeft);
  if (ticksLeft <= 0) proceed(play);
}

/** Moves a run that does not wait on by a sixtieth of a second. */
export function tickBattle(play: Play): void {
  const { rules, state, battle } = play;
  const { phase } = state;
  state.tick++;

  switch (phase.kind) {
    case 'opening':
      spreadOpeningCracks(play, Math.min(1, (1.25 * ++phase.ticks) / OPENING_TICKS));
      runTimeLapse(play, OPENING_TICKS - phase.ticks);
      break;
    case 'thinking': {
      const gunner = gunnerOf(play, bodyOf(battle, phase.tank).seat);
      if (!gunner || think(gunner, phase)) proceed(play);
      break;
    }
    case 'deeds':
      if (continueDeeds(play, phase)) proceed(play);
      break;
    case 'shot':
      if (stepShots(play, phase)) finishShots(play, phase);
      break;
    case 'growth':
      runClock(play, rules.tuning.clock.exchangeMs / GROWTH_TICKS);
      runTimeLapse(play, GROWTH_TICKS - ++phase.ticks);
      break;
    case 'finale':
      if (--phase.ticksLeft <= 0) proceed(play);
      break;
    default: {
      // A seat is deciding, against a countdown or while the clock runs.
      const { countdown } = modeOf(play);
      if (countdown) countdown.tick(play);
      else runClock(play, 1000 / TICKS_PER_SECOND);
    }
  }
}
