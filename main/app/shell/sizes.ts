// The window's sizes, in the screen's own scaled units. The page scales itself to any of them.
import type { Size } from 'electron';

export const USUAL: Size = { width: 1280, height: 720 };
export const SMALLEST: Size = { width: 1024, height: 576 };

/** Room for a title bar and borders. On Linux they cannot be measured before the window shows. */
const FRAME: Size = { width: 16, height: 40 };
/** At a fractional scale, Chromium rounds a size up each time that it converts it to or from pixels. */
const ROUNDING = 4;

/** `size`, scaled down if the window would not fit the work area. */
export function fitted({ width, height }: Size, workArea: Size): Size {
  const scale = Math.min(
    1,
    (workArea.width - FRAME.width) / width,
    (workArea.height - FRAME.height) / height,
  );
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

export const isSameSize = (a: Size, b: Size): boolean =>
  Math.abs(a.width - b.width) <= ROUNDING && Math.abs(a.height - b.height) <= ROUNDING;
