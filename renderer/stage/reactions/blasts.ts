// What each weapon looks like when it goes off.
import { EXPLOSION_COLORS } from '@renderer/theme/cosmetics';
import { FIELD_HEIGHT } from '@shared/content/field';
import type { WeaponId } from '@shared/content/weapons';
import type { Point } from '@shared/math';
import { GLASS } from '../cracks/art';
import { ELDRITCH } from '../paint/color';
import { between, easeOut, ramp, TURN } from '../paint/curves';
import { BUBBLE, STREAK } from '../paint/stencils';
import { SHELL_LOOKS } from '../shells/looks';
import { CROSSHAIR } from '../tanks/art';
import { SINGULARITY, type FlameId } from '../effects/art';
import type { Effects } from '../effects/effects';
import { mushroomCloud } from '../effects/mushroom';
import {
  debris,
  DUST,
  embers,
  fireball,
  flames,
  glint,
  implosion,
  pillar,
  plume,
  polar,
  rays,
  shards,
  shockRing,
  smoke,
  sparks,
} from '../effects/shapes';

export interface Blast {
  at: Point;
  radius: number;
  /** How far it sets cracks off. */
  reach: number;
  flame: FlameId;
  /** The colour of the ground that it throws up. */
  rubble: string;
}

/** `color` is the weapon's own. */
type Recipe = (effects: Effects, blast: Blast, color: string) => void;

/** Of the light and dust about a new wall. The wall itself is drawn from the terrain. */
const RAMPART_HEIGHT = 190;
const FLAT = { squash: 0.25 };

export function explode(effects: Effects, { at, radius, flame, rubble }: Omit<Blast, 'reach'>): void {
  const { body } = EXPLOSION_COLORS[flame];
  smoke(effects, at, Math.min(24, radius * 0.45), 4);
  plume(effects, at, radius, flame);
  fireball(effects, at, radius, flame);
  shockRing(effects, at, radius * 2.3, body);
  sparks(effects, at, 460 + radius * 5, body, 8 + radius * 0.3);
  debris(effects, at, 260 + radius * 3, rubble, radius * 0.22);
  embers(effects, at, radius * 0.7, body, radius * 0.1);
  effects.camera.shake(radius * 0.13);
}

/** An ordinary explosion, with a flourish of the weapon's own. */
const explosion =
  (flourish: Recipe): Recipe =>
  (effects, blast, color) => {
    explode(effects, blast);
    flourish(effects, blast, color);
  };

const nuclear = (height: number, glare: number): Recipe =>
  explosion((effects, { at, radius, flame }, color) => {
    effects.flash(at, EXPLOSION_COLORS[flame].core, glare);
    effects.camera.shake(radius * 0.1);
    shockRing(effects, at, radius * 5, color, { squash: 0.14 });
    effects.after(0.3, () => {
      // It stands on the floor of its crater.
      mushroomCloud(
        effects,
        { x: at.x, y: Math.min(FIELD_HEIGHT, at.y + radius * 0.8) },
        radius * height,
        flame,
      );
      shockRing(effects, at, radius * 3, EXPLOSION_COLORS[flame].edge);
    });
  });

const sawBlade: Recipe = (effects, { at, radius }, color) => {
  effects.play(0.55, (brush, share) => {
    const style = { sides: 8, dash: 0.55, turn: share * 7 };
    brush.ring(color, at, radius * (0.8 + easeOut(share) * 0.7), (radius / 6) * (1 - share), 1, style);
  });
};

const geyser: Recipe = (effects, { at, radius, rubble }, color) => {
  pillar(effects, at, radius * 5.5, radius * 0.6, color);
  debris(effects, at, 420 + radius * 4, rubble, radius * 0.35, 0.5);
};

const dustCloud: Recipe = (effects, { at, radius, rubble }) => {
  for (let side = 0; side < 8; side++)
    smoke(effects, polar(at, (side / 8) * TURN, radius * 0.8), 17, 1, DUST);
  debris(effects, at, 260 + radius * 2, rubble, 18, 3);
  effects.camera.shake(4);
};

