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

export function react(cast: Cast, event: GameEvent, view: RunView, before: RunView): void {
  const reaction = REACTIONS[event.type] as ((event: GameEvent, moment: Moment) => void) | undefined;
  const { battle } = view;
  if (battle) reaction?.(event, { ...cast, view, battle, before: before.battle ?? battle });
}
