import type { Gift } from '../boons';

/** Settled by the player's own dice: at least `needs` of the symbol wins. Tentacles cost madness either way. */
export interface Trial<Outcome = Gift> {
  symbol: 'successes' | 'elders' | 'tentacles';
  needs: number;
  win: readonly Outcome[];
  lose: readonly Outcome[];
}

interface EventChoice {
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
