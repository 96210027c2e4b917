import { HEART, HORN } from '../../effects/emblems';
import { debris, FLAT, glint, implosion, pillar, polar, rays, shards, shockRing } from '../../effects/shapes';
import { WHITE } from '../../paint/color';
import { cycle, easeOut, hash, linger, pulse, ramp, swell, TURN } from '../../paint/curves';
import { STREAK } from '../../paint/stencils';
import { SHELL } from '../../shells/looks';
import { CROSSHAIR } from '../../tanks/art';
import { explode, explosion, type Recipes } from './recipe';

export const SHELL_BLASTS = {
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
  beam: (effects, { at, radius }, color) => {
    glint(effects, at, radius * 5, color);
    shards(effects, at, 300, color, 8);
  },
  boomerang: explosion((effects, { at, radius }, color) => {
    effects.play(0.9, (brush, share) => {
      const reach = radius * (1.1 + Math.sin(share * Math.PI) * 1.3);
      for (const start of [0, Math.PI]) {
        const angle = start - share * TURN;
        brush.curve(
          color,
          (along) => polar(at, angle + along * 1.7, reach * (1 - along * 0.3)),
          7,
          4,
          linger(share),
        );
        brush.stamp(SHELL, 'boomerang', polar(at, angle, reach), linger(share), -share * 24, 1.9);
      }
    });
  }),
  ram: explosion((effects, { at, radius }, color) => {
    effects.play(0.8, (brush, share) => {
      const y = at.y - radius * 0.9;
      for (const side of [-1, 1]) {
        const x = at.x + side * radius * (0.7 + easeOut(share) * 1.1);
        brush.stamp(HORN, color, { x, y }, linger(share), 0, side * 1.5, 1.5);
      }
    });
    effects.camera.shake(8);
  }),
  jammer: explosion((effects, { at, radius }, color) => {
    effects.play(0.9, (brush, share) => {
      const twitch = effects.look.flashes ? Math.floor(share * 9) : 0;
      for (let band = 0; band < 8; band++) {
        const width = radius * (1 + hash(band, twitch) * 2.6);
        const x = at.x + (hash(band, twitch + 20) - 0.5) * radius * 2 - width / 2;
        const y = at.y + radius * (0.6 - band * 0.36);
        brush.box(band % 3 ? color : WHITE, [x, y, width, (band % 2 ? 4 : 9) * linger(share)], 0.9);
      }
    });
  }),
  siphon: explosion((effects, { at, radius }, color) => {
    const heart = { x: at.x, y: at.y - radius * 2.8 };
    effects.play(1, (brush, share) => {
      brush.disc(HEART, color, heart, 38 * swell(share) * (0.9 + pulse(share, 0.3) * 0.2));
      for (let drop = 0; drop < 10; drop++) {
        const [angle, left] = [(drop / 10) * TURN, 1 - cycle(share * 2 + drop * 0.3)];
        brush.stamp(
          STREAK,
          color,
          polar(heart, angle, 36 + left * 80),
          linger(share),
          angle + Math.PI,
          0.5,
          1.4,
        );
      }
    });
  }),
} satisfies Recipes;
