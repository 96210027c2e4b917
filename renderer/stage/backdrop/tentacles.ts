import type { Point } from '@shared/math';
import { ELDRITCH, fade, INK, mix } from '../paint/color';
import { TURN } from '../paint/curves';
import { fill, FINE_LINE, ribbon, spread, stroke, vertical, type Box, type Pen } from '../paint/pen';
import type { Palette } from './palettes';

export interface Tentacle {
  x: number;
  length: number;
  /** 1 curls to the right, -1 to the left. */
  curl: number;
  /** The madness at which it first shows. */
  madness: number;
}

export const TENTACLES: readonly Tentacle[] = [
  { x: 500, length: 370, curl: -1, madness: 7 },
  { x: 1130, length: 410, curl: 1, madness: 9 },
  { x: 230, length: 450, curl: 1, madness: 12 },
  { x: 1410, length: 440, curl: -1, madness: 14 },
  { x: 985, length: 260, curl: 1, madness: 16 },
  { x: 625, length: 240, curl: -1, madness: 18 },
];

const JOINTS = 36;

export const reachOf = ({ x, length }: Tentacle, horizon: number): Box => [
  x - length * 0.36,
  horizon - length * 0.9,
  length * 0.72,
  length * 0.9,
];

/** `risen` runs from 0 to 1. */
export function paintTentacle(
  pen: Pen,
  { x, length, curl }: Tentacle,
  palette: Palette,
  horizon: number,
  risen: number,
  time: number,
): void {
  const widthAt = (share: number): number => length * 0.15 * (1 - share) ** 1.1 + 1;
  const spine: (Point & { lean: number })[] = [];
  let at = { x, y: horizon + 8 + (1 - risen) * length * 0.8 };
  for (let joint = 0; joint <= JOINTS; joint++) {
    const share = joint / JOINTS;
    const sway = Math.sin(share * 8 - time * 0.8 + x) * (0.22 + share * 0.42);
    const lean = sway + curl * (share ** 6 * (6.2 + Math.sin(time * 0.5 + x) * 1.4) - 0.06);
    spine.push({ ...at, lean });
    const stride = (length / JOINTS) * (1.3 - share * 0.7);
    at = { x: at.x + Math.sin(lean) * stride, y: at.y - Math.cos(lean) * stride };
  }

  const body = ribbon(spine, widthAt);
  const top = horizon - length * 0.8;
  const hide = mix(palette.ridge, INK, 0.35);
  fill(pen, body, vertical(pen, top, horizon, spread(hide, hide, mix(hide, palette.dusk, 0.8))));
  stroke(pen, body, fade(ELDRITCH, 0.5), FINE_LINE);
  const suckers = spine.flatMap(({ x: jointX, y, lean }, joint) => {
    if (joint % 2 || joint > JOINTS - 5) return [];
    const width = widthAt(joint / JOINTS);
    return {
      x: jointX + Math.cos(lean) * curl * width * 0.24,
      y: y + Math.sin(lean) * curl * width * 0.24,
      width,
    };
  });
  for (const [share, ink] of [
    [0.16, fade(ELDRITCH, 0.5)],
    [0.09, hide],
  ] as const) {
    pen.fillStyle = ink;
    for (const sucker of suckers) {
      // On the pen's own path: a `Path2D` for each would be most of the page's garbage.
      pen.beginPath();
      pen.arc(sucker.x, sucker.y, sucker.width * share, 0, TURN);
      pen.fill();
    }
  }
}
