// Working the ground so that two tanks stand where and how they are wanted, in a landscape that keeps its shape elsewhere.
import { SKYLINE } from '@shared/content/field';
import { clamp, lerp, type Point } from '@shared/math';
import { LOWEST, plateau, type Contour } from './landscapes';

export const COVERS = ['open', 'peak', 'pit', 'wall', 'lip'] as const;

export interface Stand extends Point {
  cover: (typeof COVERS)[number];
}

const PAD = { flat: 46, slope: 70 };
const WIDEST_BLEND = 380;

/** How far each kind raises the ground, by distance towards the other tank. */
const RELIEF: Record<Stand['cover'], (ahead: number) => number> = {
  open: () => 0,
  peak: (ahead) => -110 * plateau(Math.abs(ahead), 150, 10, 110),
  pit: (ahead) => 85 * plateau(Math.abs(ahead), 150, 15, 80),
  wall: (ahead) => 115 * plateau(ahead, 135, 12, 26),
  lip: (ahead) => 90 * (ahead < 130 ? plateau(ahead, 130, 30, 22) : plateau(ahead, 130, 30, 150)),
};

export function withStands(contour: Contour, [first, second]: readonly [Stand, Stand]): Contour {
  const blend = Math.min(WIDEST_BLEND, Math.abs(first.x - second.x) - 2 * PAD.flat);
  const stands = [first, second].map((stand) => ({
    ...stand,
    facing: Math.sign(first.x + second.x - 2 * stand.x),
    lift: stand.y - contour(stand.x),
  }));
  return (x) => {
    let y = contour(x);
    for (const stand of stands)
      y +=
        stand.lift * plateau(x, stand.x, PAD.flat, blend) - RELIEF[stand.cover]((x - stand.x) * stand.facing);
    for (const stand of stands)
      y = lerp(y, stand.y, plateau(x, stand.x, PAD.flat, stand.cover === 'open' ? PAD.slope : PAD.slope / 2));
    return clamp(y, SKYLINE, LOWEST + 30);
  };
}
