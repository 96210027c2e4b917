import type { RelicId } from '@shared/content/descent/relics';
import type { Effect } from '../../model/effect';
import { BREAKER } from './breaker';
import { GAMBLER } from './gambler';
import { MADMAN } from './madman';
import { MENDER } from './mender';
import { SAPPER } from './sapper';
import { SUNDRIES } from './sundries';
import { TRICK_SHOT } from './trickShot';

export const RELIC_EFFECTS: Record<RelicId, Effect> = {
  ...GAMBLER,
  ...MADMAN,
  ...MENDER,
  ...BREAKER,
  ...TRICK_SHOT,
  ...SAPPER,
  ...SUNDRIES,
};
