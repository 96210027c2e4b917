import type { Tint } from '@shared/content/cracks';
import type { Loadout } from '@shared/progress';
import type { Settings } from '@shared/settings';
import type { BattleView, RunView } from '@shared/view';

/** The stage is the field and the control bar beneath it. */
export const STAGE_HEIGHT = 900;

/** The player's options and cosmetics, as far as they change the picture. */
export interface Look {
  tints: Record<Tint, string>;
  palette: Settings['palette'];
  loadout: Loadout;
  /** Reduced motion: nothing drifts, sways or shakes. */
  calm: boolean;
  flashes: boolean;
  shake: number;
  /** High effects quality. */
  rich: boolean;
  /** How many times faster than usual the rules are set to run. */
  speed: number;
  /** Nobody is aiming, so there is no arc to show. */
  isReplay: boolean;
}

/** What everything on the stage is told each time that it is drawn. Times are in seconds. */
export interface Frame {
  /** The wall clock. */
  now: number;
  dt: number;
  /** The sum of every `dt`. */
  time: number;
  /** The clock for decoration, which stands still under reduced motion. */
  drift: number;
  /** No frame follows this one for now, so no painting may be left for later. */
  isLast: boolean;
  look: Look;
}

export interface BattleFrame extends Frame {
  view: RunView;
  battle: BattleView;
}

export const isPlayersTurn = ({ phase }: RunView): boolean => phase.kind === 'roll' || phase.kind === 'aim';
