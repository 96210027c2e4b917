import type { GameEvent } from '@shared/events';
import type { Vista } from './backdrop/vista';
import type { BattleFrame } from './frame';
import type { Land } from './land';
import type { Brush } from './paint/brush';
import type { Cast, Moment } from './reactions/moment';
import type { Ornament } from './shells/shells';
import type { Figure } from './tanks/tanks';

/** Where a battle is set, and what its mode adds to the picture. */
export interface Staging {
  land: Land;
  vista: Vista;
  /** Between the backdrop and the ground. */
  drawBehind?: (brush: Brush, frame: BattleFrame, cast: Cast) => void;
  /** Returns whether it has drawn this body, in place of a tank. */
  drawBody?: (brush: Brush, frame: BattleFrame, cast: Cast, id: number, figure: Figure) => boolean;
  /** Over the bodies, and under the aiming arc. */
  drawSigns?: (brush: Brush, frame: BattleFrame, cast: Cast) => void;
  ornament?: Ornament;
  /** Returns whether it has shown all of the event, so that the usual effects are left out. */
  react?: (event: GameEvent, moment: Moment) => boolean;
}
