import { EXPLOSION_COLORS } from '@renderer/theme/cosmetics';
import { lerp, type Point } from '@shared/math';
import { cycle, easeOut, hash, ramp, TURN } from '../paint/curves';
import { DISC_RADIUS, type Stencil } from '../paint/stencils';
import { BILLOWS, type FlameId } from './art';
import type { Effects } from './effects';

const STEM_BILLOWS = 16;
const SKIRT_BILLOWS = 8;
/** The cap's rows, from its crown down to its hot underside. Figures are shares of the cap's half-width. */
const CAP = [
  { art: BILLOWS.cool, count: 4, width: 0.42, rise: 0.46, size: 0.34 },
  { art: BILLOWS.cool, count: 6, width: 0.82, rise: 0.2, size: 0.32 },
  { art: BILLOWS.warm, count: 7, width: 0.92, rise: -0.02, size: 0.26 },
  { art: BILLOWS.hot, count: 6, width: 0.56, rise: -0.16, size: 0.18 },
];

export function mushroomCloud(effects: Effects, at: Point, height: number, flame: FlameId): void {
  const { core, body } = EXPLOSION_COLORS[flame];
  effects.play(1.9 + height / 260, (brush, share) => {
    const grown = easeOut(ramp(share, 0, 0.6)) * 0.9 + share * 0.1;
    const top = at.y - height * 0.8 * grown;
    const span = height * 0.42 * lerp(0.35, 1, grown);
    // It ends by shrinking more than by fading, since see-through billows would show their overlaps.
    const billow = (art: Stencil<FlameId>, x: number, y: number, radius: number, seed: number): void => {
      const left = 1 - ramp(share, 0.62 + hash(seed, 50) * 0.18, 0.86 + hash(seed, 50) * 0.14) ** 2;
      brush.stamp(art, flame, { x, y }, ramp(share, 0, 0.05) * left * 2, 0, (radius * left) / DISC_RADIUS);
    };

    for (let puff = 0; puff < STEM_BILLOWS; puff++) {
      const climb = 1 - (puff + 1 - cycle(share * 7)) / STEM_BILLOWS;
      const seed = puff - Math.floor(share * 7);
      const waist = 0.17 + (climb - 0.58) ** 2 * 0.45;
      const x = at.x + (hash(seed, 51) - 0.5) * span * 0.14;
      billow(climb < 0.5 ? BILLOWS.hot : BILLOWS.warm, x, lerp(at.y, top, climb), span * waist, puff);
    }
    for (let puff = 0; puff < SKIRT_BILLOWS; puff++) {
      const out = 1 - Math.floor(puff / 2) / (SKIRT_BILLOWS / 2);
      const x = at.x + (puff % 2 ? 1 : -1) * out * span * 0.62;
      billow(
        out > 0.6 ? BILLOWS.cool : BILLOWS.warm,
        x,
        at.y - out * out * span * 0.1,
        span * (0.3 - out * 0.15),
        puff,
      );
    }
    CAP.forEach(({ art, count, width, rise, size }, row) => {
      for (let puff = 0; puff < count; puff++) {
        const seed = row * 10 + puff;
        const across = (puff / (count - 1)) * 2 - 1;
        const roll = share * 5 * Math.sign(across) + hash(seed, 52) * TURN;
        const x = at.x + (across * width + Math.cos(roll) * 0.04) * span;
        const y = top - (rise - across * across * (rise * 0.35) + Math.sin(roll) * 0.04) * span;
        billow(art, x, y, span * size * (0.85 + hash(seed, 53) * 0.3), seed);
      }
    });
    brush.glow(body, { x: at.x, y: top + span * 0.2 }, span * 1.3, (1 - share) * 0.7, 0.6);
    const collar = { x: at.x, y: lerp(at.y, top, 0.52) };
    brush.ring(
      core,
      collar,
      span * (0.3 + share),
      1.5 + height / 130,
      Math.sin(ramp(share, 0.08, 0.8) * Math.PI),
      { squash: 0.16 },
    );
  });
}
