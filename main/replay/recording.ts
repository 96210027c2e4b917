// Making a recording as a run is played.
import type { Tape } from '@main/formats/recording';
import { checkValue } from '@main/formats/state';
import type { RunState } from '@main/sim';
import type { Command } from '@shared/commands';
import type { GameEvent } from '@shared/events';
import type { RunView } from '@shared/view';
import { noFootage, watch } from './footage';
import { keyframeOf } from './keyframe';

/** `rules` is null for a run whose beginning was not recorded. That can be watched, but never verified. */
export const blankTape = (rules: number | null): Tape => ({ rules, entries: [], footage: noFootage() });

const endsAct = (event: GameEvent, view: RunView): boolean =>
  event.type === 'shotResolved' ||
  event.type === 'runEnded' ||
  (event.type === 'turnStarted' && event.seat === view.player.seat);

export function recordCommand(tape: Tape, tick: number, command: Command): void {
  tape.entries.push({ tick, command });
}

/** Call after every tick and accepted command, with the state and view that it left. */
export function recordOutcome(
  tape: Tape,
  events: readonly GameEvent[],
  state: RunState,
  view: RunView,
): void {
  watch(tape.footage, events, view);
  if (!events.some((event) => endsAct(event, view))) return;
  const keyframe = view.battle && keyframeOf(view, view.battle);
  tape.entries.push({ tick: view.tick, check: checkValue(state), footage: tape.footage, keyframe });
  tape.footage = noFootage();
}
