// The words in which a demonstration is scripted. A scene says only what is set up and what is tried; the rules do the rest.
import type { Tint } from '@shared/content/cracks';
import type { ItemId } from '@shared/content/items';
import type { DieFace } from '@shared/content/madness';
import type { WeaponId } from '@shared/content/weapons';
import type { GameEvent } from '@shared/events';
import { plateau } from '../sim/terrain/landscapes';

export interface Firing {
  do: 'fire' | 'enemyFire';
  weapon: WeaponId;
  /** The x that it would land on in still, empty air. By default, that of the tank it is meant for. */
  at?: number;
  elevation?: number;
  tint?: Tint;
  /** Shows the dice that the enemy's hit rolls. */
  showsDread?: boolean;
}

export type Act =
  | Firing
  | { do: 'use'; item: ItemId }
  /** Puts dice on the table, for the next shot. */
  | { do: 'roll'; faces: DieFace[] }
  | { do: 'drive'; steps: number }
  /** Aims at the enemy, and shows the arc until the next shot. */
  | { do: 'sight' };

/** The height of the ground at x, over the scene's floor. */
export type Relief = (x: number) => number;

export interface Crack {
  tint: Tint;
  /** From the x of its root to the x of its tip. */
  from: number;
  to: number;
  /** In rows under the surface. */
  depth?: number;
}

export interface Post {
  x?: number;
  /** A share of full health. */
  health?: number;
  shield?: number;
}

export interface Scene {
  relief?: Relief[];
  cracks?: Crack[];
  player?: Post;
  foe?: Post;
  wind?: number;
  /** The track is shown only if this is given. */
  madness?: number;
  acts: Act[];
  /** The still is taken so many frames after the first such event. By default, just after the last blow. */
  still?: [after: GameEvent['type'], frames: number];
}

export const PLAYER_X = 80;
export const FOE_X = 520;
/** Of every shell that is given no other. */
export const OWN_TINT: Tint = 'cyan';

type Aiming = Omit<Firing, 'do' | 'weapon'>;
export const fire = (weapon: WeaponId, aiming?: Aiming): Act => ({ do: 'fire', weapon, ...aiming });
export const enemyFire = (weapon: WeaponId, aiming?: Aiming): Act => ({ do: 'enemyFire', weapon, ...aiming });
export const use = (item: ItemId): Act => ({ do: 'use', item });
export const roll = (...faces: DieFace[]): Act => ({ do: 'roll', faces });

/** With a height below 0, a hollow. */
export const hill =
  (centre: number, height: number, slope: number, flat = 0): Relief =>
  (x) =>
    height * plateau(x, centre, flat, slope);
