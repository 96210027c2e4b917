import { WIND_SHIFT } from '@shared/content/field';
import { clamp } from '@shared/math';
import { ask } from '../model/effect';
import type { Play, Ruled } from '../model/play';
import { pick, randomInt } from '../random';

export function drawWind(run: Ruled, windRange: number, wind = run.state.streams.wind): number {
  return ask(run, null, 'gale', false)
    ? pick(wind, [-windRange, windRange])
    : randomInt(wind, 0, 2 * windRange) - windRange;
}

export function shiftWind(play: Play): void {
  const { state, battle, events } = play;
  const { windRange } = battle.terms;
  const from = battle.wind;
  // Adding 0 turns -0, which JSON would not keep, into 0.
  battle.wind = ask(play, null, 'gale', false)
    ? drawWind(play, windRange)
    : clamp(from + randomInt(state.streams.wind, -WIND_SHIFT, WIND_SHIFT), -windRange, windRange) + 0;
  if (battle.wind !== from) events.push({ type: 'windShifted', from, to: battle.wind });
}
