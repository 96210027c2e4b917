import type { GameEvent } from '@shared/events';
import type { RunView } from '@shared/view';

/** A way of playing a replay back. */
export interface Reel {
  readonly view: RunView;
  readonly ended: boolean;
  /** The rounds that can be jumped to, in rising order. */
  readonly rounds: readonly number[];
  tick(): GameEvent[];
  /** `round` is one of `rounds`. */
  jump(round: number): void;
}
