import type { EventOf, GameEvent } from '@shared/events';
import type { Point } from '@shared/math';
import type { BattleView, RunView } from '@shared/view';
import type { Cracks } from '../cracks/cracks';
import type { Effects } from '../effects/effects';
import type { Label } from '../effects/labels';
import type { Tanks } from '../tanks/tanks';

/** The parts of the battlefield that an event can move. */
export interface Cast {
  effects: Effects;
  tanks: Tanks;
  cracks: Cracks;
  label: (label: Label) => void;
  rubble: string;
}

export interface Moment extends Cast {
  view: RunView;
  battle: BattleView;
  before: BattleView;
}

export type Reactions = { [Type in GameEvent['type']]?: (event: EventOf<Type>, moment: Moment) => void };

/** Where a label about a tank goes. */
export const above = ({ x, y }: Point): Point => ({ x, y: y - 84 });
