import { useAim } from '@renderer/game/aim';
import { crosshairOf } from '@renderer/game/crosshair';
import { useGame } from '@renderer/game/store';
import { isAiming, playableView } from '@renderer/input/turnState';
import { pixelsPerUnit } from '@renderer/theme/units';
import type { Point } from '@shared/math';
import { useEffect, type RefObject } from 'react';

/** In field units. */
const RADIUS = 44;

function maskFor({ offsetHeight }: HTMLElement, crosshair: Point): string {
  const unit = pixelsPerUnit();
  const [x, y, radius] = [crosshair.x * unit, crosshair.y * unit, RADIUS * unit];
  if (y - radius > offsetHeight || y + radius < 0) return '';
  return `radial-gradient(${radius}px at ${x}px ${y}px, rgb(0 0 0 / 10%) 55%, #000)`;
}

/** From high ground the arc reaches the HUD in the sky, which then opens a hole around the crosshair. */
export function usePorthole(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    let shown = '';
    const follow = (): void => {
      const view = playableView();
      const crosshair = isAiming(view) && crosshairOf(view, useAim.getState());
      const mask = crosshair ? maskFor(element, crosshair) : '';
      if (mask !== shown) element.style.mask = shown = mask;
    };
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    const stops = [useAim.subscribe(follow), useGame.subscribe(follow), () => observer.disconnect()];
    return () => stops.forEach((stop) => stop());
  }, [ref]);
}
