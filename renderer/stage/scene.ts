import type { GameEvent } from '@shared/events';
import type { Point } from '@shared/math';
import type { RunView } from '@shared/view';
import type { Container } from 'pixi.js';
import type { Frame } from './frame';

/** One thing that the stage can show: a round's battlefield, or the picture behind the menus. */
export interface Scene {
  readonly container: Container;
  /** Returns how far the picture is shaken, in units. */
  draw: (frame: Frame) => Point;
  /** Hears of each new view, however many come between two frames. `now` is by the frames' clock. */
  observe?: (view: RunView, now?: number) => void;
  react?: (event: GameEvent, view: RunView, before: RunView) => void;
  emote?: () => void;
  destroy: () => void;
}