const BLASTS: Record<WeaponId, Recipe> = {
  basic: explode,
  tracer: (effects, { at }, color) => {
    pillar(effects, at, 200, 5, color);
    shockRing(effects, at, 50, color, FLAT);
    effects.play(2.5, (brush, share) => {
      brush.stamp(CROSSHAIR, color, at, 3 * (1 - share), TURN / 8, 2.2 - easeOut(ramp(share, 0, 0.12)) * 1.2);
    });
  },
  missile: explosion((effects, { at, radius }, color) => {
    rays(effects, at, radius * 2.8, color, 12);
  }),
  'siege-shell': explosion((effects, { at, radius, rubble }, color) => {
    shockRing(effects, at, radius * 6, color, { squash: 0.1 });
    shockRing(effects, at, radius * 2.6, color, { sides: 4 });
    debris(effects, at, 560, rubble, 14, 3);
    effects.camera.shake(9);
  }),
  seeker: explosion((effects, { at, radius }, color) => {
    implosion(effects, at, radius * 3, color, { sides: 4, dash: 0.6, turn: TURN / 8 });
    rays(effects, at, radius * 3.4, color, 4);
  }),
  roller: explosion(sawBlade),
  'heavy-roller': explosion((effects, blast, color) => {
    sawBlade(effects, blast, color);
    shards(effects, blast.at, 480, color, 16);
    shockRing(effects, blast.at, blast.radius * 3.5, color, FLAT);
  }),
  digger: explosion(geyser),
  'heavy-digger': explosion((effects, blast, color) => {
    geyser(effects, blast, color);
    shockRing(effects, blast.at, blast.radius * 2.8, color, { sides: 3, turn: TURN / 4 });
  }),
  leapfrog: explosion((effects, { at, radius }, color) => {
    for (const ripple of [0, 1, 2])
      effects.after(ripple * 0.08, () => {
        shockRing(effects, { x: at.x, y: at.y - ripple * 22 }, radius * (2.2 - ripple * 0.5), color, FLAT);
      });
  }),
  cluster: explosion((effects, { at, radius }, color) => {
    for (let crackle = 0; crackle < 5; crackle++)
      effects.after(between(0.1, 0.5), () => {
        glint(effects, polar(at, between(Math.PI, TURN), radius * between(1, 2.2)), 20, color);
      });
  }),
  mirv: explosion((effects, { at, radius }, color) => {
    shockRing(effects, at, radius * 2.5, color, { sides: 5, turn: -TURN / 4 });
  }),
  hydra: explosion((effects, { at, radius }, color) => {
    const fountain = { count: 9, speed: radius * 13, arc: 1, life: 1, size: 6, gravity: 620 };
    effects.particles.emit(at, { stencil: STREAK, color, ...fountain });
  }),
  'air-strike': explosion((effects, { at, radius }, color) => {
    pillar(effects, at, at.y, 9, color);
    shockRing(effects, at, radius * 2.4, color, FLAT);
  }),
  napalm: (effects, { at, radius, flame }, color) => {
    flames(effects, at, radius * 0.6, flame);
    embers(effects, at, radius * 0.6, color, 4);
    smoke(effects, { x: at.x, y: at.y - 36 }, 13, 2);
  },
  beam: (effects, { at, radius }, color) => {
    glint(effects, at, radius * 5, color);
    shards(effects, at, 300, color, 8);
  },
  'dirt-ball': (effects, blast, color) => {
    dustCloud(effects, blast, color);
    shockRing(effects, blast.at, blast.radius * 1.3, color, { sides: 9 });
  },
  rampart: (effects, { at, radius, rubble }, color) => {
    for (const side of [-radius, radius]) {
      pillar(effects, { x: at.x + side, y: at.y }, RAMPART_HEIGHT * 1.5, 12, color);
      smoke(effects, { x: at.x + side, y: at.y }, 16, 3, DUST);
    }
    debris(effects, { x: at.x, y: at.y - RAMPART_HEIGHT }, 240, rubble, 10);
    effects.camera.shake(5);
  },
  excavator: (effects, blast, color) => {
    const { at, radius } = blast;
    effects.play(0.7, (brush, share) => {
      brush.disc(BUBBLE, color, at, radius * 1.07, 1 - share);
      brush.line(color, at, polar(at, share * TURN * 1.5, radius), 4, 1 - share);
    });
    effects.particles.emit(at, {
      stencil: STREAK,
      color,
      count: 34,
      scatter: radius * 0.7,
      speed: 520,
      arc: 0.1,
      life: 0.7,
      size: 4,
    });
    dustCloud(effects, blast, color);
  },
  sealant: (effects, { at, radius }, color) => {
    shockRing(effects, at, radius, color, { sides: 6 });
    rays(effects, at, radius, GLASS, 6);
    effects.particles.emit(at, {
      stencil: BUBBLE,
      color,
      count: 22,
      speed: radius * 3,
      life: 1.1,
      size: 11,
      gravity: 240,
      drag: 2,
    });
    for (let drip = -3; drip <= 3; drip++)
      pillar(effects, { x: at.x + (drip / 3) * radius, y: at.y }, at.y - FIELD_HEIGHT, 7, color);
  },
  'fault-seed': (effects, { at, radius }, color) => {
    glint(effects, at, radius * 1.6, color);
    rays(effects, at, radius * 2.2, color, 7, 0.3);
    implosion(effects, at, radius * 2, color, { sides: 7 });
    embers(effects, at, radius, color, 14);
    effects.camera.shake(3);
  },
  quake: (effects, blast, color) => {
    dustCloud(effects, blast, color);
    for (let wave = 0; wave < 4; wave++)
      effects.after(wave * 0.13, () => {
        shockRing(effects, blast.at, blast.reach, color, {
          dash: 0.75,
        });
        effects.camera.shake(8);
      });
  },
  'void-shell': (effects, { at, radius, rubble }, color) => {
    effects.play(0.7, (brush, share) => {
      const size = radius * easeOut(ramp(share, 0, 0.15)) * (1 - ramp(share, 0.6, 1) ** 2);
      brush.disc(SINGULARITY, color, at, size);
      brush.ring(ELDRITCH, at, size * 1.7, 3, 0.9, { squash: 0.18 });
      for (let mote = 0; mote < 14; mote++) {
        const fall = (share * 2.5 + mote * 0.37) % 1;
        const angle = mote * 2.4 + fall;
        brush.stamp(STREAK, color, polar(at, angle, size * (3 - fall * 2)), fall, angle + 2.7, 0.6, 0.7);
      }
    });
    effects.after(0.7, () => {
      glint(effects, at, radius * 2, ELDRITCH);
      shockRing(effects, at, radius * 3, color);
    });
    debris(effects, at, 300, rubble, 10);
    effects.camera.shake(8);
  },
  'mini-nuke': nuclear(2.9, 0.5),
  nuke: nuclear(2.6, 1.1),
};

export function detonate(effects: Effects, weapon: WeaponId, blast: Blast): void {
  BLASTS[weapon](effects, blast, SHELL_LOOKS[weapon].color);
}
