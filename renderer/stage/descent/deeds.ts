// Each deed, as it is done.
import { FIELD_WIDTH, hullCentre } from '@shared/content/field';
import type { Deed, DeedOf } from '@shared/foeView';
import type { Point } from '@shared/math';
import { BOLT, EYE } from '../effects/emblems';
import {
  burst,
  debris,
  DUST,
  FLAT,
  glint,
  implosion,
  pillar,
  shards,
  shockRing,
  smoke,
  stream,
} from '../effects/shapes';
import { DANGER, ELDRITCH } from '../paint/color';
import { arch, linger, swell } from '../paint/curves';
import type { Moment } from '../reactions/moment';
import { SHIELD_COLOR } from '../tanks/tanks';
import { HOT } from './art/drawing';
import { groundAt } from './signs/marks';
import { BREATH_COLOR, HEAL_COLOR } from './signs/plans';

/** `at` is where the doer stood as it began, and `hull` and `color` are its own. */
export interface Doing extends Moment {
  at: Point;
  hull: Point;
  color: string;
}

const hullOf = ({ battle, hull }: Doing, id: number): Point => {
  const tank = battle.tanks[id];
  return tank ? hullCentre(tank) : hull;
};

function erupt({ effects, battle, rubble }: Doing, x: number, size: number): void {
  const at = groundAt(battle, x);
  debris(effects, at, 300 + size * 3, rubble, size / 3);
  smoke(effects, at, size / 3, 4, DUST);
  shockRing(effects, at, size * 2.4, rubble, FLAT);
  effects.camera.shake(size / 9);
}

const DEEDS: { [Kind in Deed['kind']]?: (deed: DeedOf<Kind>, doing: Doing) => void } = {
  move: (_, { effects, at }) => {
    smoke(effects, at, 10, 4, DUST);
  },
  ram: ({ to }, doing) => {
    for (let step = 0; step < 4; step++)
      doing.effects.after(step * 0.11, () => {
        erupt(doing, doing.at.x + ((to.x - doing.at.x) * step) / 3, 40);
      });
  },
  plant: ({ at, tint }, { effects, hull }) => {
    const color = effects.look.tints[tint];
    effects.play(0.3, (brush, share) => {
      brush.curve(color, (along) => arch(hull, at, -120, along), 14, 6 * (1 - share));
    });
    effects.play(0.8, (brush, share) => {
      brush.disc(BOLT, color, at, 34 * swell(share));
    });
    implosion(effects, at, 110, color);
  },
  wall: ({ at, height }, doing) => {
    pillar(doing.effects, at, height * 1.6, 44, doing.color);
    erupt(doing, at.x, 40);
  },
  guard: ({ target }, doing) => {
    stream(doing.effects, doing.hull, hullOf(doing, target), SHIELD_COLOR);
    implosion(doing.effects, hullOf(doing, target), 120, SHIELD_COLOR, { sides: 6 });
  },
  spot: ({ target }, doing) => {
    glint(doing.effects, doing.hull, 70, DANGER);
    implosion(doing.effects, hullOf(doing, target), 150, DANGER, { sides: 4 });
  },
  madden: ({ target }, doing) => {
    const to = hullOf(doing, target);
    shockRing(doing.effects, doing.hull, 160, ELDRITCH, { sides: 7 });
    stream(doing.effects, doing.hull, to, ELDRITCH);
    doing.effects.play(1.1, (brush, share) => {
      brush.disc(EYE, ELDRITCH, { x: to.x, y: to.y - 30 }, 60 * swell(share), linger(share));
    });
  },
  heal: ({ target }, doing) => {
    implosion(doing.effects, hullOf(doing, target), 110, HEAL_COLOR);
  },
  burrow: (_, doing) => {
    erupt(doing, doing.at.x, 44);
  },
  surface: ({ to }, doing) => {
    erupt(doing, to.x, 54);
  },
  tunnel: ({ to, turns }, doing) => {
    if (turns > 0) return;
    erupt(doing, doing.at.x, 60);
    doing.effects.after(0.35, () => {
      erupt(doing, to.x, 90);
    });
  },
  hatch: ({ at }, doing) => {
    burst(doing.effects, at, 50, HOT);
    shards(doing.effects, at, 300, HOT, 10);
    erupt(doing, at.x, 30);
  },
  breathe: (_, { effects, battle, hull }) => {
    shockRing(effects, hull, 1100, BREATH_COLOR, { squash: 0.12 });
    for (let x = 80; x < FIELD_WIDTH; x += 160) smoke(effects, groundAt(battle, x), 16, 1, DUST);
    effects.camera.shake(8);
  },
};

export function showDeed(deed: Deed, doing: Doing): void {
  (DEEDS[deed.kind] as ((deed: Deed, doing: Doing) => void) | undefined)?.(deed, doing);
}
