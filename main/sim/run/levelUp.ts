import { COMMANDERS } from '@shared/content/commanders';
import { SWIRLS } from '@shared/content/madness';
import { COMMON_POWERS, MAX_POWER_LEVEL, type PowerId } from '@shared/content/powers';
import type { GameEvent } from '@shared/events';
import type { Refusal } from '@shared/view';
import type { RunState } from '../state';
import { playOf } from './context';
import { proceed } from './turns';

export const powerChoices = ({ setup, player }: RunState): PowerId[] =>
  [COMMANDERS[setup.commander].special, ...COMMON_POWERS].filter(
    (power) => player.powers[power] < MAX_POWER_LEVEL,
  );

export function levelUp(state: RunState, power: PowerId, events: GameEvent[]): Refusal {
  const { phase, player } = state;
  if (phase.kind !== 'levelUp') return 'No level-up is due.';
  if (!powerChoices(state).includes(power)) return 'That power cannot be raised.';
  const greenDie = SWIRLS[player.swirlsPaid++]?.greenDie ?? false;
  events.push({ type: 'powerGained', power, level: ++player.powers[power], greenDie });
  proceed(playOf(state, events), phase.sequel);
  return null;
}
