// The occult weapons that work on cracks.
import { FIELD_HEIGHT } from '@shared/content/field';
import type { Point } from '@shared/math';
import { GLASS } from '../../cracks/art';
import { SPLAT, SPROUT } from '../../effects/emblems';
import {
  debris,
  droplets,
  embers,
  fireball,
  glint,
  implosion,
  pillar,
  polar,
  rays,
  shockRing,
} from '../../effects/shapes';
import { easeOut, hash, linger, ramp, TURN } from '../../paint/curves';
import { BUBBLE } from '../../paint/stencils';
import { dustCloud, explosion, type Recipes } from './recipe';

export const CRACK_BLASTS = {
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
  conductor: explosion((effects, { at, radius }, color) => {
    effects.play(0.75, (brush, share) => {
      const twitch = effects.look.flashes ? Math.floor(share * 7) * 5 : 0;
      for (let bolt = 0; bolt < 5; bolt++) {
        const heading = -TURN / 4 + (bolt - 2) * 0.55;
        const kink = (along: number): Point => {
          const bend = Math.round(along * 6);
          const stray = ((bend % 2 ? 0.5 : -0.5) * (0.4 + hash(bend, bolt + twitch))) / (1 + bend * 0.6);
          return polar(at, heading + stray, along * radius * (bolt % 2 ? 3 : 4));
        };
        brush.curve(color, kink, 6, 4.5 * linger(share));
      }
    });
  }),
  dye: (effects, { at, radius, tint }, own) => {
    const color = tint ?? own;
    effects.play(1.1, (brush, share) => {
      brush.disc(SPLAT, color, at, radius * 1.8 * easeOut(ramp(share, 0, 0.15)), linger(share));
    });
    droplets(effects, at, 520, color, 26);
  },
  taproot: (effects, { at, radius, rubble }, color) => {
    effects.play(1.2, (brush, share) => {
      const grown = easeOut(ramp(share, 0, 0.45));
      for (let root = -2; root <= 2; root++) {
        const reach = radius * (3.6 - Math.abs(root) * 0.7) * grown;
        const bend = (along: number): Point =>
          polar(at, TURN / 4 + root * 0.5 + Math.sin(along * 9 + root) * 0.16, along * reach);
        brush.curve(color, bend, 8, root ? 3 : 6, linger(share));
      }
      brush.disc(SPROUT, color, { x: at.x, y: at.y - 44 * grown }, 48 * grown, linger(share));
    });
    debris(effects, at, 240, rubble, 8);
    effects.camera.shake(3);
  },
  geyser: (effects, { at, radius, flame }, color) => {
    fireball(effects, at, radius, flame);
    effects.play(0.8, (brush, share) => {
      const height = radius * 4.2 * easeOut(ramp(share, 0, 0.4));
      for (const side of [-1, 1]) {
        const jet = (along: number): Point => ({
          x: at.x + side * (4 + along ** 3 * radius * 1.6),
          y: at.y - height * Math.sin(along * 2.3),
        });
        brush.curve(color, jet, 8, 7 * linger(share));
      }
    });
    droplets(effects, { x: at.x, y: at.y - radius * 3 }, 240, color, 8);
    effects.camera.shake(4);
  },
} satisfies Recipes;
