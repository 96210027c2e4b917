// A few seconds of a ware at work, as the rules played them. It is all that a card needs to draw its loop.
import type { Condition } from './content/conditions';
import type { Tint } from './content/cracks';
import { FIELD_HEIGHT, TICKS_PER_SECOND } from './content/field';
import type { DieFace } from './content/madness';
import type { FieldObject } from './content/objects';
import type { GameEvent } from './events';
import type { Point } from './math';

/** Every scene plays in the bottom left corner of the field. */
export const SET = { width: 640, height: 320, top: FIELD_HEIGHT - 320 };
export const GROUND_STRIDE = 4;
export const TICKS_PER_FRAME = 2;
export const FRAMES_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_FRAME;

export interface DemoTank extends Point {
  isFoe: boolean;
  isDecoy: boolean;
  angle: number;
  /** A share of its full health. */
  health: number;
  shield: number;
  conditions: readonly Condition[];
  parachuting: boolean;
}

/** One link of a crack, or with both ends the same, its root. */
export interface DemoLink {
  from: Point;
  to: Point;
  tint: Tint;
}

/** A part that has not changed is the same object as in the frame before, and so crosses the bridge once. */
export interface DemoFrame {
  /** The ground's y at every `GROUND_STRIDE` of x. */
  surface: number[];
  /** Dirt in the air, as x, top, bottom. */
  slabs: [number, number, number][];
  cracks: DemoLink[];
  tanks: DemoTank[];
  objects: readonly FieldObject[];
  /** The aiming arc, where the scene is about it. */
  arc: Point[];
  dice: DieFace[];
  wind: number;
  /** Null where the scene is not about it. */
  madness: number | null;
}

export interface DemoFlight {
  /** The frame of its first point. Each later frame has one more. */
  start: number;
  points: Point[];
  isFoe: boolean;
  /** It is the ware on show, and not a shot to compare it with. */
  isFeatured: boolean;
}

export interface Demonstration {
  frames: DemoFrame[];
  flights: DemoFlight[];
  events: { frame: number; event: GameEvent }[];
  /** The frame that says most by itself. */
  still: number;
}
