import { FIELD_HEIGHT } from '@shared/content/field';
import { lerp } from '@shared/math';
import { BOULDER, WAVE } from '../../effects/emblems';
import { debris, droplets, DUST, pillar, polar, shockRing, smoke } from '../../effects/shapes';
import { cycle, easeOut, hash, linger, ramp, swell, TURN } from '../../paint/curves';
import { BUBBLE, CHEVRON, STREAK } from '../../paint/stencils';
import { dustCloud, type Recipes } from './recipe';

/** Of the light and dust about a new wall. The wall itself is drawn from the terrain. */
const RAMPART_HEIGHT = 190;

export const EARTHWORK_BLASTS = {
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
  mudslide: (effects, { at }, color) => {
    effects.play(1.1, (brush, share) => {
      const height = swell(share) * 1.6;
      for (const side of [-1, 1]) {
        const crest = { x: at.x + side * (30 + easeOut(share) * 110), y: at.y - 22 - height * 24 };
        brush.stamp(WAVE, color, crest, linger(share), 0, side * 1.7, height);
      }
    });
    droplets(effects, at, 420, color, 22);
    effects.camera.shake(3);
  },
  shaft: (effects, { at, radius, rubble }, color) => {
    effects.play(0.9, (brush, share) => {
      const [top, bottom] = [at.y - 90, lerp(at.y, FIELD_HEIGHT, easeOut(ramp(share, 0, 0.3)))];
      for (const x of [at.x - radius, at.x + radius])
        brush.line(color, { x, y: top }, { x, y: bottom }, 4, linger(share));
      for (let mark = 0; mark < 6; mark++) {
        const y = lerp(top, bottom, cycle(mark / 6 + share * 1.4));
        brush.stamp(CHEVRON, color, { x: at.x, y }, linger(share), 0, 2);
      }
    });
    debris(effects, at, 560, rubble, 16, 0.6);
    effects.camera.shake(7);
  },
  landslide: (effects, { at, radius, rubble }, color) => {
    effects.play(1.1, (brush, share) => {
      // A level, which swings flat across all that the slide reaches.
      const tilt = 0.45 * (1 - easeOut(ramp(share, 0, 0.7)));
      brush.line(color, polar(at, tilt, -radius), polar(at, tilt, radius), 4, linger(share));
      for (let rock = 0; rock < 9; rock++) {
        const { x, y } = polar(at, tilt, radius * ((rock - 4) / 5) * (0.6 + share * 0.6));
        const size = (14 + hash(rock, 70) * 14) * linger(share);
        const hop = Math.abs(Math.sin(share * 7 + rock)) * 46 * (1 - share);
        brush.disc(BOULDER, color, { x, y: y - size - hop }, size, 1, share * (rock - 4) * 2);
      }
    });
    debris(effects, at, 380, rubble, 14, 3);
    effects.camera.shake(10);
  },
} satisfies Recipes;
