import type { GameEvent } from '@shared/events';
import type { RunResult } from '@shared/run';
import type { RunView } from '@shared/view';
import type { Page } from './pages';

/** A place from which a replay can be played on: the start of a round, or of the turn that leads to a shot. */
export interface Mark {
  kind: 'round' | 'shot';
  round: number;
  tick: number;
  /** In the recording's entries. */
  position: number;
  /** The run there, as JSON. Null in a replay that is played from keyframes. */
  state: string | null;
}

/** A replay that has been checked, and is ready to watch. It is plain data. */
export interface Film {
  result: RunResult;
  verdict: 'confirmed' | 'refuted' | 'unverifiable';
  pages: Page[];
  /** In order. */
  marks: Mark[];
}

/** A way of playing a film. */
export interface Reel {
  readonly view: RunView;
  readonly ended: boolean;
  /** Of the next entry to be played. */
  readonly position: number;
  tick(): GameEvent[];
  jump(mark: Mark): void;
}
