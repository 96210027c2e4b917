import type { Action } from '@shared/content/controls';
import type { ComponentProps, WheelEvent } from 'react';
import { press, release } from './actions';
import { noteDevice } from './device';

const SOURCE = 'pointer';
/** A notch of a wheel is at least this long; a touchpad's small movements add up to it. */
const NOTCH_PIXELS = 40;

let wheelTravel = 0;

/** 1 for a notch away from the player, −1 for one towards them, and otherwise 0. */
export function wheelStep({ deltaX, deltaY }: Pick<WheelEvent, 'deltaX' | 'deltaY'>): number {
  // Shift turns the wheel sideways.
  wheelTravel -= deltaY || deltaX;
  if (Math.abs(wheelTravel) < NOTCH_PIXELS) return 0;
  const step = Math.sign(wheelTravel);
  wheelTravel = 0;
  return step;
}

/** Makes a button act as the action's key does, for as long as it is held down. */
export const heldButton = (action: Action): Pick<ComponentProps<'button'>, 'onPointerDown' | 'onClick'> => ({
  onPointerDown: ({ button, timeStamp, shiftKey }) => {
    if (button === 0) press(SOURCE, action, { at: timeStamp, isFine: () => shiftKey });
  },
  onClick: ({ detail, timeStamp, shiftKey }) => {
    const isByPointer = detail > 0;
    if (isByPointer) return;
    press(SOURCE, action, { at: timeStamp, isFine: () => shiftKey });
    release(SOURCE);
  },
});

let lastPress: { pointerId: number; path: EventTarget[] } | undefined;

/** Until the button is next pressed, the pointer drags nothing. */
export function endDrag(): void {
  if (!lastPress) return;
  const { pointerId, path } = lastPress;
  for (const target of path)
    if (target instanceof Element && target.hasPointerCapture(pointerId))
      target.releasePointerCapture(pointerId);
}

export function listenToMouse(): void {
  window.addEventListener(
    'pointerdown',
    (event) => (lastPress = { pointerId: event.pointerId, path: event.composedPath() }),
    { capture: true },
  );
  for (const type of ['pointerdown', 'wheel']) {
    window.addEventListener(type, () => noteDevice('mouse'), { capture: true, passive: true });
  }
  // On the window, since the button may be gone by the time it is let go.
  for (const type of ['pointerup', 'pointercancel']) {
    window.addEventListener(type, ({ timeStamp }) => release(SOURCE, timeStamp), { capture: true });
  }
}
