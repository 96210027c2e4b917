import { tanksOn } from '@renderer/game/sides';
import { FIELD_WIDTH, hullCentre, TANK } from '@shared/content/field';
import type { ItemId } from '@shared/content/items';
import type { EventOf } from '@shared/events';
import type { Point } from '@shared/math';
import type { Effects } from '../effects/effects';
import { BLADES, CAN, DIE } from '../effects/emblems';
import { DUST, embers, FLAT, glint, implosion, pillar, shockRing, smoke, sparks } from '../effects/shapes';
import { ELDRITCH, WHITE } from '../paint/color';
import { arch, easeOut, hash, linger, ramp, swell } from '../paint/curves';
import { CHEVRON, STREAK, type Stencil } from '../paint/stencils';
import { CROSSHAIR, DECOY_COLOR, LIVERIES } from '../tanks/art';
import { LEAP_SECONDS, SHIELD_COLOR } from '../tanks/tanks';
import type { Cast, Moment, Reactions } from './moment';

type Use = (effects: Effects, tank: Point, moment: Moment) => void;

const GUST = { streaks: 14, color: '#b8fff1' };
const JET_COLOR = '#ffb02e';

/** A sign that rises from the tank. */
const sign =
  (emblem: Stencil, color: string): Use =>
  (effects, tank) => {
    shockRing(effects, tank, 70, color, FLAT);
    effects.play(1.2, (brush, share) => {
      brush.disc(emblem, color, { x: tank.x, y: tank.y - 60 - easeOut(share) * 70 }, 28 * swell(share));
    });
  };

/** For the items that raise no event of their own to be seen by. */
const USES: Partial<Record<ItemId, Use>> = {
  fuel: sign(CAN, JET_COLOR),
  'loaded-die': sign(DIE, ELDRITCH),
  'tint-switch': (effects, tank) => {
    Object.values(effects.look.tints).forEach((color, index) => {
      shockRing(effects, hullCentre(tank), 60 + index * 22, color, { sides: 3 + index });
    });
  },
  rangefinder: (effects, tank, { view, battle }) => {
    shockRing(effects, hullCentre(tank), 520, WHITE, { dash: 0.4 });
    for (const foe of tanksOn(view, 'enemy').flatMap((id) => battle.tanks[id] ?? []))
      effects.play(1.2, (brush, share) => {
        brush.stamp(CROSSHAIR, WHITE, hullCentre(foe), linger(share), 0, 6 - easeOut(share) * 3);
      });
  },
  'wind-fan': (effects, tank, moment) => {
    sign(BLADES, GUST.color)(effects, tank, moment);
    const against = -Math.sign(moment.before.wind);
    effects.play(1.1, (brush, share) => {
      for (let streak = 0; streak < GUST.streaks; streak++) {
        const x = hash(streak, 80) * FIELD_WIDTH + against * easeOut(share) * 420;
        const at = { x, y: 150 + hash(streak, 81) * 280 };
        brush.stamp(STREAK, GUST.color, at, swell(share), 0, against * 3 * (1 - share), 0.9);
      }
    });
  },
};

const MOVES: Record<EventOf<'teleported'>['means'], (event: EventOf<'teleported'>, cast: Cast) => void> = {
  teleport: ({ tank, from, to }, { effects, tanks }) => {
    tanks.materialise(tank);
    implosion(effects, hullCentre(from), 70, SHIELD_COLOR);
    shockRing(effects, to, 90, SHIELD_COLOR, FLAT);
    for (const at of [from, to]) {
      pillar(effects, at, 420, 50, SHIELD_COLOR);
      embers(effects, hullCentre(at), TANK.halfWidth, SHIELD_COLOR, 14);
    }
  },
  jump: ({ tank, from, to }, { effects, tanks }) => {
    tanks.leap(tank, from);
    smoke(effects, from, 18, 6, DUST);
    sparks(effects, from, 360, JET_COLOR, 14);
    effects.after(LEAP_SECONDS, () => {
      shockRing(effects, to, 80, JET_COLOR, FLAT);
    });
  },
  // Each of the two tanks has its own event, so one arrow arches over and the other under.
  swap: ({ tank, from, to }, { effects, tanks }) => {
    const color = to.x > from.x ? SHIELD_COLOR : LIVERIES.enemy.trim;
    const path = (along: number): Point =>
      arch(hullCentre(from), hullCentre(to), Math.sign(to.x - from.x) * 120, along);
    tanks.materialise(tank);
    shockRing(effects, hullCentre(to), 80, color, { sides: 4 });
    effects.play(0.9, (brush, share) => {
      const flown = easeOut(ramp(share, 0, 0.6));
      const [neck, head] = [path(flown - 0.01), path(flown)];
      brush.curve(color, (along) => path(along * flown), 16, 4, linger(share));
      brush.stamp(CHEVRON, color, head, linger(share), Math.atan2(neck.x - head.x, head.y - neck.y), 2.2);
    });
  },
};

export const TO_ITEMS: Reactions = {
  itemUsed: ({ seat, item }, moment) => {
    const tank = moment.battle.tanks.find((each) => each.seat === seat);
    if (tank) USES[item]?.(moment.effects, tank, moment);
  },
  teleported: (event, cast) => {
    MOVES[event.means](event, cast);
  },
  decoyPlaced: ({ at }, { effects }) => {
    shockRing(effects, at, 90, DECOY_COLOR, FLAT);
    glint(effects, hullCentre(at), 70, DECOY_COLOR);
    smoke(effects, at, 14, 4, DUST);
  },
};
