// In a window wider than 16:9 the picture goes on past both edges of the field, in two wings.
import { FIELD_WIDTH } from '@shared/content/field';
import type { DisplayKind } from './display/display';
import type { Span } from './paint/layer';
import type { Box } from './paint/pen';

export interface Breadth {
  /** In pixels to the unit. */
  scale: number;
  /** The width of each wing, in units. It is a whole number of pixels, and no more than the field's. */
  wing: number;
  /** What it is drawn on. */
  display: DisplayKind;
}

/** A band from one side of the picture to the other. */
export const band = (wing: number, top: number, height: number): Box => [
  -wing,
  top,
  FIELD_WIDTH + wing * 2,
  height,
];

/** Where a span meets an edge of the field, it goes on for `reach` into the wing. */
export const intoWings = ({ left, right }: Span, reach: number): Span => ({
  left: left > 0 ? left : -reach,
  right: right < FIELD_WIDTH ? right : right + reach,
});

/** Numbers things that stand in a row, `count` to the field: from 0 in it, and on both ways through the wings. */
export function row(count: number, wing: number): number[] {
  const extra = wing > 0 ? Math.ceil((count * wing) / FIELD_WIDTH) + 1 : 0;
  return Array.from({ length: count + extra * 2 }, (_, index) => index - extra);
}

/** Strews `count` things on the field, and the wings as thickly. `shareOf` puts each from 0 to 1 of the way across. */
export function strewn(
  count: number,
  wing: number,
  shareOf: (index: number) => number,
): { index: number; x: number }[] {
  return (wing > 0 ? [0, -1, 1] : [0])
    .flatMap((side, lot) =>
      Array.from({ length: count }, (_, nth) => {
        const index = lot * count + nth;
        return { index, x: (side + shareOf(index)) * FIELD_WIDTH };
      }),
    )
    .filter(({ x }) => x >= -wing && x <= FIELD_WIDTH + wing);
}
