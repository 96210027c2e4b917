import type { Point } from '@shared/math';
import { ELDRITCH, fade, INK, mix, WHITE } from '../paint/color';
import { cycle, hash, TURN } from '../paint/curves';
import { circle, fill, polyline, radial, ribbon, spread, stroke, vertical, type Pen } from '../paint/pen';
import type { Palette } from './palettes';
import type { Vista } from './vista';

export interface Eye {
  /** From 0, shut and unseen, to 1. */
  open: number;
  /** Where it looks: each part runs from -1 to 1. */
  gaze: Point;
}

/** The sun is drawn at this radius, and scaled. */
const RADIUS = 100;
const BANDS = { count: 10, top: -56, perSecond: 0.22 };
const VEINS = 16;
const LASHES = 9;

export function paintSun(pen: Pen, palette: Palette, { sun, horizon }: Vista, time: number, eye: Eye): void {
  const scale = sun.radius / RADIUS;
  pen.transform(scale, 0, 0, scale, sun.x, sun.y);
  const colors = spread(palette.sunTop, palette.sunMiddle, palette.sunBottom, palette.sunBottom);
  fill(pen, circle(0, 0, RADIUS), vertical(pen, -RADIUS * 0.9, RADIUS * 1.3, colors));

  const pitch = (RADIUS - BANDS.top) / BANDS.count;
  pen.globalCompositeOperation = 'destination-out';
  pen.fillStyle = INK;
  for (let band = 0; band <= BANDS.count; band++) {
    const place = band + cycle(time * BANDS.perSecond);
    pen.fillRect(-RADIUS, BANDS.top + place * pitch, RADIUS * 2, place * 0.95);
  }
  pen.clearRect(-RADIUS - 1, (horizon - sun.y) / scale, RADIUS * 2 + 2, RADIUS);
  pen.globalCompositeOperation = 'source-over';
  if (eye.open > 0.01) paintEye(pen, palette, eye);
}

function paintEye(pen: Pen, palette: Palette, { open, gaze }: Eye): void {
  const lid = mix(palette.sunBottom, INK, 0.78);
  const almond = (lift: number, width = 84): string =>
    `M${-width} 0C-40 ${-lift} 40 ${-lift} ${width} 0C40 ${lift * 0.85} -40 ${lift * 0.85} ${-width} 0Z`;
  const lift = open * 56;
  pen.translate(0, -18);
  pen.globalAlpha = Math.min(1, open * 8);
  fill(pen, almond(lift + 20, 96), fade(lid, 0.2));
  fill(pen, almond(lift + 9, 91), fade(lid, 0.45));
  for (let lash = 0; lash < LASHES; lash++) {
    const across = (lash / (LASHES - 1)) * 2 - 1;
    const root = { x: across * 60, y: -lift * 0.74 * (1 - across * across * 0.56) };
    const tip = { x: root.x + across * 17 * open, y: root.y - 22 * open };
    fill(
      pen,
      ribbon([root, tip], (share) => 6 * (1 - share)),
      lid,
    );
  }

  pen.save();
  pen.clip(new Path2D(almond(lift)));
  fill(pen, almond(lift), radial(pen, 0, 0, 84, spread('#ffe2a8', '#e89a6b', '#80123f')));
  const iris = { x: gaze.x * 34, y: gaze.y * 13 };
  const veins = new Path2D();
  for (let vein = 0; vein < VEINS; vein++) {
    const points = [30, 44, 58, 72, 96].map((reach, bend) => {
      const angle = (vein / VEINS) * TURN + (hash(vein, bend) - 0.5) * 0.3;
      return { x: iris.x * (1 - bend / 4) + Math.cos(angle) * reach, y: Math.sin(angle) * reach * 0.55 };
    });
    polyline(points, veins);
  }
  stroke(pen, veins, fade('#c2103f', 0.55), 0.8);
  const irisColors = spread('#f4ff9e', '#d6ff6b', ELDRITCH, '#0d9c7a', '#04332f');
  fill(pen, circle(iris.x, iris.y, 33), radial(pen, iris.x, iris.y, 33, irisColors));
  fill(pen, `M${iris.x} ${iris.y - 30}q17 30 0 60q-17-30 0-60`, INK);
  fill(pen, circle(iris.x - 12, iris.y - 12, 3.5), fade(WHITE, 0.85));
  stroke(pen, almond(lift), fade(lid, 0.3), 16);
  pen.restore();
  stroke(pen, almond(lift), lid, 4);
}
