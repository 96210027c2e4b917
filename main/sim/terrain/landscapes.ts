import { FIELD_WIDTH, SKYLINE, type Landscape } from '@shared/content/field';
import { clamp, lerp, sinDegrees, sum } from '@shared/math';
import { randomBetween, randomInt, type Stream } from '../random';
import type { Terrain } from './terrain';

/** Gives the y of the ground at x. */
export type Contour = (x: number) => number;

export const HIGHEST = SKYLINE + 40;
/** Leaves room for five rows of cracks under any ground. */
export const LOWEST = 650;
const START = { nearestEdge: 210, furthestEdge: 330 };
const PADS = { pad: 46, blend: 130, mostHeightGap: 90, openSlope: 0.8 };

function smoothStep(from: number, to: number, x: number): number {
  const share = clamp((x - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** 1 within `flat` of the centre, falling to 0 over a further `slope`. */
export const plateau = (x: number, centre: number, flat: number, slope: number): number =>
  1 - smoothStep(flat, flat + slope, Math.abs(x - centre));

function wave(stream: Stream, wavelength: number, height: number): Contour {
  const degreesPerUnit = 360 / (wavelength * randomBetween(stream, 0.85, 1.15));
  const phase = randomBetween(stream, 0, 360);
  return (x) => height * sinDegrees(phase + x * degreesPerUnit);
}

const SHAPES: Record<Landscape, (stream: Stream, middle: number) => Contour> = {
  hills(stream) {
    const [long, short] = [wave(stream, 760, 62), wave(stream, 330, 26)];
    return (x) => 535 + long(x) + short(x);
  },
  canyon(stream, middle) {
    const [floor, rim] = [randomBetween(stream, 90, 190), wave(stream, 420, 18)];
    return (x) => 445 + rim(x) + 185 * plateau(x, middle, floor, 150);
  },
  mesa(stream, middle) {
    const [top, plain] = [randomBetween(stream, 110, 190), wave(stream, 480, 16)];
    return (x) => lerp(590 + plain(x), 420, plateau(x, middle, top, 64));
  },
  peak(stream, middle) {
    const crags = wave(stream, 170, 13);
    return (x) => 600 + crags(x) - 255 * Math.max(0, 1 - Math.abs(x - middle) / 400);
  },
  dunes(stream) {
    const [crest, swell] = [wave(stream, 620, 1), wave(stream, 1300, 30)];
    return (x) => 490 + swell(x) + 95 * Math.abs(crest(x));
  },
  spires(stream) {
    const [teeth, heights] = [wave(stream, 290, 1), wave(stream, 900, 45)];
    return (x) => 600 - (135 + heights(x)) * smoothStep(0.45, 1, teeth(x));
  },
  caldera(stream, middle) {
    const [rim, rubble] = [randomBetween(stream, 230, 310), wave(stream, 150, 7)];
    return (x) =>
      560 + rubble(x) - 175 * plateau(Math.abs(x - middle), rim, 10, 170) + 70 * plateau(x, middle, 70, 90);
  },
  terraces(stream) {
    const slope = wave(stream, 1050, 1.9);
    return (x) => {
      const step = Math.floor(slope(x));
      return 545 + 52 * (step + smoothStep(0.3, 0.7, slope(x) - step));
    };
  },
};

/** A fair start: all tanks on level ground, at like heights, with open sky to fire into. */
export function levelStarts(contour: Contour, starts: readonly number[], shape = PADS): Contour {
  const meanHeight = sum(starts.map(contour)) / starts.length;
  const slack = shape.mostHeightGap / 2;
  const pads = starts.map((x) => ({ x, y: clamp(contour(x), meanHeight - slack, meanHeight + slack) }));
  return (x) =>
    pads.reduce((y, pad) => {
      const levelled = lerp(y, pad.y, plateau(x, pad.x, shape.pad, shape.blend));
      return Math.max(levelled, pad.y - shape.openSlope * Math.max(0, Math.abs(x - pad.x) - shape.pad));
    }, contour(x));
}

export function contourOf(landscape: Landscape, stream: Stream, middle: number): Contour {
  const shape = SHAPES[landscape](stream, middle + randomBetween(stream, -50, 50));
  const [bumps, grit] = [wave(stream, 130, 4), wave(stream, 47, 1.5)];
  return (x) => clamp(shape(x) + bumps(x) + grit(x), HIGHEST, LOWEST);
}

export function terrainOf(contour: Contour): Terrain {
  const surface: number[] = [];
  for (let x = 0; x < FIELD_WIDTH; x++) surface.push(Math.round(contour(x)));
  return { surface, slabs: {} };
}

/** With `count` starts, evenly spread from left to right. */
export function generateTerrain(
  landscape: Landscape,
  stream: Stream,
  count = 2,
): { terrain: Terrain; starts: number[] } {
  const inset = (): number => randomInt(stream, START.nearestEdge, START.furthestEdge);
  const [left, right] = [inset(), FIELD_WIDTH - inset()];
  const starts = Array.from({ length: count }, (_, index) =>
    Math.round(lerp(left, right, index / (count - 1))),
  );
  const contour = contourOf(landscape, stream, (left + right) / 2);
  return { terrain: terrainOf(levelStarts(contour, starts)), starts };
}
