// The Dreadnought and the Rig.
import { BOSSES } from '@shared/content/descent/bosses';
import { sizeOf } from '@shared/content/field';
import { bodyOf } from '../../artillery/battlefield';
import { backfire } from '../blows';
import { ramming } from '../deeds';
import { harden, isDue, isStage, partsOf, quarryOf, type Behaviour, type Foe } from '../foe';
import { openCrack } from '../ground';
import { anyTint, planting, RELOADING, shelling, shot, undermining } from '../plans';

const { dreadnought, rig } = BOSSES;

const turret = (plan: Behaviour['plan']): Behaviour => ({
  plan,
  fall: (foe) => backfire(foe, dreadnought.magazine),
});

/** At its front foot, where a shell can get at it. */
const boreOf = ({ body }: Foe): number => body.x - sizeOf(body).halfWidth;

export const WASTES = {
  dreadnought: {
    plan(foe) {
      const { play, body } = foe;
      const heading = Math.sign(bodyOf(play.battle, quarryOf(foe)).x - body.x);
      return [isStage(foe, 'ramming') ? ramming(foe, body.x + heading * dreadnought.speed) : null];
    },
    watch(foe) {
      if (isStage(foe, 'broadside'))
        harden(foe.mind, 'blocked', partsOf(foe).length * dreadnought.guardPerTurret);
    },
  },
  'dreadnought-cannon': turret((foe) => [shot(foe)]),
  'dreadnought-mortar': turret((foe) => [shelling(foe)]),
  'dreadnought-battery': turret((foe) => [isDue(foe, 2) ? RELOADING : shot(foe)]),

  rig: {
    begin: (foe) => void openCrack(foe.play, boreOf(foe), anyTint(foe), rig.cells),
    plan(foe) {
      const gun = partsOf(foe).some(({ row }) => row.gun) ? null : shot(foe);
      if (isStage(foe, 'drilling')) return [gun, planting(foe, boreOf(foe))];
      return [gun, isDue(foe, rig.blowoutEvery) ? undermining(foe) : null];
    },
    watch(foe) {
      harden(foe.mind, 'ruptureBlocked', rig.ruptureGuard);
      if (isStage(foe, 'drilling')) harden(foe.mind, 'topBlocked', rig.guard);
    },
  },
  'rig-derrick': { plan: (foe) => [shot(foe)] },
  'rig-pump': { plan: ({ id, body }) => [{ kind: 'heal', target: body.master ?? id, amount: rig.pump }] },
} satisfies Record<string, Behaviour>;
