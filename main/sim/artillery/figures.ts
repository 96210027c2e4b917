import type { Weapon } from '@shared/content/weapons';
import type { Charge, WeaponFigures } from '@shared/view';
import { damageOf } from './charge';
import { flightOf } from './flights';
import { payloadOf } from './payloads';

/** What a weapon would do with this charge behind it. */
export function figuresOf(weapon: Weapon, charge: Charge): WeaponFigures {
  const { radiusScale, sealWidening, repeats = 1, sealsAnyTint } = charge;
  const { use, blasts, curse, windage, flight, payload } = weapon;
  const { seals = 'tint', reach } = payloadOf(payload);
  const straight = flight.kind === 'beam';
  const radius = weapon.radius * radiusScale;
  return {
    use,
    blasts: (flightOf(flight).blasts?.(charge, flight) ?? blasts) * weapon.copies * repeats,
    curse,
    windage,
    straight,
    returnPull: flight.kind === 'return' ? flight.pull : 0,
    damage: Math.round(damageOf(weapon, charge)),
    radius,
    reach: reach ? reach(payload) * radiusScale : radius,
    seals: sealsAnyTint && seals === 'tint' ? 'any' : seals,
    sealReach: seals === 'none' ? 0 : radius + (straight ? 0 : sealWidening),
  };
}
