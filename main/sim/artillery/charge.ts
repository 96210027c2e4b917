import type { Tuning } from '@shared/content/tuning';
import type { Charge } from '@shared/view';

/** A shot with no dice, effects or tint behind it. `force` scales all of its damage. */
export const plainCharge = ({ rupture }: Tuning, force = 1): Charge => ({
  tint: null,
  successes: 0,
  blastForce: force,
  radiusScale: 1,
  ruptureForce: force,
  ruptureReach: rupture.reach,
  mostRuptureDamage: rupture.mostDamage * force,
  sealWidening: 0,
});
