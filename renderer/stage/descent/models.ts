import type { BossId } from '@shared/content/descent/bestiary';
import type { FormId } from '@shared/content/descent/forms';
import type { Model } from './art/puppet';
import { alto, bass, CHOIR, treble } from './bosses/choir';
import { battery, cannon, deckMortar, dreadnought, DREADNOUGHT } from './bosses/dreadnought';
import { EYE, ray, theEye } from './bosses/eye';
import { derrick, pump, rig, RIG } from './bosses/rig';
import type { SetPiece } from './bosses/setPiece';
import { sleeper, SLEEPER, tentacle } from './bosses/sleeper';
import { tail, wyrm, WYRM } from './bosses/wyrm';
import { brood, burrower, cultist, leech, mirror } from './foes/deep';
import { beacon, bearer, drone, mason, sapper, spotter } from './foes/faultlands';
import { RIVALS } from './foes/rivals';
import { bunker, lobber, mite, mortar, scout } from './foes/wastes';

export const MODELS: Record<FormId, Model> = {
  ...{ lobber, scout, bunker, mortar, mite },
  ...{ sapper, mason, bearer, drone, spotter },
  ...{ cultist, leech, mirror, burrower, brood },
  ...RIVALS,
  beacon,
  dreadnought,
  'dreadnought-cannon': cannon,
  'dreadnought-mortar': deckMortar,
  'dreadnought-battery': battery,
  rig,
  'rig-derrick': derrick,
  'rig-pump': pump,
  'choir-bass': bass,
  'choir-alto': alto,
  'choir-treble': treble,
  wyrm,
  'wyrm-tail': tail,
  eye: theEye,
  'eye-ray': ray,
  sleeper,
  'sleeper-tentacle': tentacle,
};

export const SET_PIECES: Record<BossId, SetPiece> = {
  dreadnought: DREADNOUGHT,
  rig: RIG,
  choir: CHOIR,
  wyrm: WYRM,
  eye: EYE,
  sleeper: SLEEPER,
};
