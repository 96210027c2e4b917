import type { WeaponId } from '@shared/content/weapons';
import type { Sound } from '../sound';
import { EARTHWORKS } from './earthworks';
import { GROUND } from './ground';
import { NUCLEAR } from './nuclear';
import { OCCULT } from './occult';
import { SHELLS } from './shells';
import { SWARM } from './swarm';

export const WEAPON_SOUNDS: Record<WeaponId, { fire: Sound; blast: Sound }> = {
  ...SHELLS,
  ...GROUND,
  ...SWARM,
  ...EARTHWORKS,
  ...OCCULT,
  ...NUCLEAR,
};
