// What can be met on the road. The words of each are `events.<id>` in the catalogue.
import type { Gift } from './boons';

/** Settled by the player's own dice: at least `needs` of the symbol wins. Tentacles cost madness either way. */
export interface Trial<Outcome = Gift> {
  symbol: 'successes' | 'elders' | 'tentacles';
  needs: number;
  win: readonly Outcome[];
  lose: readonly Outcome[];
}

export interface EventChoice {
  id: string;
  price?: number;
  /** It is shown, but refused, to anyone less mad than this. */
  madness?: number;
  /** At once, before any dice. It is refused to one who lacks the hull or the thing that it takes. */
  gives?: readonly Gift[];
  trial?: Trial;
}

export interface RoadEvent {
  acts: readonly number[];
  /** At least one can always be taken. */
  choices: readonly EventChoice[];
}

export const EVENTS = {
  'last-diner': {
    acts: [1, 2, 3],
    choices: [
      { id: 'eat', price: 150, gives: [{ kind: 'hull', amount: 20 }] },
      {
        id: 'jukebox',
        trial: { symbol: 'successes', needs: 2, win: [{ kind: 'draw', of: 'common' }], lose: [] },
      },
    ],
  },
} satisfies Record<string, RoadEvent>;
export type EventId = keyof typeof EVENTS;
export const EVENT_IDS = Object.keys(EVENTS) as EventId[];
