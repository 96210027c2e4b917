import { WIND_SHIFT } from '@shared/content/field';
import { clamp } from '@shared/math';
import { pick, randomInt } from '../random';
import type { RunState } from '../state';
import { rulesOf, twistsOf, type Play } from './context';

export function drawWind(state: RunState): number {
  const { windRange } = rulesOf(state);
  const { wind } = state.streams;
  return twistsOf(state.setup).gale
    ? pick(wind, [-windRange, windRange])
    : randomInt(wind, 0, 2 * windRange) - windRange;
}

export function shiftWind({ state, battle, events }: Play): void {
  const { windRange } = rulesOf(state);
  const from = battle.wind;
  // Adding 0 turns -0, which JSON would not keep, into 0.
  battle.wind = twistsOf(state.setup).gale
    ? drawWind(state)
    : clamp(from + randomInt(state.streams.wind, -WIND_SHIFT, WIND_SHIFT), -windRange, windRange) + 0;
  if (battle.wind !== from) events.push({ type: 'windShifted', from, to: battle.wind });
}
