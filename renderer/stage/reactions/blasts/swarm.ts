import type { Point } from '@shared/math';
import { embers, flames, FLAT, glint, pillar, polar, shockRing, smoke } from '../../effects/shapes';
import { between, easeOut, linger, ramp, TURN } from '../../paint/curves';
import { STREAK } from '../../paint/stencils';
import { explosion, type Recipes } from './recipe';

export const SWARM_BLASTS = {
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
  fan: explosion((effects, { at, radius }, color) => {
    effects.play(0.7, (brush, share) => {
      const spread = easeOut(ramp(share, 0, 0.5)) * 1.5;
      const rim = (along: number): Point => polar(at, -TURN / 4 + (along - 0.5) * spread, radius * 3);
      for (let rib = 0; rib <= 4; rib++) brush.line(color, at, rim(rib / 4), 2.5, linger(share));
      brush.curve(color, rim, 4, 4, linger(share));
    });
  }),
} satisfies Recipes;
