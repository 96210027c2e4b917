import { JAMMED_FORCE } from '@shared/content/conditions';
import type { Tuning } from '@shared/content/tuning';
import type { Weapon } from '@shared/content/weapons';
import type { Charge } from '@shared/view';
import type { Hull } from './battlefield';

/** A shot with no dice, effects or tint behind it. `force` scales all of its damage. */
export const plainCharge = ({ rupture }: Tuning, force = 1): Charge => ({
  tint: null,
  successes: 0,
  elders: 0,
  madness: 0,
  blastForce: force,
  radiusScale: 1,
  ruptureForce: force,
  ruptureReach: rupture.reach,
  mostRuptureDamage: rupture.mostDamage * force,
  sealWidening: 0,
});

export const scaleForce = (charge: Charge, scale: number): Charge => ({
  ...charge,
  blastForce: charge.blastForce * scale,
  ruptureForce: charge.ruptureForce * scale,
  mostRuptureDamage: charge.mostRuptureDamage * scale,
});

/** As it leaves this tank's barrel. */
export const chargeFrom = (tank: Hull, charge: Charge): Charge =>
  tank.conditions.includes('jammed') ? scaleForce(charge, JAMMED_FORCE) : charge;

/** Of one blast, at its centre. */
export const damageOf = ({ damage, scaling }: Weapon, charge: Charge): number =>
  (scaling ? damage + scaling.damage * charge[scaling.by] : damage) * charge.blastForce;
