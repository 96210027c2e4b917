// The one place where the rules' events become effects.
import type { GameEvent } from '@shared/events';
import type { RunView } from '@shared/view';
import type { Cast, Moment, Reactions } from './moment';
import { TO_CRACKS } from './toCracks';
import { TO_FIELD } from './toField';
import { TO_ITEMS } from './toItems';
import { TO_SHOTS } from './toShots';
import { TO_TANKS } from './toTanks';

const REACTIONS: Reactions = { ...TO_SHOTS, ...TO_CRACKS, ...TO_TANKS, ...TO_ITEMS, ...TO_FIELD };

/** `preempt` hears of the event first, and says whether that is enough. */
export function react(
  cast: Cast,
  event: GameEvent,
  view: RunView,
  before: RunView,
  preempt?: (event: GameEvent, moment: Moment) => boolean,
): void {
  const reaction = REACTIONS[event.type] as ((event: GameEvent, moment: Moment) => void) | undefined;
  const { battle } = view;
  if (!battle) return;
  const moment = { ...cast, view, battle, before: before.battle ?? battle };
  if (!preempt?.(event, moment)) reaction?.(event, moment);
}
