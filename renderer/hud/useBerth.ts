// Keeps advice and notices off the crosshair and the level-up, and off the HUD and each other where it can.
import { useAim } from '@renderer/game/aim';
import { crosshairOf } from '@renderer/game/crosshair';
import { findRoom, overlaps, type Rect } from '@renderer/game/room';
import { useGame } from '@renderer/game/store';
import { isAiming, playableView } from '@renderer/input/turnState';
import { pixelsPerUnit } from '@renderer/theme/units';
import { useLayoutEffect, useState, type RefObject } from 'react';

/** In field units. */
const CROSSHAIR_ROOM = 56;
const MARGIN = 12;

interface Berth {
  /** Where it would rather be: from 0, the frame's left, to 1, its right; and in field units from its top. */
  across: number;
  top: number;
  /** It may move only sideways. */
  keepsLevel?: boolean;
}

const shown = (selector: string): Element[] =>
  [...document.querySelectorAll(selector)].filter((part) =>
    part.checkVisibility({ visibilityProperty: true }),
  );

const boxOf = (element: Element): Rect => element.getBoundingClientRect();

/** A centred line is much narrower than its element. */
function textBoxOf(element: Element): Rect {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

function neverCovered(frame: Rect, unit: number): Rect[] {
  if (useGame.getState().view?.phase.kind === 'levelUp')
    return [...shown('[data-screen] :is(h1, p)').map(textBoxOf), ...shown('[data-screen] button').map(boxOf)];
  const view = playableView();
  const end = isAiming(view) && crosshairOf(view, useAim.getState());
  if (!end) return [];
  const size = CROSSHAIR_ROOM * unit;
  return [
    { x: frame.x + end.x * unit - size / 2, y: frame.y + end.y * unit - size / 2, width: size, height: size },
  ];
}

/** `stay` is where it is now, if it should not move without need. */
function placeFor(element: HTMLElement, { across, top, keepsLevel }: Berth, stay?: Rect): Rect | undefined {
  const [frame, unit] = [boxOf(document.getElementById('frame') ?? document.body), pixelsPerUnit()];
  const vital = neverCovered(frame, unit);
  if (stay && !vital.some((part) => overlaps(stay, part))) return stay;

  const { width, height } = boxOf(element);
  const margin = MARGIN * unit;
  const row = { x: frame.x + margin, width: frame.width - 2 * margin };
  const home = { x: row.x + across * (row.width - width), y: frame.y + top * unit, width, height };
  const bounds = keepsLevel
    ? { ...home, ...row }
    : { ...row, y: frame.y + margin, height: frame.height - 2 * margin };
  const others = shown('[data-keep-clear]').filter((part) => !element.contains(part));
  return findRoom(home, [...vital, ...others.map(boxOf)], bounds) ?? findRoom(home, vital, bounds);
}

const MOVED = 'berthmoved';

/** Places a fixed element. Returns false while there is no room for it, when it should hide and wait. */
export function useBerth(ref: RefObject<HTMLElement | null>, { across, top, keepsLevel }: Berth): boolean {
  const [hasRoom, setHasRoom] = useState(true);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    let place: Rect | undefined;
    let request = 0;
    const settle = (stay?: Rect): void => {
      if (!element.firstElementChild) return;
      const before = place;
      place = placeFor(element, { across, top, keepsLevel }, stay);
      setHasRoom(place !== undefined);
      if (!place || (place.x === before?.x && place.y === before.y)) return;
      Object.assign(element.style, { left: `${place.x}px`, top: `${place.y}px` });
      // Whatever is free to move makes way for what is not.
      if (keepsLevel) window.dispatchEvent(new Event(MOVED));
    };
    // With the next frame, so that the page is laid out once, after React has changed it.
    let mayStay = true;
    const settleSoon = (): void => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => {
        settle(mayStay ? place : undefined);
        mayStay = true;
      });
    };
    const settleAfresh = (): void => {
      mayStay = false;
      settleSoon();
    };

    const observer = new ResizeObserver(() => settle());
    observer.observe(element);
    observer.observe(document.body);
    const listening = new AbortController();
    for (const type of keepsLevel ? ['resize'] : ['resize', 'animationend', MOVED])
      window.addEventListener(type, settleAfresh, { signal: listening.signal });
    const stops = [
      useAim.subscribe(settleSoon),
      useGame.subscribe(({ view, session }, before) => {
        if (view?.phase.kind !== before.view?.phase.kind || session?.paused !== before.session?.paused)
          settleAfresh();
        else if (isAiming(view)) settleSoon();
      }),
    ];
    return () => {
      observer.disconnect();
      listening.abort();
      cancelAnimationFrame(request);
      for (const stop of stops) stop();
    };
  }, [ref, across, top, keepsLevel]);
  return hasRoom;
}
