import { FIELD_WIDTH } from '@shared/content/field';
import { STAGE_HEIGHT } from '../frame';
import type { DisplayKind } from './display';

/** Without a GPU a frame costs by the pixel, so a large window gets a smaller canvas, scaled up. */
const WIDEST: Record<DisplayKind, { rich: number; plain: number }> = {
  canvas: { rich: 1920, plain: 1280 },
  webgl: { rich: 3840, plain: 1920 },
};
const NARROWEST = 320;

/** The canvas's size in pixels, for a stage that is `screenWidth` device pixels wide. */
export function backingSize(
  screenWidth: number,
  kind: DisplayKind,
  rich: boolean,
): { width: number; height: number } {
  const width = Math.max(NARROWEST, Math.min(Math.round(screenWidth), WIDEST[kind][rich ? 'rich' : 'plain']));
  return { width, height: Math.round((width * STAGE_HEIGHT) / FIELD_WIDTH) };
}
