// The Eye and the Sleeper.
import { cellCentre } from '@shared/content/cracks';
import { BOSSES } from '@shared/content/descent/bosses';
import { FORMS } from '@shared/content/descent/forms';
import { sizeOf } from '@shared/content/field';
import { clamp, lerp } from '@shared/math';
import { destroyBody } from '../../artillery/damage';
import { backfire } from '../blows';
import { hatch } from '../deeds';
import { harden, isDue, isStage, partsOf, playerOf, strikePose, type Behaviour, type Foe } from '../foe';
import { openCrack, standAt, stands } from '../ground';
import { anyTint, chant, hatching, nestFor, planting, ringedShot, shot } from '../plans';
import { comeDown } from './landing';

const { eye, sleeper } = BOSSES;
const TENTACLE = 'sleeper-tentacle';
/** How far the Eye is open even to the sane. */
const AJAR = 0.15;

/** It breathes in on its first turn, and so has breathed out by every other. */
const hasSunk = ({ mind }: Foe): boolean => mind.timer === 0;

function raiseFirstTentacle(foe: Foe): void {
  const { play } = foe;
  const x = nestFor(foe, TENTACLE);
  const root = x !== null && openCrack(play, x, anyTint(foe), sleeper.cells);
  if (!root) return;
  const at = standAt(play, { x: 0, y: 0, frame: FORMS[TENTACLE] }, cellCentre(root).x);
  hatch(foe, { form: TENTACLE, at, cellId: root.id });
}

export const DEEP = {
  eye: {
    plan(foe) {
      const { body, mind } = foe;
      if (isStage(foe, 'watching'))
        return [isDue(foe, eye.stareEvery) ? ringedShot(foe) : chant(foe, eye.madness)];
      strikePose(foe, mind.timer++ % 2 === 0 ? 'plain' : 'shut');
      // What it burns while it is open leaves a crack, by which to get at it while it is shut.
      return mind.pose === 'shut' ? [] : [ringedShot(foe), planting(foe, body.x - sizeOf(body).halfWidth)];
    },
    watch(foe) {
      const { play, mind } = foe;
      const wideness = clamp((playerOf(play).kit.madness - eye.shutAt) / (eye.wideAt - eye.shutAt), 0, 1);
      if (isStage(foe, 'blinking')) comeDown(foe);
      harden(mind, 'blocked', lerp(...eye.guards, wideness));
      if (mind.pose === 'shut') harden(mind, 'topBlocked', eye.shutGuard);
      else mind.openness = lerp(AJAR, 1, wideness);
    },
  },
  'eye-ray': { plan: (foe) => [shot(foe)] },

  sleeper: {
    begin: raiseFirstTentacle,
    plan(foe) {
      const { mind } = foe;
      mind.timer = mind.turns % 2;
      const breath = { kind: 'breathe', rise: hasSunk(foe) ? sleeper.breath : -sleeper.breath } as const;
      if (isStage(foe, 'awake'))
        return [hasSunk(foe) ? ringedShot(foe) : shot(foe), chant(foe, sleeper.madness), breath];
      return [
        isStage(foe, 'stirring') && hasSunk(foe) ? ringedShot(foe) : null,
        partsOf(foe).length < sleeper.mostTentacles ? hatching(foe, TENTACLE) : null,
        breath,
      ];
    },
    watch(foe) {
      const isGaping = isStage(foe, 'stirring') && hasSunk(foe);
      if (isGaping || isStage(foe, 'awake')) foe.mind.openness = 1;
      if (!isStage(foe, 'awake')) harden(foe.mind, 'blocked', isGaping ? sleeper.gapingGuard : sleeper.guard);
    },
  },
  [TENTACLE]: {
    plan: (foe) => [shot(foe)],
    watch({ play, id, mind }) {
      if (!stands(play, mind.cellId)) destroyBody(play.battle, id, 'rupture', play.events);
    },
    fall(foe) {
      if (!stands(foe.play, foe.mind.cellId)) backfire(foe, sleeper.tear);
    },
  },
} satisfies Record<string, Behaviour>;
