// The Faultlands: a cavern, into which the sun has sunk.
import { FIELD_WIDTH } from '@shared/content/field';
import type { Palette } from '../../backdrop/palettes';
import { paintPlain } from '../../backdrop/sky';
import { CENTRE, type WideVista } from '../../backdrop/vista';
import { band, row, strewn } from '../../breadth';
import type { Land } from '../../land';
import { ELDRITCH, fade, INK, mix, WHITE } from '../../paint/color';
import { cycle, hash, noise, pulse, ramp, TURN } from '../../paint/curves';
import { falloff, fill, fillBox, haze, neon, spread, stroke, vertical, type Pen } from '../../paint/pen';
import { EMBER, STREAK } from '../../paint/stencils';
import { both, oval, placed, repeat, through, times } from '../art/paths';
import { bury } from './remains';

const VAULTS = 5;
const VAULT_SPACING = 135;
/** How far to the side of the sun each cluster stands. All but four are past the field's edges. */
const CLUSTERS = [-2150, -1800, -1480, -1230, -950, -690, -430, 470, 710, 990, 1310, 1520, 1870, 2200];
const CRYSTAL = both('M0 -60L9 -46L6 0L0 0');
const GLOWWORMS = 16;
const DRIPS = 7;

/** The cave's mouths, one within another, with the sun at the far end. */
function paintVaults(pen: Pen, palette: Palette, { horizon, sun, wing }: WideVista): void {
  fillBox(
    pen,
    band(wing + 1, 0, horizon + 1),
    vertical(pen, 0, horizon, spread(palette.sky, palette.dusk, mix(palette.dusk, palette.horizon, 0.7))),
  );
  haze(pen, sun, sun.radius * 3.4, sun.radius * 2.6, falloff(palette.sunMiddle, 0.8));
  const [left, right] = [-wing - 99, FIELD_WIDTH + wing + 99];
  for (let vault = 0; vault < VAULTS + Math.ceil(wing / VAULT_SPACING); vault++) {
    const nearness = Math.min(1, vault / (VAULTS - 1));
    const [across, up] = [
      sun.radius * 1.9 + vault * VAULT_SPACING,
      horizon - sun.y + sun.radius * 1.6 + vault * 36,
    ];
    const mouth = through(
      times(61, (step) => {
        const angle = (step / 120) * TURN;
        const reach = 0.94 + noise(step / 4, vault) * 0.16;
        const drip = step % 2 ? hash(step, vault) ** 2 * (26 + vault * 14) * Math.sin(angle) : 0;
        return {
          x: CENTRE - Math.cos(angle) * across * reach,
          y: horizon + 1 - Math.abs(Math.sin(angle)) ** 0.7 * up * reach + drip,
        };
      }),
    );
    const rock = mix(mix(palette.dusk, palette.sky, 0.3 + nearness * 0.7), palette.zenith, nearness * 0.3);
    fill(
      pen,
      `${mouth}L${right} ${horizon + 1}L${right} -999L${left} -999L${left} ${horizon + 1}Z`,
      vertical(
        pen,
        60,
        horizon,
        spread(mix(rock, palette.zenith, 0.5), rock, mix(rock, palette.horizon, 0.26 - nearness * 0.16)),
      ),
    );
    stroke(pen, mouth, fade(mix(palette.horizon, palette.wire, nearness), 0.55 - nearness * 0.15), 1.3);
  }
  for (const { index: speck, x } of strewn(160, wing, (index) => hash(index, 1)))
    fill(
      pen,
      oval(x, hash(speck, 2) ** 1.5 * horizon * 0.5, 0.6 + hash(speck, 3)),
      fade(palette.wire, 0.2 + hash(speck, 4) * 0.5),
    );
}

