// The Neon Wastes: a dead city at sundown, whose signs still burn.
import { drawStars } from '../../backdrop/air';
import type { Palette } from '../../backdrop/palettes';
import { paintSky } from '../../backdrop/sky';
import { CENTRE, type WideVista } from '../../backdrop/vista';
import { band, row, strewn } from '../../breadth';
import type { Land } from '../../land';
import { fade, mix } from '../../paint/color';
import { hash, ramp } from '../../paint/curves';
import { fill, neon, spread, stroke, vertical, type Pen } from '../../paint/pen';
import { lattice } from '../art/fittings';
import { around, both, oval, placed, repeat, slab, tapered } from '../art/paths';
import { bury } from './remains';

const TOWERS = 34;
/** One that stands this far outside the picture may still lean into it. */
const TOWER_REACH = 100;
/** Each stands on the origin. */
const ROOFS = [
  'L0 -14L12 -4L20 -22L30 0',
  'L8 0L8 -12L14 -12L15 -44L16 -12L22 -12L22 0',
  'L0 -26L30 0',
  'L4 -8L14 -2L18 -10L30 -16',
];
/** None is like a crack's glyph. */
const SIGNS = [
  'M-10 -10L10 -10L0 2ZM0 2L0 12M-6 12L6 12',
  'M-12 8L-12 -8L-6 0L0 -8L0 8M5 -8L13 -8M9 -8L9 8',
  'M-10 -8L10 -8M-10 0L4 0M-10 8L8 8',
];
const FROND = 'M0 0Q26 -26 46 10Q24 -10 0 0Z';

/** The skyline parts in the middle, to frame the sun. */
const valley = (x: number, { sun }: WideVista): number => ramp(Math.abs(x - CENTRE), sun.radius * 0.7, 520);

function paintButtes(pen: Pen, palette: Palette, vista: WideVista, seed: number): void {
  const { horizon, ridgeHeight } = vista;
  const buttes = row(9, vista.wing)
    .map((butte) => {
      const x = (butte + hash(butte, seed) * 0.6 - 0.3) * 200;
      if (Math.abs(x - CENTRE) < vista.sun.radius + 150) return '';
      const [reach, top] = [
        40 + hash(butte, seed + 1) * 60,
        -ridgeHeight * (0.1 + valley(x, vista) * (0.3 + hash(butte, seed + 2) * 0.25)),
      ];
      return placed(
        `M${-reach - 110} 0L${-reach - 16} ${top * 0.5}L${-reach} ${top}L${reach} ${top}L${reach + 10} ${top * 0.55}L${reach + 110} 0Z`,
        x,
        horizon,
      );
    })
    .join('');
  const far = mix(palette.sky, palette.dusk, 0.65);
  fill(
    pen,
    buttes,
    vertical(pen, horizon - ridgeHeight * 0.6, horizon, spread(far, mix(palette.dusk, palette.horizon, 0.5))),
  );
}

function paintTowers(pen: Pen, palette: Palette, vista: WideVista, seed: number): void {
  const { horizon, ridgeHeight } = vista;
  for (const { index: tower, x: lot } of strewn(
    TOWERS,
    vista.wing && vista.wing + TOWER_REACH,
    (index) => ((index * 13) % TOWERS) / TOWERS,
  )) {
    const chance = (salt: number): number => hash(tower, seed + salt);
    const x = lot + chance(3) * 20;
    const nearness = (tower % TOWERS) / TOWERS;
    const size = 1 + chance(4) * 0.7;
    const height =
      (valley(x, vista) * (ridgeHeight - 80) * (0.35 + chance(5) * 0.65) * (1 - nearness * 0.35)) / size;
    if (height < 14) continue;
    const at = (path: string): string =>
      placed(path, x, horizon + 6, chance(6) < 0.3 ? (chance(7) - 0.5) * 0.4 : 0, size);
    const body = at(
      `M0 0L0 ${-height}${placed(ROOFS[tower % ROOFS.length] ?? '', 0, -height)}L30 ${-height}L30 0Z`,
    );
    const wall = mix(mix(palette.sky, palette.dusk, 0.35), palette.ridge, nearness);
    fill(
      pen,
      body,
      vertical(pen, horizon - 150, horizon, spread(wall, mix(wall, palette.horizon, 0.36 - nearness * 0.2))),
    );
    stroke(pen, body, fade(palette.wire, 0.16 + nearness * 0.24), 1);
    const panes = repeat(Math.floor(height / 8) * 4, (pane) =>
      hash(pane, tower + seed) < 0.2
        ? slab(3.5 + (pane % 4) * 6.3, -height + 5 + Math.floor(pane / 4) * 8, 3.6, 2)
        : '',
    );
    fill(pen, at(panes), fade(palette.sunMiddle, 0.42));
    if (nearness > 0.6 && height > 50)
      neon(
        pen,
        at(placed(SIGNS[tower % SIGNS.length] ?? '', 15, 24 - height, 0, 0.8)),
        mix(tower % 2 ? palette.wire : '#2ee6ff', wall, 0.55),
        1.2,
      );
  }
}

