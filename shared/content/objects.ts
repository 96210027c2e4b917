// What can lie on the field, or hang over it, besides tanks. Those on the ground are placed by their foot.
import type { Point } from '../math';
import type { Tint } from './cracks';
import type { ItemId } from './items';
import type { WeaponId } from './weapons';

export type FieldObject = Point &
  (
    | { kind: 'barrel' }
    | { kind: 'crate'; ware: WeaponId | ItemId }
    | { kind: 'crystal'; tint: Tint }
    /** One of a pair: a shell that enters comes out at `to`, going the same way. */
    | { kind: 'portal'; to: Point }
    /** It keeps the force with which it was laid, and goes off for a tank within `reach`. */
    | { kind: 'mine'; weapon: WeaponId; owner: number; force: number; reach: number }
    | { kind: 'well'; exchangesLeft: number }
  );

/** Those that a round can start with. */
export const SCENERY = ['barrel', 'crate', 'crystal', 'portal'] as const;
export type Scenery = (typeof SCENERY)[number];

/** How near a shell passes to touch each. For a well, how far it pulls. */
export const OBJECT_RADIUS: Record<FieldObject['kind'], number> = {
  barrel: 24,
  crate: 24,
  crystal: 34,
  portal: 34,
  mine: 10,
  well: 280,
};

/** A well hangs `height` over where it lands. Its pull fades from `pull` at the middle to nothing. */
export const WELL = { height: 50, pull: 0.6, core: 30 };
