import { FIELD_WIDTH } from '@shared/content/field';
import { STAGE_HEIGHT } from '../frame';
import type { DisplayKind } from './display';

/** Without a GPU a frame costs by the pixel, so a large window gets a smaller canvas, scaled up. */
const WIDEST: Record<DisplayKind, { rich: number; plain: number }> = {
  canvas: { rich: 1920, plain: 1280 },
  webgl: { rich: 3840, plain: 1920 },
};
/** With its wings it may be this much wider still, which is 21:9. Past that, the whole is scaled up. */
const WITH_WINGS = 4 / 3;
const NARROWEST = 320;

/** Widths in pixels: of the field, and of the picture on each side of it. */
export interface Widths {
  field: number;
  wing: number;
}

/** The canvas's size, for a stage that is this wide on the screen. */
export function backingSize(screen: Widths, kind: DisplayKind, rich: boolean): Widths & { height: number } {
  const widest = WIDEST[kind][rich ? 'rich' : 'plain'];
  const wingShare = Math.min(1, screen.wing / Math.max(1, screen.field));
  const fitted = Math.min(screen.field, widest, (widest * WITH_WINGS) / (1 + wingShare * 2));
  const field = Math.max(NARROWEST, Math.round(fitted));
  return {
    field,
    wing: Math.round(field * wingShare),
    height: Math.round((field * STAGE_HEIGHT) / FIELD_WIDTH),
  };
}
