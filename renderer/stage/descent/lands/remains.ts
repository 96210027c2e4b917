import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import { lerp } from '@shared/math';
import { row } from '../../breadth';
import type { Land } from '../../land';
import { fade, INK } from '../../paint/color';
import { cycle, hash } from '../../paint/curves';
import { fill, stroke } from '../../paint/pen';
import { placed } from '../art/paths';

const FINDS = 13;
const SHALLOWEST = 480;

/** Scatters these shapes through the strata, so faintly that none is taken for a crack. */
export const bury =
  (shapes: readonly string[]): NonNullable<Land['paintRemains']> =>
  (pen, { wire }, seed, wing) => {
    for (const find of row(FINDS, wing)) {
      const x = ((find + hash(find, seed)) / FINDS) * FIELD_WIDTH;
      const y = lerp(SHALLOWEST, FIELD_HEIGHT - 40, cycle(find * 0.618 + hash(seed)));
      const shape = placed(
        shapes.at(find % shapes.length) ?? '',
        x,
        y,
        hash(find, seed + 1) * 1.4 - 0.7,
        0.8 + hash(find, seed + 2) * 0.5,
      );
      fill(pen, shape, fade(INK, 0.25));
      stroke(pen, shape, fade(wire, 0.15), 1.4);
    }
  };