function paintRoadside(pen: Pen, palette: Palette, { horizon }: WideVista, seed: number): void {
  const dark = mix(palette.ridge, palette.zenith, 0.4);
  for (const side of [-1, 1]) {
    const pylons = repeat(3, (pylon) =>
      placed(
        `${lattice(110, 15, 3, 6)}${both('M0 -104L20 -92L0 -92M0 -84L26 -72L0 -72')}M${side * 20} -92Q${side * 100} -40 ${side * 150} -132`,
        CENTRE + side * (250 + pylon * (55 + pylon * 20)),
        horizon,
        0,
        0.4 + pylon * 0.26,
      ),
    );
    stroke(pen, pylons, fade(dark, 0.8), 1.3);
    const palms = repeat(2, (palm) => {
      const crown =
        placed(around(3, FROND), 0, 0, palm) +
        placed(both(FROND), 0, 0, 0.2) +
        placed(both(FROND), 0, 2, -0.3, 0.8);
      const tree = tapered('M0 0Q-4 -90 24 -170', 9, 4) + placed(crown, 24, -170);
      return placed(
        tree,
        CENTRE + side * (660 + palm * 70 + hash(palm, seed) * 30),
        horizon + 4,
        -0.14 - side * 0.1 * (palm + 1),
        1 + palm * 0.3,
      );
    });
    stroke(pen, palms, fade(palette.wire, 0.3), 2);
    fill(pen, palms, dark);
  }
}

export const WASTES: Land = {
  // prettier-ignore
  palette: {
    zenith: '#0d0220', sky: '#330a4d', dusk: '#94205e', horizon: '#ff9a52', ridge: '#240838', wire: '#e0529e',
    sunTop: '#fff3a8', sunMiddle: '#ffa83d', sunBottom: '#ff3d6e', rock: '#3d1247', rim: '#ff8a5c',
  },
  paintSky,
  paintRidges: (pen, palette, vista, seed) => {
    pen.beginPath();
    pen.rect(...band(vista.wing, 0, vista.horizon));
    pen.clip();
    paintButtes(pen, palette, vista, seed);
    paintTowers(pen, palette, vista, seed);
    paintRoadside(pen, palette, vista, seed);
  },
  drawAir: drawStars,
  paintRemains: bury([
    `M-34 6L-32 -4L-16 -7L-8 -17L14 -17L22 -7L36 -3L36 6ZM-5 -14L-10 -7L17 -7L12 -14Z${oval(-19, 7, 6)}${oval(21, 7, 6)}`,
    `${slab(-20, -13, 40, 26)}${oval(-9, -1, 4)}${oval(9, -1, 4)}M-12 13L-9 7L9 7L12 13`,
    `M-40 0L40 0${repeat(6, (rib) => `M${rib * 11 - 28} 0Q${rib * 11 - 38} 12 ${rib * 11 - 26} 22`)}M40 -6L58 -2L56 6L40 6Z`,
  ]),
};
