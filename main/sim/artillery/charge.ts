import { RUPTURE, type Tint } from '@shared/content/cracks';
import { EFFECTS, type PowerLevels } from '@shared/content/powers';
import { ENEMY_NUCLEAR } from '@shared/content/rounds';
import { WEAPONS, type WeaponId } from '@shared/content/weapons';
import type { RollWorth } from '../madness/dice';
import type { Armour, Charge } from './shot';

/** A shot with no dice, powers or tint behind it. `force` scales all of its damage. */
export const plainCharge = (force: number): Charge => ({
  tint: null,
  successes: 0,
  blastForce: force,
  radiusScale: 1,
  ruptureForce: force,
  ruptureReach: RUPTURE.reach,
  mostRuptureDamage: RUPTURE.mostDamage * force,
  sealWidening: 0,
});

export function playerCharge(
  roll: Pick<RollWorth, 'successes' | 'force' | 'radiusScale'>,
  powers: PowerLevels,
  tint: Tint | null,
  force: number,
): Charge {
  const resonance = 1 + EFFECTS.ruptureBonus(powers.resonance);
  return {
    tint,
    successes: roll.successes,
    blastForce: roll.force * force,
    radiusScale: roll.radiusScale,
    ruptureForce: roll.force * resonance * force,
    ruptureReach: RUPTURE.reach + EFFECTS.ruptureReach(powers.resonance),
    mostRuptureDamage: RUPTURE.mostDamage * resonance * force,
    sealWidening: EFFECTS.sealWidening(powers['crack-matcher']),
  };
}

export function enemyCharge(weapon: WeaponId, force: number): Charge {
  const weakening =
    weapon === 'nuke' || weapon === 'mini-nuke' ? ENEMY_NUCLEAR.damage[weapon] / WEAPONS[weapon].damage : 1;
  return { ...plainCharge(force), blastForce: force * weakening };
}

export const playerArmour = (powers: PowerLevels, hasParachute: boolean): Armour => ({
  blocked: EFFECTS.damageBlocked(powers.plating),
  ruptureBlocked: EFFECTS.ruptureBlocked(powers.resonance),
  hasParachute,
});
