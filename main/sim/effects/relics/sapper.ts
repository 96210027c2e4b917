// The Sapper's relics go by the lie of the ground, and by moving it.
import { relicFigures, type RelicId, type RelicOf } from '@shared/content/descent/relics';
import { sizeOf, TANK } from '@shared/content/field';
import type { Charge } from '@shared/view';
import { settleObjects } from '../../artillery/objects';
import { exposureOf } from '../../artillery/shot';
import { nearestFoe } from '../../artillery/sides';
import { isOnTracks } from '../../artillery/twists';
import type { Battle, Body } from '../../model/battle';
import type { Effect } from '../../model/effect';
import type { Actor } from '../../model/play';
import { raiseHill } from '../../terrain/earthmoving';
import { raiseWall, standingHeight, surfaceAt } from '../../terrain/terrain';
import { foesOf, tankOf, valuing, wound } from './parts';
import {
  acted,
  onFiring,
  onLanding,
  outcomeOf,
  playOut,
  shareOfOutcome,
  successesAdded,
  without,
  type Sight,
} from './tally';

/** A hollow has ground at least `depth` higher within `reach` on both sides. */
const HOLLOW = { depth: 10, reach: 80, stride: 4 };
/** Any less is level to the eye. */
const HIGHER_BY = 10;
const HILL_REACH = 170;
/** Enough dirt to cover a barrel, whichever way it points. */
const GRAVE = 40;
const MILLSTONE = relicFigures('millstone');

function isInHollow({ terrain }: Battle, { x, y }: Body): boolean {
  const steps = Array.from({ length: HOLLOW.reach / HOLLOW.stride }, (_, step) => step * HOLLOW.stride);
  return [-1, 1].every((side) => steps.some((out) => surfaceAt(terrain, x + side * out) <= y - HOLLOW.depth));
}

const hasHighGround = ({ bodies }: Battle, tank: Body): boolean =>
  tank.y <= (nearestFoe(bodies, tank) ?? tank).y - HIGHER_BY;

/** Blocks a share of all damage while the tank is so placed. */
const cover = (
  blocked: number,
  isCovered: (battle: Battle, tank: Body) => boolean,
  on?: Effect['on'],
): Effect => ({
  modify: {
    armour(armour, { id }, _rules, state, seat) {
      const tank = tankOf(state, seat);
      if (!state.battle || !tank || !isCovered(state.battle, tank)) return armour;
      const relics = [...(armour.relics ?? []), id as RelicId];
      return { ...armour, blocked: 1 - (1 - armour.blocked) * (1 - blocked), relics };
    },
  },
  on: {
    ...on,
    struck(actor, { taken, relics }, own) {
      if (relics.some((id) => id === own.id))
        acted(actor, own, Math.round((taken * blocked) / (1 - blocked)));
    },
  },
});

function mountHill({ battle, tank }: Actor): void {
  raiseHill(battle.terrain, tank.x, HILL_REACH, relicFigures('molehill').height);
  for (const body of battle.bodies.filter(({ x }) => Math.abs(x - tank.x) < HILL_REACH))
    body.y = Math.min(body.y, standingHeight(battle.terrain, body.x));
  settleObjects(battle);
}

/** `damage` is for each tank's height. */
const heavier = (charge: Charge, damage: number): Charge => ({
  ...charge,
  dropDamage: (charge.dropDamage ?? 0) + damage / TANK.height,
});

function foesDropped(sight: Sight): number {
  const { after, report } = outcomeOf(sight);
  if (!sight.charge.sink || report.damage === 0) return 0;
  const { bodies } = playOut(sight, without(sight).charge).after;
  return after.bodies.filter(({ y, team }, id) => team !== sight.actor.tank.team && y > (bodies[id]?.y ?? y))
    .length;
}

export const SAPPER: Record<RelicOf<'sapper'>, Effect> = {
  anvil: onLanding((sight) => (outcomeOf(sight).report.fallDamage > 0 ? shareOfOutcome(sight) : 0), {
    modify: { charge: (charge) => heavier(charge, relicFigures('anvil').damage) },
  }),
  'crows-nest': onFiring(
    successesAdded,
    valuing(({ roll, battle, tank }) =>
      battle && tank && hasHighGround(battle, tank)
        ? { successes: roll.successes + relicFigures('crows-nest').successes }
        : {},
    ),
  ),
  sandbags: cover(relicFigures('sandbags').blocked, isInHollow),
  molehill: cover(relicFigures('molehill').blocked, hasHighGround, { roundStarted: mountHill }),
  canary: {
    on: {
      shotResolved(actor, _, own) {
        const choking = foesOf(actor).filter((foe) => isInHollow(actor.battle, foe));
        if (choking.length > 0) acted(actor, own, wound(actor, choking, relicFigures('canary').damage));
      },
    },
  },
  trapdoor: onLanding(foesDropped, {
    modify: {
      charge: (charge) => ({
        ...charge,
        sink: charge.successes * relicFigures('trapdoor').heights * TANK.height,
      }),
    },
  }),
  /** Spends a bit for each body that it has buried. */
  'sextons-spade': {
    on: {
      landed(actor, { shot }, own) {
        const { battle, events } = actor;
        for (const foe of shot.charge.elders > 0 ? foesOf(actor) : []) {
          const id = battle.bodies.indexOf(foe);
          if (exposureOf(shot, id).taken.blast === 0 || own.spent & (1 << id)) continue;
          own.spent |= 1 << id;
          acted(actor, own);
          wound(actor, [foe], relicFigures('sextons-spade').damage);
          if (!isOnTracks(foe)) continue;
          const { halfWidth, height } = sizeOf(foe);
          raiseWall(battle.terrain, foe, halfWidth + GRAVE, height + GRAVE);
          settleObjects(battle);
          events.push({
            type: 'groundMoved',
            from: foe.x - halfWidth - GRAVE,
            to: foe.x + halfWidth + GRAVE,
          });
        }
      },
    },
  },
  millstone: onLanding(shareOfOutcome, {
    modify: {
      charge: (charge) => ({
        ...heavier(charge, MILLSTONE.damage),
        radiusScale: charge.radiusScale * (1 + MILLSTONE.wider),
      }),
      armour: (armour) => ({ ...armour, dropDamage: MILLSTONE.suffered / TANK.height }),
    },
  }),
};