function paintFloor(
  pen: Pen,
  palette: Palette,
  { horizon, ridgeHeight, wing }: WideVista,
  seed: number,
): void {
  const aside = (x: number): number => 0.08 + ramp(Math.abs(x - CENTRE), 120, 640) * 0.92;
  [0.55, 0.1].forEach((mist, range) => {
    const crest = through(
      row(81, wing).map((step) => {
        const x = step * 20 + (step % 80 ? (hash(step, seed) - 0.5) * 10 : 0);
        const spire = step % 2 ? hash(step, seed + range * 9) ** 3 * 0.55 : 0;
        return {
          x,
          y:
            horizon -
            ridgeHeight * aside(x) * (noise(step / 6, seed + range) * 0.2 + 0.06 + spire) * (1 - range * 0.3),
        };
      }),
    );
    const rock = mix(palette.ridge, palette.dusk, mist);
    fill(
      pen,
      `${crest}L${FIELD_WIDTH + wing} ${horizon}L${-wing} ${horizon}Z`,
      vertical(pen, horizon - 130, horizon, spread(rock, mix(rock, palette.horizon, 0.1 + mist * 0.4))),
    );
    stroke(pen, crest, fade(palette.wire, 0.3), 1);
  });
  for (const place of CLUSTERS.filter((each) => Math.abs(each) < CENTRE + wing + 100)) {
    const x = CENTRE + place + hash(place, seed) * 60 - 30;
    haze(pen, { x, y: horizon - 60 }, 120, 60, falloff(palette.wire, 0.3));
    for (const lean of [-0.75, 0.7, -0.35, 0.36, 0.02]) {
      const at = (path: string): string =>
        placed(
          path,
          x + lean * 24,
          horizon - Math.abs(lean) * 10,
          lean,
          (2.9 - Math.abs(lean) * 1.6) * aside(x) * (0.8 + hash(lean * 99, place) * 0.3),
        );
      fill(
        pen,
        at(CRYSTAL),
        vertical(pen, horizon - 170, horizon, spread(mix(palette.wire, palette.ridge, 0.45), palette.ridge)),
      );
      fill(pen, at('M0 -60L9 -46L6 0L1 0L2 -44Z'), fade(palette.zenith, 0.4));
      stroke(pen, at(`${CRYSTAL}M-9 -46L2 -44L9 -46`), fade(palette.wire, 0.45), 1);
    }
  }
}

/** Its underside is flat, since that is where shells rebound. */
function paintRoof(pen: Pen, { rock, wire, rim }: Palette, y: number, wing: number): void {
  fillBox(pen, band(wing, 0, y), vertical(pen, 0, y, spread(mix(rock, INK, 0.85), mix(rock, INK, 0.5))));
  const blocks = row(30, wing);
  const corner = (index: number, course: number): { x: number; y: number } => ({
    x: (index + hash(index, course) * 0.7 - 1) * 58,
    y: course === 0 ? y : y - course * 34 + hash(index, course + 9) * 22,
  });
  for (let course = 0; course < 3; course++)
    for (const block of blocks) {
      const facet = `${through([corner(block, course), corner(block + 1, course), corner(block + 1, course + 1), corner(block, course + 1)])}Z`;
      fill(pen, facet, fade(wire, (hash(block, course + 5) * 0.13) / (course + 1)));
      stroke(pen, facet, fade(wire, 0.22 / (course + 1)), 1);
    }
  fillBox(pen, band(wing, y, 30), vertical(pen, y, y + 30, falloff(rim, 0.25)));
  neon(pen, `M${-wing} ${y}H${FIELD_WIDTH + wing}`, mix(rim, WHITE, 0.3), 2.2);
}

export const FAULTLANDS: Land = {
  // prettier-ignore
  palette: {
    zenith: '#02030f', sky: '#0d1440', dusk: '#3d2a7a', horizon: '#ff7a4d', ridge: '#0a1033', wire: '#4d9bff',
    sunTop: '#ffd98a', sunMiddle: '#ff6a3d', sunBottom: '#c4145e', rock: '#16245c', rim: '#8fb0ff',
  },
  paintSky: (pen, palette, vista) => {
    paintVaults(pen, palette, vista);
    paintPlain(pen, palette, vista);
  },
  paintRidges: paintFloor,
  drawAir: (brush, { horizon, wing }, madness, { drift }) => {
    for (const { index: worm, x } of strewn(GLOWWORMS, wing, (index) => cycle(index * 0.618))) {
      const at = {
        x: x + Math.sin(drift * 0.3 + worm) * 30,
        y: 170 + hash(worm, 41) * 240 + Math.cos(drift * 0.2 + worm) * 20,
      };
      brush.disc(
        EMBER,
        worm % GLOWWORMS < madness - 4 ? ELDRITCH : '#6bb5ff',
        at,
        6,
        pulse(drift + worm * 1.3, 5) * 0.55,
      );
    }
    for (const drip of row(DRIPS, wing)) {
      const fallen = cycle(drift * 0.17 + hash(drip, 42)) * 4;
      const at = {
        x: (drip + hash(drip, 43)) * (FIELD_WIDTH / DRIPS),
        y: 150 + fallen * fallen * (horizon - 150),
      };
      if (fallen < 1) brush.stamp(STREAK, '#9ecbff', at, 0.35, TURN / 4, 0.1 + fallen * 0.3, 0.4);
    }
  },
  paintRemains: bury([
    [-0.6, 0.5, 0].map((lean) => placed(CRYSTAL, lean * 14, 14, lean, 0.7 - Math.abs(lean) * 0.4)).join(''),
    through(
      times(50, (step) => ({ x: Math.cos(step / 3) * step * 0.45, y: Math.sin(step / 3) * step * 0.45 })),
    ),
    oval(0, 0, 22, 12) + repeat(5, (rib) => `M${rib * 7 - 16} -9Q${rib * 7 - 11} 0 ${rib * 7 - 16} 9`),
  ]),
  paintRoof,
};
