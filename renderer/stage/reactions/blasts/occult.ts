// The occult weapons of dice, madness and the void.
import type { Point } from '@shared/math';
import { SINGULARITY } from '../../effects/art';
import { DIE, EYE, NOTE, THERMOMETER } from '../../effects/emblems';
import { debris, fireball, FLAT, glint, polar, shockRing } from '../../effects/shapes';
import { ELDRITCH } from '../../paint/color';
import { between, cycle, easeOut, linger, ramp, swell, TURN } from '../../paint/curves';
import { BUBBLE, STREAK } from '../../paint/stencils';
import { explosion, type Recipes } from './recipe';

export const OCCULT_BLASTS = {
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
  gambit: explosion((effects, { at, radius }, color) => {
    const [throwX, height] = [between(-1.5, 1.5) * radius, between(2.2, 3.6) * radius];
    effects.play(1, (brush, share) => {
      const die = { x: at.x + throwX * share, y: at.y - height * Math.sin(share * 2.4) };
      brush.disc(DIE, color, die, 24 * swell(share), 1, (share * throwX) / 8);
    });
  }),
  omen: explosion((effects, { at, radius }, color) => {
    const sign = { x: at.x, y: at.y - radius * 1.5 };
    effects.play(1.1, (brush, share) => {
      const reach = radius * 2.2 * swell(share);
      brush.curve(color, (along) => polar(sign, along * TURN * 2 - TURN / 4, reach), 5, 4, linger(share));
      brush.ring(color, sign, reach, 2, linger(share));
      brush.disc(EYE, ELDRITCH, sign, reach * 0.36);
    });
  }),
  fever: explosion((effects, { at, radius }, color) => {
    effects.play(1.1, (brush, share) => {
      for (const wisp of [-2, -1, 1, 2]) {
        const height = radius * (4.6 - Math.abs(wisp) * 0.8) * easeOut(share);
        const waver = (along: number): Point => ({
          x: at.x + wisp * radius * 0.85 + Math.sin(along * 11 - share * 16) * 8,
          y: at.y - radius * 0.5 - along * height,
        });
        brush.curve(color, waver, 12, 4.5 * linger(share));
      }
      brush.disc(
        THERMOMETER,
        color,
        { x: at.x, y: at.y - radius * (1.4 + easeOut(share) * 1.6) },
        46 * swell(share),
      );
    });
  }),
  lullaby: (effects, { at, radius, rubble }, color) => {
    effects.play(1.6, (brush, share) => {
      brush.disc(BUBBLE, color, at, radius * easeOut(ramp(share, 0, 0.15)), linger(share));
      brush.glow(color, at, radius * 2, 1 - share);
      for (let note = -2; note <= 2; note++) {
        const sway = Math.sin(share * 7 + note * 2);
        const place = polar(at, -TURN / 4 + note * 0.52 + sway * 0.06, radius * (0.9 + easeOut(share) * 1.5));
        brush.disc(NOTE, color, place, (note % 2 ? 17 : 25) * swell(share), 1, sway * 0.25);
      }
    });
    debris(effects, at, 200, rubble, 6);
  },
  'gravity-well': (effects, { at, radius, flame, rubble }, color) => {
    fireball(effects, at, radius, flame);
    effects.play(0.9, (brush, share) => {
      for (let hoop = 0; hoop < 5; hoop++) {
        const left = 1 - cycle(hoop / 5 + share);
        const centre = { x: at.x, y: at.y - left * radius * 3.4 };
        brush.ring(color, centre, radius * (0.3 + left * left * 3), 3.5, linger(share), {
          ...FLAT,
          sides: 16,
        });
      }
    });
    debris(effects, at, 300, rubble, 8);
    effects.camera.shake(5);
  },
} satisfies Recipes;
