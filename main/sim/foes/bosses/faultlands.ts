// The Choir and the Wyrm.
import { cellCentre, TINTS } from '@shared/content/cracks';
import { BOSSES } from '@shared/content/descent/bosses';
import type { Deed } from '@shared/foeView';
import { isAloft } from '../../artillery/frames';
import { pick } from '../../random';
import { foil } from '../deeds';
import { alliesOf, harden, isStage, playerOf, strikePose, type Behaviour, type Foe } from '../foe';
import { crackWith, openCrack, standAt, stands, vacancy, wasSealed } from '../ground';
import { chant, planting, shelling, shot } from '../plans';
import { comeDown } from './landing';

const { choir, wyrm } = BOSSES;

const hasCrack = ({ play, mind }: Foe): boolean =>
  play.battle.crackCells.some(({ color }) => color === mind.tint);

/** A little before it, so that its own body does not cover the place. */
const pitchOf = ({ body }: Foe): number => body.x - 60;

const singer = (note: (foe: Foe) => Deed | null): Behaviour => ({
  begin(foe) {
    const { play, mind } = foe;
    const unsung = TINTS.filter((tint) => alliesOf(foe).every((other) => other.mind.tint !== tint));
    mind.tint = pick(play.state.streams.growth, unsung);
    openCrack(play, pitchOf(foe), mind.tint, choir.cells, false);
  },
  plan(foe) {
    const { mind } = foe;
    mind.timer = hasCrack(foe) ? 0 : mind.timer + 1;
    return [
      mind.tint && mind.timer >= choir.silentTurns ? planting(foe, pitchOf(foe), mind.tint) : note(foe),
    ];
  },
  watch(foe) {
    const { body, mind } = foe;
    if (isStage(foe, 'dirge')) comeDown(foe);
    if (!isAloft(body)) harden(mind, 'ruptureBlocked', choir.ruptureGuard);
    if (!mind.tint || !hasCrack(foe)) return;
    mind.ward = { tint: mind.tint };
    harden(mind, isAloft(body) ? 'blocked' : 'topBlocked', choir.guard);
  },
});

/** Its tint is that of a shell which the player has in hand: in good time, until the frenzy. */
function digWayOut(foe: Foe): void {
  const { play, body, mind } = foe;
  const { tank, kit } = playerOf(play);
  const isHunting = isStage(foe, 'hunting');
  const [nearest, furthest] = wyrm.range[isHunting ? 'hunting' : 'frenzy'];
  const x = vacancy(play, { ...body }, tank.x, nearest, furthest);
  const tint = pick(play.state.streams.ai, kit.tints.slice(0, 2));
  mind.cellId = (x !== null && openCrack(play, x, tint, wyrm.cells, false)?.id) || null;
  mind.timer = isHunting ? 1 : 0;
}

function tunnelling(foe: Foe): Deed | null {
  const { play, body, mind } = foe;
  if (mind.cellId === null) digWayOut(foe);
  else mind.timer = 0;
  const [root] = crackWith(play, mind.cellId) ?? [];
  if (!root) return null;
  const to = standAt(play, body, cellCentre(root).x);
  return { kind: 'tunnel', to, cellId: root.id, tint: root.color, turns: mind.timer };
}

const STRANDED: Deed = { kind: 'wait', why: 'stranded' };

function strand(foe: Foe): void {
  const { mind } = foe;
  for (const deed of mind.deeds) foil(foe, deed);
  mind.deeds = [STRANDED];
  mind.timer = wyrm.strandedTurns;
  strikePose(foe, 'stranded');
}

export const FAULTLANDS = {
  'choir-bass': singer(shelling),
  'choir-alto': singer(shot),
  'choir-treble': singer((foe) =>
    foe.mind.turns % choir.chantEvery === 1 ? chant(foe, choir.madness) : shot(foe),
  ),

  wyrm: {
    plan(foe) {
      const { mind } = foe;
      if (mind.pose === 'stranded' && mind.timer > 0) {
        mind.timer--;
        return [STRANDED];
      }
      strikePose(foe, 'plain');
      const way = tunnelling(foe);
      if (!way) mind.cellId = null;
      return [shot(foe), way];
    },
    watch(foe) {
      const { play, mind } = foe;
      if (mind.cellId !== null && !stands(play, mind.cellId)) {
        if (wasSealed(play, mind.cellId)) strand(foe);
        mind.cellId = null;
      }
      if (mind.pose === 'stranded') harden(mind, 'blocked', wyrm.strandedGuard);
      else if (isStage(foe, 'hunting')) harden(mind, 'blocked', wyrm.guard);
    },
  },
  'wyrm-tail': { plan: (foe) => [shot(foe)] },
} satisfies Record<string, Behaviour>;
