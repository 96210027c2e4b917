// All that a player may know of a Descent's enemies, and of a fight's aim.
import type { Tint } from './content/cracks';
import type { BossId } from './content/descent/bestiary';
import type { FoeFormId, Pose, StageId } from './content/descent/forms';
import type { WeaponId } from './content/weapons';
import type { Point } from './math';

/** Something that an enemy will do once the player has fired. `target` is a tank's id, and `cellId` is one cell of a crack. */
export type Deed =
  /** `damage` is of each blast, after the target's armour. With a `ring` it lands there, wherever the target goes. */
  | {
      kind: 'fire';
      weapon: WeaponId;
      target: number;
      damage: number;
      blasts: number;
      ring: (Point & { radius: number }) | null;
    }
  /** It drives, or flies. */
  | { kind: 'move'; to: Point }
  /** It drives, and hurts the target if it gets to it. `damage` is 0 while that is out of reach. */
  | { kind: 'ram'; to: Point; target: number; damage: number }
  | { kind: 'plant'; at: Point; tint: Tint }
  /** `at` is its foot. */
  | { kind: 'wall'; at: Point; height: number }
  | { kind: 'guard'; target: number }
  /** The others aim better at the target. */
  | { kind: 'spot'; target: number }
  /** Hurting it first breaks this off. */
  | { kind: 'madden'; target: number; amount: number }
  | { kind: 'heal'; target: number; amount: number }
  /** It goes under the ground and waits below `to`, where it will then `surface`. */
  | { kind: 'burrow'; to: Point }
  | { kind: 'surface'; to: Point }
  /** It will come out of this crack, after `turns` more of the player's turns beyond this one. */
  | { kind: 'tunnel'; to: Point; cellId: string; tint: Tint; turns: number }
  | { kind: 'hatch'; form: FoeFormId; at: Point; cellId: string }
  /** The ground swells by this much at most, or below 0 sinks back. */
  | { kind: 'breathe'; rise: number }
  | { kind: 'wait'; why: 'reloading' | 'chanting' | 'stranded' };

export type DeedOf<Kind extends Deed['kind']> = Extract<Deed, { kind: Kind }>;

export interface FoeView {
  /** In order. Each leaves the list as it is done or foiled. */
  deeds: readonly Deed[];
  pose: Pose;
  /** What shields it now: another tank, or the cracks of a tint. How well is in its armour. */
  ward: { by: number } | { tint: Tint } | null;
  /** A singer's own, or that of a tentacle's crack. */
  tint: Tint | null;
  /** How far an eye or a maw is open, from 0 to 1. */
  openness: number;
  /** The tank that it is a part of, or hatched from, and does not outlive. */
  master: number | null;
}

export interface BossView {
  id: BossId;
  stage: StageId;
  /** The tanks that have to be destroyed, and their hull together. */
  hearts: number[];
  health: number;
  maxHealth: number;
}

/** `exchangesLeft` counts the present one. */
export type AimView = { standing: 'open' | 'met' | 'failed' } & (
  | { id: 'hold-out'; exchangesLeft: number }
  | { id: 'beacon'; tank: number }
  /** `tip` is the crack's highest point, and `depth` how far that is under the ground. */
  | { id: 'seal'; exchangesLeft: number; cellId: string; tint: Tint; tip: Point; depth: number }
);
