import { FIELD_WIDTH } from '@shared/content/field';

/** Where the horizon and the sun are. */
export interface Vista {
  horizon: number;
  sun: { x: number; y: number; radius: number };
  /** How far its colours are sunk into the night, so that what matters stands out. */
  hush: number;
  /** Of the tallest ridge. */
  ridgeHeight: number;
  /** How fast the plain rolls by, in grid lines a second. */
  travel: number;
  /** The sun has left its place. */
  isSunless?: boolean;
  /** It has no tentacles, however mad the player is. */
  isBare?: boolean;
}

/** As a window shows it: with this many units of picture on each side of the field. */
export interface WideVista extends Vista {
  wing: number;
}

export const CENTRE = FIELD_WIDTH / 2;

export const BATTLE_VISTA: Vista = {
  horizon: 490,
  sun: { x: CENTRE, y: 345, radius: 150 },
  hush: 0.2,
  ridgeHeight: 200,
  travel: 0.12,
};

export const TITLE_VISTA: Vista = {
  horizon: 640,
  sun: { x: CENTRE, y: 545, radius: 180 },
  hush: 0,
  ridgeHeight: 290,
  travel: 0.7,
};
