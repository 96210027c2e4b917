import { useAim } from '@renderer/game/aim';
import { crosshairOf } from '@renderer/game/crosshair';
import { rectOf } from '@renderer/game/measure';
import { overlaps } from '@renderer/game/room';
import { useGame } from '@renderer/game/store';
import { isAiming, playableView } from '@renderer/input/turnState';
import { useEffect, type RefObject } from 'react';

/** In field units. */
const ROOM = 36;

/** Marks as `data-in-the-way` whichever child of the element lies over the crosshair, so that it can fade. */
export function useClearCrosshair(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const layer = ref.current;
    if (!layer) return;
    let request = 0;
    const mark = (): void => {
      const view = playableView();
      const end = isAiming(view) && crosshairOf(view, useAim.getState());
      const room = end && { x: end.x - ROOM / 2, y: end.y - ROOM / 2, width: ROOM, height: ROOM };
      const children = [...layer.children];
      const covering = room ? children.filter((child) => overlaps(rectOf(child), room)) : [];
      for (const child of children) child.toggleAttribute('data-in-the-way', covering.includes(child));
    };
    const markSoon = (): void => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(mark);
    };
    const stops = [
      useAim.subscribe(markSoon),
      useGame.subscribe(({ view }, before) => view?.phase !== before.view?.phase && markSoon()),
      () => cancelAnimationFrame(request),
    ];
    return () => stops.forEach((stop) => stop());
  }, [ref]);
}
