// The fifteen kinds, each of which asks its own question.
import { cellCentre } from '@shared/content/cracks';
import type { FoeId } from '@shared/content/descent/bestiary';
import { TRAITS } from '@shared/content/descent/foes';
import { SKYLINE } from '@shared/content/field';
import type { Deed } from '@shared/foeView';
import { distance, minBy } from '@shared/math';
import { distanceToHull } from '../artillery/battlefield';
import { isAloft } from '../artillery/frames';
import {
  allFoesOf,
  alliesOf,
  harden,
  isDue,
  partsOf,
  playerOf,
  quarryOf,
  strikePose,
  type Behaviour,
  type Foe,
} from './foe';
import { groundAt, hasRoom, openCrack, standAt, vacancy } from './ground';
import { anyTint, chant, hatching, shelling, shot, undermining } from './plans';

const { scout, bunker, sapper, mason, bearer, drone, cultist, leech, burrower, brood } = TRAITS;

/** Any higher, and it would meet the HUD. */
const HIGHEST_HOVER = SKYLINE - 40;

export const hoverAt = (ground: number, lift: number): number => Math.max(HIGHEST_HOVER, ground - lift);

function roaming(foe: Foe, { nearest, furthest }: typeof scout): Deed | null {
  const { play, body, row } = foe;
  const x = vacancy(play, body, body.x, nearest, furthest);
  if (x === null) return null;
  const { y } = standAt(play, body, x);
  return { kind: 'move', to: { x, y: row.lift ? hoverAt(y, row.lift) : y } };
}

/** Before the foremost of its side that has none, and failing that before the player. */
function walling(foe: Foe): Deed | null {
  const { play } = foe;
  const { tank } = playerOf(play);
  const facing = Math.sign(tank.x - foe.body.x);
  const sheltered = [foe, ...alliesOf(foe)].map(({ body }) => body).filter((body) => !isAloft(body));
  const sites = [
    ...sheltered.sort((a, b) => (b.x - a.x) * facing).map(({ x, y }) => ({ x: x + facing * mason.ahead, y })),
    { x: tank.x - facing * 2 * mason.ahead, y: tank.y },
  ];
  for (const { x, y } of sites) {
    const at = groundAt(play, x);
    const height = at.y - Math.max(SKYLINE, Math.round(y) - mason.height);
    const frame = { halfWidth: mason.halfWidth, height, stance: 'rooted' } as const;
    if (height > mason.height / 2 && hasRoom(play, { ...at, frame }, x)) return { kind: 'wall', at, height };
  }
  return null;
}

function feeding({ play, id, body }: Foe): Deed {
  const cells = play.battle.crackCells.filter(
    (cell) => distanceToHull(body, cellCentre(cell)) <= leech.reach,
  );
  return { kind: 'heal', target: id, amount: Math.min(leech.most, cells.length * leech.perCell) };
}

const GUNNER: Behaviour = { plan: (foe) => [shot(foe)] };

export const KINDS: Record<FoeId, Behaviour> = {
  lobber: GUNNER,
  scout: { plan: (foe) => [shot(foe), roaming(foe, scout)] },
  bunker: {
    ...GUNNER,
    begin({ mind }) {
      mind.pose = 'dug-in';
    },
    watch(foe) {
      const { play, body, mind } = foe;
      if (play.battle.exchange === 0) mind.post = { x: body.x, y: body.y };
      if (distance(body, mind.post) > bunker.dislodgedBy) strikePose(foe, 'plain');
      if (mind.pose === 'dug-in') harden(mind, 'topBlocked', bunker.guard);
    },
  },
  mortar: { plan: (foe) => [shelling(foe)] },
  mite: GUNNER,

  sapper: { plan: (foe) => [isDue(foe, sapper.every) ? undermining(foe) : shot(foe)] },
  mason: { plan: (foe) => [(isDue(foe, mason.every) && walling(foe)) || shot(foe)] },
  bearer: {
    plan(foe) {
      const armed = alliesOf(foe).filter(({ row }) => !row.isUnarmed);
      foe.mind.ally = minBy(armed, ({ body }) => body.health)?.id ?? null;
      return [foe.mind.ally === null ? null : { kind: 'guard', target: foe.mind.ally }];
    },
    watch(foe) {
      const ally = alliesOf(foe).find(({ id }) => id === foe.mind.ally);
      if (!ally) return;
      ally.mind.ward = { by: foe.id };
      harden(ally.mind, 'blocked', bearer.guard);
    },
  },
  drone: { plan: (foe) => [shot(foe), roaming(foe, drone)] },
  spotter: { plan: (foe) => [{ kind: 'spot', target: quarryOf(foe) }] },

  cultist: {
    plan: (foe) => [
      isDue(foe, cultist.every) ? { kind: 'wait', why: 'chanting' } : chant(foe, cultist.madness),
    ],
  },
  leech: {
    begin: (foe) => void openCrack(foe.play, foe.body.x + leech.reach / 2, anyTint(foe), leech.cells),
    plan: (foe) => [shot(foe), feeding(foe)],
    watch(foe) {
      foe.mind.deeds = foe.mind.deeds.map((deed) => (deed.kind === 'heal' ? feeding(foe) : deed));
    },
  },
  mirror: {
    plan(foe) {
      const { play, mind, row } = foe;
      if (!mind.echo || !row.gun) return [shot(foe)];
      // Its row's figure is for the Basic Shot, and the rest are in proportion.
      const { weapons } = play.rules;
      const damage = (weapons[mind.echo].damage * row.gun.damage) / weapons[row.gun.weapon].damage;
      return [shot(foe, { weapon: mind.echo, damage })];
    },
  },
  burrower: {
    plan(foe) {
      const { play, body, mind } = foe;
      if (mind.pose === 'submerged') return [{ kind: 'surface', to: standAt(play, body, body.x) }];
      const x = vacancy(play, body, body.x, burrower.nearest, burrower.furthest);
      return [shot(foe), x === null ? null : { kind: 'burrow', to: standAt(play, body, x) }];
    },
    watch({ mind }) {
      if (mind.pose === 'submerged') harden(mind, 'ruptureBlocked', burrower.ruptureGuard);
    },
  },
  brood: {
    plan(foe) {
      const hatched = allFoesOf(foe.play).filter(({ body }) => body.master === foe.id).length;
      const isFertile = hatched < brood.mostInAll && partsOf(foe).length < brood.mostAtOnce;
      return [(isFertile && hatching(foe, 'mite')) || shot(foe)];
    },
  },
};
