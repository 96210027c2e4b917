// The still parts of the sky, and the plain beneath it.
import { FIELD_WIDTH } from '@shared/content/field';
import { band, row, strewn } from '../breadth';
import { STAGE_HEIGHT } from '../frame';
import { fade, INK, mix, WHITE } from '../paint/color';
import { hash } from '../paint/curves';
import { circle, falloff, fill, fillBox, haze, spread, stroke, vertical, type Pen } from '../paint/pen';
import type { Palette } from './palettes';
import { CENTRE, type WideVista } from './vista';

const STARS = 320;
const CLOUDS = 14;

export function paintSky(pen: Pen, palette: Palette, vista: WideVista): void {
  const { horizon, sun, wing } = vista;
  const dome = vertical(pen, 0, horizon, [
    [0, palette.zenith],
    [0.42, palette.sky],
    [0.76, palette.dusk],
    [1, mix(palette.dusk, palette.horizon, 0.75)],
  ]);
  fillBox(pen, band(wing + 1, 0, horizon + 1), dome);
  paintStars(pen, palette, vista);
  haze(
    pen,
    sun,
    sun.radius * 3,
    sun.radius * 2.3,
    falloff(mix(palette.sunBottom, palette.sunMiddle, 0.3), 0.85),
  );
  paintClouds(pen, palette, vista);
  paintPlain(pen, palette, vista);
}

function paintStars(pen: Pen, { horizon: glow, wire }: Palette, { horizon, wing }: WideVista): void {
  for (const { index: star, x } of strewn(STARS, wing, (index) => hash(index, 1))) {
    const depth = hash(star, 2);
    const size = 0.55 + hash(star, 3) ** 5 * 1.2;
    const color = mix(WHITE, star % 2 ? glow : wire, hash(star, 4) * 0.6);
    const alpha = (1 - depth) * (0.3 + hash(star, 5) * 0.7);
    fill(pen, circle(x, depth * horizon * 0.8, size), fade(color, alpha));
  }
}

function paintClouds(pen: Pen, palette: Palette, { horizon, wing }: WideVista): void {
  for (const cloud of row(CLOUDS, wing)) {
    const height = hash(cloud, 11);
    const at = { x: ((cloud + hash(cloud, 10)) / CLOUDS) * FIELD_WIDTH, y: horizon * (0.74 - height * 0.36) };
    const width = 170 + hash(cloud, 12) * 220;
    haze(pen, at, width, 16, falloff(palette.sky, 0.5));
    haze(pen, { x: at.x + 20, y: at.y + 6 }, width, 6, falloff(palette.horizon, 0.42 - height * 0.26));
  }
}

export function paintPlain(pen: Pen, palette: Palette, { horizon, sun, wing }: WideVista): void {
  const depth = STAGE_HEIGHT - horizon;
  const floor = vertical(pen, horizon, STAGE_HEIGHT, [
    [0, mix(palette.dusk, palette.horizon, 0.3)],
    [0.12, mix(palette.dusk, palette.ridge, 0.5)],
    [0.45, palette.ridge],
    [1, mix(palette.ridge, INK, 0.6)],
  ]);
  fillBox(pen, band(wing + 1, horizon, depth + 1), floor);

  pen.beginPath();
  pen.rect(...band(wing, horizon, depth));
  pen.clip();
  haze(pen, { x: CENTRE, y: horizon }, sun.radius * 1.7, depth * 1.2, falloff(palette.sunBottom, 0.75));
  const wire = vertical(
    pen,
    horizon,
    STAGE_HEIGHT,
    spread(...[0.12, 0.6, 0.75].map((a) => fade(palette.wire, a))),
  );
  const lines = Math.ceil((CENTRE + wing) / 27);
  for (let line = -lines; line <= lines; line++)
    stroke(pen, `M${CENTRE + line * 27} ${horizon}L${CENTRE + line * 210} ${STAGE_HEIGHT}`, wire, 1.4);
  haze(
    pen,
    { x: CENTRE, y: horizon },
    FIELD_WIDTH + wing * 2,
    26,
    falloff(mix(palette.horizon, WHITE, 0.25), 0.9),
  );
}
