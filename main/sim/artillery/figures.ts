import type { Weapon } from '@shared/content/weapons';
import type { Charge, WeaponFigures } from '@shared/view';
import { payloadOf } from './payloads';

/** What a weapon would do with this charge behind it. */
export function figuresOf(weapon: Weapon, { blastForce, radiusScale, sealWidening }: Charge): WeaponFigures {
  const { use, blasts, curse, windage, flight, payload } = weapon;
  const { seals = 'tint', reach } = payloadOf(payload);
  const straight = flight.kind === 'beam';
  const radius = weapon.radius * radiusScale;
  return {
    use,
    blasts,
    curse,
    windage,
    straight,
    damage: Math.round(weapon.damage * blastForce),
    radius,
    reach: reach ? reach(payload) * radiusScale : radius,
    seals,
    sealReach: seals === 'none' ? 0 : radius + (straight ? 0 : sealWidening),
  };
}
