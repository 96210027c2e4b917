// What each weapon and hazard looks like when it goes off.
import type { HazardId, WeaponId } from '@shared/content/weapons';
import type { Effects } from '../../effects/effects';
import { DRUM_COLOR } from '../../field/art';
import { SHELL_LOOKS } from '../../shells/looks';
import { CRACK_BLASTS } from './cracks';
import { EARTHWORK_BLASTS } from './earthworks';
import { GROUND_BLASTS } from './ground';
import { HAZARD_BLASTS } from './hazards';
import { NUCLEAR_BLASTS } from './nuclear';
import { OCCULT_BLASTS } from './occult';
import type { Blast, Recipe } from './recipe';
import { SHELL_BLASTS } from './shells';
import { SWARM_BLASTS } from './swarm';

const BLASTS: Record<WeaponId | HazardId, Recipe> = {
  ...SHELL_BLASTS,
  ...GROUND_BLASTS,
  ...SWARM_BLASTS,
  ...EARTHWORK_BLASTS,
  ...CRACK_BLASTS,
  ...OCCULT_BLASTS,
  ...NUCLEAR_BLASTS,
  ...HAZARD_BLASTS,
};

export function detonate(effects: Effects, source: WeaponId | HazardId, blast: Blast): void {
  BLASTS[source](effects, blast, source === 'barrel' ? DRUM_COLOR : SHELL_LOOKS[source].color);
}
