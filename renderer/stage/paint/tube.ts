// A neon tube as plain strokes. They follow the cross-section of the stencil `LINE`.
import { fade, mix, WHITE } from './color';

/** From the widest to the narrowest. Each width is a share of the tube's. */
type Strokes = readonly { ink: string; share: number }[];

/** In pixels. A narrower tube has no room to show all of its bands, so they are mixed beforehand. */
const NARROWEST = { withHalo: 2.6, withCore: 1.2 };

const tubeIn = (color: string): Record<'wide' | 'narrow' | 'hairline', Strokes> => {
  const core = { ink: mix(color, WHITE, 0.5), share: 0.38 };
  return {
    wide: [{ ink: fade(color, 0.2), share: 2 }, { ink: fade(color, 0.8), share: 1.1 }, core],
    narrow: [{ ink: fade(color, 0.7), share: 1.45 }, core],
    hairline: [{ ink: mix(color, WHITE, 0.2), share: 1.1 }],
  };
};

const tubes = new Map<string, ReturnType<typeof tubeIn>>();

export function strokesOfTube(color: string, pixelsWide: number): Strokes {
  const tube = tubes.get(color) ?? tubeIn(color);
  tubes.set(color, tube);
  if (pixelsWide >= NARROWEST.withHalo) return tube.wide;
  return pixelsWide >= NARROWEST.withCore ? tube.narrow : tube.hairline;
}
