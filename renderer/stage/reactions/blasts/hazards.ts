// What goes off without being fired.
import { BOULDER } from '../../effects/emblems';
import { flames, pillar, polar } from '../../effects/shapes';
import { DRUM } from '../../field/art';
import { between, easeOut, linger, TURN } from '../../paint/curves';
import { STREAK } from '../../paint/stencils';
import { explosion, type Recipes } from './recipe';

export const HAZARD_BLASTS = {
  meteor: explosion((effects, { at, radius }, color) => {
    pillar(effects, at, at.y, radius * 0.7, color);
    effects.play(0.9, (brush, share) => {
      for (let rock = -3; rock <= 3; rock++) {
        const heading = -TURN / 4 + rock * 0.4;
        const { x, y } = polar(at, heading, radius * (0.8 + easeOut(share) * 2.2));
        const place = { x, y: y + share * share * 60 };
        brush.stamp(STREAK, color, place, 1 - share, heading, 1, 2.4);
        brush.disc(BOULDER, color, place, 12 * linger(share), 1, share * rock * 3);
      }
    });
    effects.camera.shake(6);
  }),
  barrel: explosion((effects, { at, radius, flame }, color) => {
    const lean = between(-1, 1);
    for (const side of [-0.6, 0.6])
      flames(effects, { x: at.x + side * radius, y: at.y }, radius * 0.5, flame);
    effects.play(1.2, (brush, share) => {
      const drum = { x: at.x + lean * share * 90, y: at.y - radius * 3 * Math.sin(share * 2.2) };
      brush.stamp(DRUM, color, drum, linger(share), lean * share * 12);
    });
  }),
} satisfies Recipes;
