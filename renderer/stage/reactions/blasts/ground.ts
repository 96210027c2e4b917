import type { Point } from '@shared/math';
import { CLAWS, FRAGMENT } from '../../effects/emblems';
import { debris, FLAT, pillar, polar, shards, shockRing } from '../../effects/shapes';
import { DANGER } from '../../paint/color';
import { easeOut, linger, ramp, TURN } from '../../paint/curves';
import { explosion, type Recipe, type Recipes } from './recipe';

const sawBlade: Recipe = (effects, { at, radius }, color) => {
  effects.play(0.55, (brush, share) => {
    const style = { sides: 8, dash: 0.55, turn: share * 7 };
    brush.ring(color, at, radius * (0.8 + easeOut(share) * 0.7), (radius / 6) * (1 - share), 1, style);
  });
};

const spout: Recipe = (effects, { at, radius, rubble }, color) => {
  pillar(effects, at, radius * 5.5, radius * 0.6, color);
  debris(effects, at, 420 + radius * 4, rubble, radius * 0.35, 0.5);
};

export const GROUND_BLASTS = {
  roller: explosion(sawBlade),
  'heavy-roller': explosion((effects, blast, color) => {
    sawBlade(effects, blast, color);
    shards(effects, blast.at, 480, color, 16);
    shockRing(effects, blast.at, blast.radius * 3.5, color, FLAT);
  }),
  digger: explosion(spout),
  'heavy-digger': explosion((effects, blast, color) => {
    spout(effects, blast, color);
    shockRing(effects, blast.at, blast.radius * 2.8, color, { sides: 3, turn: TURN / 4 });
  }),
  leapfrog: explosion((effects, { at, radius }, color) => {
    for (const ripple of [0, 1, 2])
      effects.after(ripple * 0.08, () => {
        shockRing(effects, { x: at.x, y: at.y - ripple * 22 }, radius * (2.2 - ripple * 0.5), color, FLAT);
      });
  }),
  grenade: explosion((effects, { at, radius }, color) => {
    effects.play(0.8, (brush, share) => {
      for (let piece = 0; piece < 18; piece++) {
        const angle = (piece / 18) * TURN;
        const reach = radius * (0.7 + easeOut(share) * (piece % 2 ? 1.1 : 1.7));
        brush.disc(FRAGMENT, color, polar(at, angle, reach), 13 * linger(share), 1, angle + share * 4);
      }
    });
  }),
  mole: explosion((effects, { at, radius, rubble }, color) => {
    effects.play(0.8, (brush, share) => {
      const y = at.y - radius * (0.6 + easeOut(ramp(share, 0, 0.4)) * 1.6);
      brush.disc(CLAWS, color, { x: at.x, y }, radius * 1.7, linger(share));
    });
    debris(effects, at, 520, rubble, 12, 1.2);
  }),
  mine: explosion((effects, { at, radius }, color) => {
    effects.play(0.7, (brush, share) => {
      const reach = radius * (1 + easeOut(share) * 1.1);
      const tooth = (along: number): Point =>
        polar(at, Math.PI * (1.08 + along * 0.84), reach * (Math.round(along * 14) % 2 ? 1 : 0.58));
      brush.curve(color, tooth, 14, 5 * linger(share));
    });
    shockRing(effects, at, radius * 2.6, DANGER, FLAT);
  }),
} satisfies Recipes;
