// The Deep: there should be no sky here. The world that was left hangs overhead, and stones fall up to it.
import { FIELD_WIDTH } from '@shared/content/field';
import { drawStars } from '../../backdrop/air';
import type { Palette } from '../../backdrop/palettes';
import { paintRidges } from '../../backdrop/ridges';
import { paintPlain } from '../../backdrop/sky';
import { CENTRE, type WideVista } from '../../backdrop/vista';
import { band, row } from '../../breadth';
import type { Land } from '../../land';
import { fade, INK, mix, WHITE } from '../../paint/color';
import { cycle, hash, TURN } from '../../paint/curves';
import { falloff, fill, fillBox, haze, spread, stroke, vertical, type Pen } from '../../paint/pen';
import { square, type Stencil } from '../../paint/stencils';
import { almond } from '../art/fittings';
import { both, oval, placed, repeat, tapered, through, times } from '../art/paths';
import { bury } from './remains';

const STAR_TRAILS = 230;
/** Where the world overhead has its horizon. */
const OVERHEAD = 70;
const WHIRL_STEPS = 48;
/** Of the ribs that stand past the field's edges. */
const RIB_SPACING = 190;
const STONES = 12;

const STONE: Stencil = {
  box: square(24),
  paint: (pen, color) => {
    const shape = 'M0-22 11-6 7 16-4 22-11 2Z';
    fill(pen, shape, mix(color, INK, 0.88));
    stroke(pen, `${shape}M0-22 1 4-4 22M1 4 11-6`, fade(color, 0.55), 1);
  },
};

/** The stars are being drawn into the sun. */
function paintWhirl(pen: Pen, palette: Palette, { sun, wing }: WideVista): void {
  const spiral = (from: number, reach: number, sweep: number): string =>
    through(
      times(WHIRL_STEPS + 1, (step) => {
        const turned = (step / WHIRL_STEPS) * sweep;
        const radius = reach * Math.exp(turned * 0.42);
        return {
          x: sun.x + Math.cos(from + turned) * radius,
          y: sun.y + Math.sin(from + turned) * radius * 0.55,
        };
      }),
    );
  // Far enough round to leave the picture.
  const sweep = 4.4 + Math.log(1 + wing / CENTRE) / 0.42;
  for (let arm = 0; arm < 5; arm++)
    for (const width of [90, 54, 22])
      stroke(
        pen,
        spiral((arm / 5) * TURN, 150, sweep),
        fade(arm % 2 ? palette.wire : palette.sunMiddle, 0.05),
        width,
      );
  for (let star = 0; star < STAR_TRAILS * (1 + wing / CENTRE); star++) {
    const color = mix(WHITE, star % 2 ? palette.wire : palette.sunMiddle, 0.7);
    stroke(
      pen,
      spiral(hash(star, 1) * TURN, 170 + hash(star, 2) * (720 + wing), 0.03 + hash(star, 3) ** 3 * 0.3),
      fade(color, 0.12 + hash(star, 4) * 0.3),
      1,
    );
  }
}

function paintWrongSky(pen: Pen, palette: Palette, vista: WideVista): void {
  const { horizon, sun, wing } = vista;
  const dome = spread(
    mix(palette.dusk, palette.sunBottom, 0.5),
    palette.sky,
    palette.zenith,
    palette.sky,
    mix(palette.dusk, palette.horizon, 0.3),
  );
  fillBox(pen, band(wing + 1, 0, horizon + 1), vertical(pen, 0, horizon, dome));
  paintWhirl(pen, palette, vista);
  if (!vista.isSunless) haze(pen, sun, sun.radius * 2.6, sun.radius * 2.6, falloff(palette.sunMiddle, 0.9));

  pen.save();
  pen.transform(1, 0, 0, -1, 0, OVERHEAD);
  const overhead = { ...palette, horizon: palette.sunBottom, dusk: palette.sky, wire: palette.sunMiddle };
  fillBox(pen, band(wing + 1, 0, OVERHEAD), mix(palette.ridge, palette.sunBottom, 0.15));
  const grid =
    row(41, wing)
      .map((line) => `M${CENTRE + (line - 20) * 44} 0L${CENTRE + (line - 20) * 130} ${OVERHEAD}`)
      .join('') + repeat(6, (line) => `M${-wing} ${line * line * 2.6}H${FIELD_WIDTH + wing}`);
  stroke(pen, grid, fade(palette.sunMiddle, 0.22), 1);
  paintRidges(pen, overhead, { ...vista, horizon: 0, ridgeHeight: 250 }, 3);
  pen.restore();
  paintPlain(pen, { ...palette, sunBottom: palette.dusk }, vista);
}

/** The ribs of something that died here. */
function paintRibs(pen: Pen, palette: Palette, vista: WideVista, seed: number): void {
  const { horizon, ridgeHeight, wing } = vista;
  for (let rib = 0; rib < 7 + Math.ceil(wing / RIB_SPACING); rib++) {
    const nearness = Math.min(1, rib / 6);
    const size = ((0.2 + nearness ** 1.4 * 0.7) * ridgeHeight * (0.9 + hash(rib, seed) * 0.1)) / 100;
    const bone = placed(
      tapered('M0 8C16 -40 4 -80 -34 -100', 15),
      190 + nearness * 300 + nearness ** 2 * 260 + Math.max(0, rib - 6) * RIB_SPACING,
      0,
      0,
      size,
    );
    const pair = placed(both(bone), CENTRE, horizon);
    const shade = mix(mix(palette.dusk, palette.sky, 0.5), palette.ridge, nearness);
    fill(
      pen,
      pair,
      vertical(
        pen,
        horizon - size * 100,
        horizon,
        spread(mix(shade, palette.wire, 0.16), shade, mix(shade, palette.horizon, 0.2)),
      ),
    );
    stroke(pen, pair, fade(palette.wire, 0.2 + nearness * 0.2), 1.2);
  }
  paintRidges(pen, palette, { ...vista, ridgeHeight: 80 }, seed);
}

export const DEEP: Land = {
  // prettier-ignore
  palette: {
    zenith: '#020108', sky: '#12082e', dusk: '#0f3d52', horizon: '#3dd9b0', ridge: '#080a21', wire: '#38b8a8',
    sunTop: '#ffc27a', sunMiddle: '#e02e7a', sunBottom: '#4d0f7a', rock: '#1f1247', rim: '#b88aff',
  },
  paintSky: paintWrongSky,
  paintRidges: paintRibs,
  drawAir: (brush, vista, madness, frame) => {
    drawStars(brush, vista, madness, frame);
    for (const stone of row(STONES, vista.wing)) {
      const risen = cycle(frame.drift * (0.008 + hash(stone, 51) * 0.012) + stone * 0.618);
      const at = {
        x: (stone + hash(stone, 52)) * (FIELD_WIDTH / STONES),
        y: vista.horizon - risen * (vista.horizon - 120),
      };
      if (Math.abs(at.x - CENTRE) > vista.sun.radius + 30)
        brush.stamp(
          STONE,
          '#38b8a8',
          at,
          Math.sin(risen * Math.PI) * 1.4,
          stone + risen * 3,
          0.4 + hash(stone, 53) * 0.6,
        );
    }
  },
  paintRemains: bury([
    almond(26, 12) + oval(0, 0, 3, 9),
    tapered('M-36 10C-10 -24 16 20 34 -8C40 -22 22 -24 24 -12', 14),
    repeat(5, (bone) =>
      placed(both('M0 -5L5 -7L14 -16L8 0L5 6L0 5'), bone * 14 - 28, Math.sin(bone) * 6, Math.PI / 2),
    ),
  ]),
};
