// What moves over the still sky: stars, watching eyes, the plain's lines and the wind.
import { FIELD_WIDTH } from '@shared/content/field';
import { band, row } from '../breadth';
import { STAGE_HEIGHT, type Frame } from '../frame';
import type { Brush } from '../paint/brush';
import { ELDRITCH, INK, WHITE } from '../paint/color';
import { cycle, hash, pulse, ramp } from '../paint/curves';
import { fill, neon } from '../paint/pen';
import { GLINT, square, STREAK, type Stencil } from '../paint/stencils';
import type { WideVista } from './vista';

const PLAIN_LINES = 13;
const BRIGHT_STARS = 14;
/** Bright stars keep this far to the side of the sun, where the HUD and the logo are. */
const SKY_CLEARANCE = 260;
const METEOR_EVERY = 7;
const WATCHERS = { count: 10, madness: 15 };
const WIND_COLOR = '#cfe6ff';

const WATCHER: Stencil = {
  box: square(18),
  paint: (pen, color) => {
    const almond = 'M-14 0Q0-12 14 0Q0 12-14 0Z';
    neon(pen, almond, color, 0.8);
    fill(pen, almond, color);
    fill(pen, 'M0-6Q4.5 0 0 6Q-4.5 0 0-6Z', INK);
  },
};

export function drawPlain(
  brush: Brush,
  { horizon, travel, wing }: WideVista,
  color: string,
  { drift }: Frame,
): void {
  for (let line = 0; line < PLAIN_LINES; line++) {
    const nearness = (line + cycle(drift * travel)) / PLAIN_LINES;
    const y = horizon + (STAGE_HEIGHT - horizon) * nearness ** 2.6;
    brush.box(color, band(wing, y, 1.2 + nearness), nearness * 0.75);
  }
}

export function drawStars(
  brush: Brush,
  { sun, wing }: WideVista,
  madness: number,
  { drift, look }: Frame,
): void {
  for (const star of row(BRIGHT_STARS, wing)) {
    const at = {
      x: ((star + hash(star, 20)) / BRIGHT_STARS) * FIELD_WIDTH,
      y: 135 + hash(star, 21) * 110,
    };
    if (Math.abs(at.x - sun.x) < SKY_CLEARANCE) continue;
    const shine = pulse(drift + star * 1.7, 3 + hash(star, 22) * 4);
    brush.disc(GLINT, WHITE, at, 3 + shine * 5, 0.15 + shine * 0.4);
  }

  const eyes = ramp(madness, WATCHERS.madness - 1, WATCHERS.madness + 5) * WATCHERS.count;
  for (let eye = 0; eye < eyes; eye++) {
    const at = { x: 90 + cycle(eye * 0.382) * (FIELD_WIDTH - 180), y: 130 + hash(eye, 24) * 110 };
    const size = 0.5 + hash(eye, 25) * 0.6;
    const open = ramp(pulse(drift + eye * 2.3, 7 + eye), 0.25, 0.45);
    brush.stamp(WATCHER, ELDRITCH, at, 0.45 * open, hash(eye, 26) - 0.5, size, size * open);
  }

  const meteor = Math.floor(drift / METEOR_EVERY);
  const flight = cycle(drift / METEOR_EVERY) * METEOR_EVERY - 2;
  if (look.rich && flight > 0 && flight < 1) {
    const at = { x: 400 + hash(meteor, 27) * 1200 - flight * 420, y: 10 + flight * 130 };
    brush.stamp(STREAK, WIND_COLOR, at, Math.sin(flight * Math.PI) * 0.4, Math.atan2(130, -420), 2, 0.4);
  }
}

/** A stronger wind has more, longer and faster streaks. `blown` is how far the air has moved. */
export function drawWind(
  brush: Brush,
  { wing }: WideVista,
  wind: number,
  blown: number,
  { drift, look }: Frame,
): void {
  const strength = Math.abs(wind);
  const width = FIELD_WIDTH + wing * 2;
  const streaks = Math.min(
    (strength * 3 + Math.min(strength, 1) * 6) * (width / FIELD_WIDTH),
    look.rich ? 40 : 18,
  );
  for (let streak = 0; streak < streaks; streak++) {
    const nearness = 0.55 + hash(streak, 30) * 0.9;
    const x = cycle(hash(streak, 31) + (blown * nearness) / (width + 400)) * (width + 400) - 200 - wing;
    const wave = x / 170 + streak;
    const at = { x, y: 130 + hash(streak, 32) * 470 + Math.sin(wave) * 8 };
    const alpha = (0.1 + pulse(drift + streak, 3) * 0.26) * nearness * Math.min(1, streaks - streak);
    const length = Math.sign(wind) * (0.35 + strength * 0.13) * nearness;
    brush.stamp(STREAK, WIND_COLOR, at, alpha, Math.cos(wave) * 0.047, length, 0.4 * nearness);
  }
}
